"""Says why something in an Office document was left unread."""

from hearthside.common.i18n import tr
from hearthside.documents.document import Unread
from hearthside.documents.readers.office.content import Missed
from hearthside.domain.locations import Region


def unread_missed(missed: Missed, count: int) -> Unread:
    reasons = {
        Missed.OBJECT: tr("Files and objects in it were not read ({count:,} in all).", count=count),
        Missed.EQUATION: tr(
            "Equations made with the old equation editor were not read ({count:,} in all).",
            count=count,
        ),
        Missed.CHART: tr("Charts were not read ({count:,} in all).", count=count),
        Missed.HIDDEN: tr(
            "Text that is formatted as hidden was left out ({count:,} in all).", count=count
        ),
        Missed.SYMBOL: tr(
            "Characters in an unknown symbol font may be wrong, or show as � ({count:,} in all).",
            count=count,
        ),
        Missed.NUMBER: tr(
            "Some automatic numbers are missing, or show as ? ({count:,} in all).", count=count
        ),
        Missed.ICON: tr(
            "Small pictures or shapes in sentences and tables, such as ticks, were not"
            " read ({count:,} in all).",
            count=count,
        ),
        Missed.ARROW: tr(
            "Which boxes the arrows and lines of a diagram join was not read ({count:,} in all).",
            count=count,
        ),
        Missed.CONTROL: tr(
            "What is ticked or typed in some form controls was not read ({count:,} in all).",
            count=count,
        ),
    }
    return Unread(Region(missed.value), reasons[missed])
