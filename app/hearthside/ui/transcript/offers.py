"""The buttons under the latest reply, for what the user may want next."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.ui.common.flow_layout import Flow
from hearthside.ui.common.message_state import MessageActions, MessageState
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import Button, column, frame


def offers_under(state: MessageState, actions: MessageActions) -> QWidget | None:
    offers: list[Action] = [
        (each.caption, partial(actions.suggest, each)) for each in state.next_steps
    ]
    reply, basis = state.message, state.message.basis
    if basis and state.is_last and not state.is_live:
        if basis.whole_s:
            caption = tr(
                "Read all of it (about {duration})", duration=formatting.duration(basis.whole_s)
            )
            offers.append((caption, partial(actions.read_everything, reply)))
        if basis.deferred_request:
            offers.append((tr("Add it to this chat"), partial(actions.do_deferred, reply)))
        if basis.offers_a_guess:
            caption = tr("Answer from general knowledge")
            offers.append((caption, partial(actions.ask_again, reply, "none")))
    if not offers or state.busy:
        return None
    flow = Flow(*(Button(*offer, look="chip") for offer in offers), is_centred=False)
    return frame("", column(frame("", flow), margins=(6, 0, 2, 0)))
