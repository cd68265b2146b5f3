"""The prompts for a rewrite. A small model follows examples far better than instructions."""

import re
from dataclasses import dataclass

from hearthside.chat.tasks.plan import Completion, TaskPrompt
from hearthside.engine.turns import Turn
from hearthside.features.rewrite.operations import Operation
from hearthside.features.rewrite.proofreading.english import English
from hearthside.features.rewrite.proofreading.misspellings import mend_misspellings
from hearthside.features.rewrite.task import Rewrite

_KEEP = " Keep every name, number and date. Reply with the new text only."
_REQUESTS: dict[Operation, str] = {
    "proofread": "Correct the spelling and grammar mistakes in this text. Change nothing else.",
    "shorten": "Rewrite this text in fewer words." + _KEEP,
    "formal": "Rewrite this text in a formal, professional tone." + _KEEP,
    "plain": "Rewrite this text in plain, simple words." + _KEEP,
    "translate": "Translate this text into {}. Reply with the translation only.",
    "own": "{} Reply with the result only.",
}
_EXAMPLES: dict[Operation, tuple[tuple[str, str], ...]] = {
    "proofread": (
        (
            "We recieved your mesage on 3 May. The enginer will definately vist tomorow, and he"
            " have the neccessary parts.",
            "We received your message on 3 May. The engineer will definitely visit tomorrow, and he"
            " has the necessary parts.",
        ),
        (
            "Could you confrim weather the room is free? The last was to small, and its door would"
            " not closed. Please right to me as soon possible.",
            "Could you confirm whether the room is free? The last was too small, and its door would"
            " not close. Please write to me as soon as possible.",
        ),
    ),
    "shorten": (
        (
            "I am writing to let you know that, owing to the fact that the supplier has been held"
            " up, the 40 desks which we ordered will now not be arriving until 12 June.",
            "The supplier is late, so our 40 desks will not arrive until 12 June.",
        ),
        (
            "It would be very much appreciated if all members of staff could make sure that they"
            " send in their forms. The fee, as in previous years, is going to be $15.",
            "Staff, please send in your forms. The fee is $15.",
        ),
    ),
    "formal": (
        (
            "Hey, the 40 desks won't show up till 12 June. Sorry about that, it's a real pain.",
            "Please note that the 40 desks will not arrive until 12 June. We apologise for the"
            " inconvenience.",
        ),
        (
            "Can you guys get your forms in? It's $15, same as last time.",
            "Would you kindly submit your forms? The fee is $15, as on the previous occasion.",
        ),
    ),
    "plain": (
        (
            "Owing to unforeseen logistical circumstances, delivery of the 40 desks has been"
            " deferred until 12 June. We regret any inconvenience occasioned thereby.",
            "Because of transport problems, the 40 desks will now come on 12 June. We are sorry for"
            " the trouble.",
        ),
        (
            "Personnel are requested to remit the sum of $15 prior to commencement of the course.",
            "Staff should pay $15 before the course starts.",
        ),
    ),
}
_TO_TRANSLATE = ("Dear colleagues,", "We have ordered 40 desks. They will arrive on 12 June.")
_TRANSLATIONS = {
    "French": ("Chers collègues,", "Nous avons commandé 40 bureaux. Ils arriveront le 12 juin."),
    "German": ("Liebe Kollegen,", "Wir haben 40 Tische bestellt. Sie kommen am 12. Juni an."),
    "Spanish": ("Estimados colegas:", "Hemos pedido 40 mesas. Llegarán el 12 de junio."),
    "Italian": ("Cari colleghi,", "Abbiamo ordinato 40 scrivanie. Arriveranno il 12 giugno."),
    "Portuguese": ("Caros colegas,", "Encomendámos 40 mesas. Elas chegam em 12 de junho."),
    "Dutch": ("Beste collega's,", "We hebben 40 bureaus besteld. Ze komen op 12 juni aan."),
}
_INTRODUCTION = re.compile(
    r"(?i)(?:(?:sure|certainly)\b[^\n]*?)?(?:here(?: is|'s| are)|voici|hier ist|aquí)\b[^\n]*?:\s+"
    r"|(?:(?:the )?(?:corrected|rewritten|translated|new) text|translation)(?: is)?:\s*"
)
_QUOTED = re.compile(r'["“«]\s*([^"“”«»]*?)\s*["”»]')


@dataclass(frozen=True, kw_only=True)
class RewritePrompt(TaskPrompt):
    """A prompt that asks for one piece of text to be rewritten."""

    operation: Operation
    text: str
    english: English | None

    retry_temperature = 0.5
    copies_text = True
    # A rewrite that is asked for again is generated again, so that its tokens can be inspected.
    is_cacheable = False

    def has_said_enough(self, text: str, token_count: int) -> bool:
        """Ends the reply after one paragraph: what follows is the model's remarks on it."""
        return self.operation != "own" and "\n\n" in _without_introduction(text)

    def answer_from(self, completion: Completion) -> str | None:
        text = completion.text
        tokens = completion.tokens
        if self.operation == "proofread" and tokens and completion.is_verbatim:
            text = mend_misspellings(tokens, self.text, self.english).lstrip()
        is_whole = completion.has_ended_itself or self.has_said_enough(text, len(tokens))
        return text if is_whole else None


def turns_for(rewrite: Rewrite, text: str, with_examples: bool) -> tuple[Turn, ...]:
    request = _REQUESTS[rewrite.operation].format(rewrite.detail)
    turns = [Turn("system", "You are a careful editor and translator.")]
    examples = _EXAMPLES.get(rewrite.operation, ())
    if rewrite.operation == "translate" and rewrite.detail in _TRANSLATIONS:
        examples = tuple(zip(_TO_TRANSLATE, _TRANSLATIONS[rewrite.detail], strict=True))
    for before, after in examples if with_examples else ():
        turns += [Turn("user", f"{request}\n\n{before}"), Turn("assistant", after)]
    return (*turns, Turn("user", f"{request}\n\n{' '.join(text.split())}"))


def cleaned(answer: str, before: str, rewrite: Rewrite) -> str:
    """Removes the model's introduction, remarks and quotation marks from its answer.

    The result is still one paragraph.
    """
    text = _without_introduction(answer)
    # If the original has a colon, what looks like an introduction may be the text's own start:
    # "Voici l'ordre du jour : …".
    is_set_apart = text.strip() and "\n" in answer.removesuffix(text).lstrip()
    if ":" in before and not is_set_apart:
        text = answer.strip()
    if rewrite.operation == "own":
        return re.sub(r"\s*\n\s*", "\n", text).strip()
    text = " ".join(text.partition("\n\n")[0].split())
    quoted = _QUOTED.fullmatch(text)
    text = quoted[1] if quoted and not _QUOTED.fullmatch(before) else text
    # A model gives a full stop to a heading or a cell.
    is_bare = before[-1:].isalnum() and rewrite.operation != "proofread"
    return text.removesuffix(".") if is_bare else text


def _without_introduction(answer: str) -> str:
    found = _INTRODUCTION.match(answer)
    return answer[found.end() :] if found else answer
