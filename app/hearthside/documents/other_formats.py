"""Says what to do with the kinds of file that Hearthside cannot read."""

from collections.abc import Callable

from hearthside.common.i18n import tr


def _print_it(program: str) -> str:
    return tr(
        "Open it in {program}, print or export it as a PDF, and add that file.", program=program
    )


# By suffix: what the file of some name is, and what to do about it.
_ADVICE: dict[str, tuple[Callable[[str], str], str]] = {
    "pst ost olm": (
        lambda name: tr(
            "{name} is a whole Outlook mailbox, which Hearthside cannot read.", name=name
        ),
        tr("In Outlook, drag the messages that you need to a folder, and add that folder."),
    ),
    "one onepkg onetoc2": (
        lambda name: tr("{name} is a OneNote notebook, which Hearthside cannot read.", name=name),
        _print_it("OneNote"),
    ),
    "pub": (
        lambda name: tr("{name} is a Publisher file, which Hearthside cannot read.", name=name),
        _print_it("Publisher"),
    ),
    "vsd vsdx": (
        lambda name: tr("{name} is a Visio drawing, which Hearthside cannot read.", name=name),
        _print_it("Visio"),
    ),
    "mpp": (
        lambda name: tr("{name} is a Project plan, which Hearthside cannot read.", name=name),
        _print_it("Project"),
    ),
    "xps oxps": (
        lambda name: tr("{name} is an XPS document, which Hearthside cannot read.", name=name),
        _print_it("XPS Viewer"),
    ),
    "dwg odg psd indd": (
        lambda name: tr(
            "{name} is a drawing or a layout, which Hearthside cannot read.", name=name
        ),
        tr("Open it in the program that made it, print or export it as a PDF, and add that file."),
    ),
    "wpd wps": (
        lambda name: tr(
            "{name} is from an older word processor, which Hearthside cannot read.", name=name
        ),
        tr("Open it in Word, choose File › Save As › Word Document, and add that file."),
    ),
    "mdb accdb": (
        lambda name: tr("{name} is an Access database, which Hearthside cannot read.", name=name),
        tr("In Access, select a table, choose External Data › Excel, and add that file."),
    ),
    "gdoc gsheet gslides": (
        lambda name: tr(
            "{name} is only a link to a file in Google Drive, which Hearthside cannot read.",
            name=name,
        ),
        tr("Open it, choose File › Download and a Microsoft format, and add that file."),
    ),
    "lnk": (
        lambda name: tr("{name} is only a shortcut, which Hearthside cannot read.", name=name),
        tr("Right-click it, choose Open file location, and add that file."),
    ),
}
ADVICE_BY_SUFFIX = {f".{each}": words for some, words in _ADVICE.items() for each in some.split()}
