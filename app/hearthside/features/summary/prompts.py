"""The prompts for a summary.

A small model needs the text fenced, the request after it, and its reply begun for it. Otherwise it
continues a transcript, or describes the text.
"""

from dataclasses import dataclass

from hearthside.chat.tasks.plan import Completion, TaskPrompt
from hearthside.documents.analysis.text import Text, estimate_tokens
from hearthside.engine.turns import Turn
from hearthside.features.summary.outlines.item import Rewording
from hearthside.features.summary.statements import count_sentences, whole_part

# In a smaller context than this, the usual wording would leave no room for any text.
_ROOMY_CONTEXT = 512
_SECTION_TOKENS = 650
_NOTE_TOKENS = 100
# Words that a sentence on what a document is may use without a source.
KINDS_OF_DOCUMENT = (
    "document letter notice memo note invoice quote form article list minutes agenda announcement"
    " informing asking requesting confirming regarding"
)
RECORDING_IS_ABOUT = "The recording is about"
_COUNTS = ("one", "two", "three", "four", "five")


@dataclass(frozen=True, kw_only=True)
class SummaryPrompt(TaskPrompt):
    """A prompt that asks for a few sentences about a passage or a list of notes."""

    # The passage, or the notes, that the prompt is about.
    text: str
    # The reply is ended at this many sentences, or at the first that ends after `ample_tokens`.
    sentences: int
    ample_tokens: int

    def has_said_enough(self, text: str, token_count: int) -> bool:
        """Says whether the reply has its sentences, since a small model does not count them."""
        whole, is_between = count_sentences(text)
        is_ample = whole > 1 and is_between and token_count >= self.ample_tokens
        return whole >= self.sentences or is_ample

    def answer_from(self, completion: Completion) -> str | None:
        if not completion.has_begun:
            return None
        return completion.text if completion.has_ended_itself else whole_part(completion.text)


class PromptWriter:
    """Builds a summary's prompts to suit the size of the context."""

    def __init__(self, context_size: int) -> None:
        self._is_roomy = context_size >= _ROOMY_CONTEXT
        self._context_size = context_size
        # A section's size in estimated tokens. One that turns out too large is given to the model
        # in pieces.
        self.section_tokens = max(24, min(_SECTION_TOKENS, (context_size - 180) * 2 // 3))

    def points_for(self, tokens: int) -> int:
        """Returns how many points to ask for, for a passage of this size."""
        return 1 if tokens < 70 else 2 if tokens < 200 else 3

    def section(self, text: Text, wording: str) -> SummaryPrompt:
        count = self.points_for(estimate_tokens(wording))
        request = (
            "State the most important point of the text above, in one short, complete sentence."
            if count == 1
            else f"List the {_COUNTS[count - 1]} most important points of the text above, in order."
            " Each point is one short, complete sentence in the third person."
        )
        if text.is_recording:
            request += " It is talk, and who is speaking is not known. Say what was said, not who."
        elif text.is_transcript:
            request += " Report in your own words who proposed, said or decided what."
        elif text.is_story and count > 1:
            # If it is asked for a story's points, the model describes the scenery.
            request = (
                f"The text above is part of a story. List its {_COUNTS[count - 1]} main events, in"
                " order. Each is one short, complete sentence that says what the characters do or"
                " find out."
            )
        return self._prompt(wording, request, text.language, "1.", count, _NOTE_TOKENS)

    def condensed(self, language: str | None, notes: str) -> SummaryPrompt:
        request = (
            "The text above is a list of notes. State what matters most in them, in one short,"
            " complete sentence."
        )
        return self._prompt(notes, request, language, "1.", 1, 70)

    def overview(self, text: Text, notes: str, sentences: int) -> SummaryPrompt:
        count = f"{_COUNTS[sentences - 1]} short sentences"
        opening = "1."
        if text.is_transcript:
            request = (
                "The text above is the minutes of one meeting. Summarize the whole meeting in one"
                f" paragraph of {count}: what it was about, the main proposals, and what was"
                " agreed."
            )
            if text.language == "English":
                opening = RECORDING_IS_ABOUT if text.is_recording else "The meeting was about"
        elif text.is_story:
            request = (
                f"The text above lists the events of one story. Retell the whole story in {count}:"
                " how it begins, what happens, and how it ends."
            )
        else:
            request = (
                f"The text above is a list of notes. Sum up all of them in {count} that state the"
                " facts directly: first the subject as a whole, then the middle notes and the last."
            )
        return self._prompt(
            notes, request, text.language, opening, sentences, 45 * sentences + 20, 1.0
        )

    def identity(self, opening: str) -> SummaryPrompt:
        request = (
            "Say in one sentence what kind of document the text above is, who it is from, and what"
            " it is for."
        )
        return self._prompt(opening, request, "English", "This is a", 1, 70)

    def subject_of_talk(self, talk: str) -> SummaryPrompt:
        request = "Name the subjects of the talk above, in one short sentence with no details."
        return self._prompt(talk, request, "English", RECORDING_IS_ABOUT, 1, 80)

    def rewording(self, wanted: Rewording) -> SummaryPrompt:
        text = f"{wanted.subject}\n{wanted.owner}{': ' * bool(wanted.owner)}{wanted.said}"
        if wanted.owner:
            request = (
                f"Say in one short sentence what {wanted.owner} will do, and when. Name the"
                " thing in"
                " place of “it” or “one”."
            )
            return self._prompt(text, request, "English", f"{wanted.owner} will", 1, 40)
        request = "Say in one short sentence what was agreed, and for what. Use the same words."
        return self._prompt(text, request, "English", "They agreed", 1, 40)

    def overview_of_files(self, language: str | None, notes: str) -> SummaryPrompt:
        request = (
            "Each line above is a note on a different file. Say in two short sentences what the"
            " files are about as a whole."
        )
        return self._prompt(notes, request, language, "1.", 2, 90)

    def _prompt(
        self,
        text: str,
        request: str,
        language: str | None,
        opening: str,
        count: int,
        tokens: int,
        ample_share: float = 0.6,
    ) -> SummaryPrompt:
        system = "You summarize documents accurately."
        if not self._is_roomy:
            system = "Summarize."
            request = "The main point, in one sentence:"
            opening = "1."
            count = 1
        if language != "English":
            request += f" Write in {language or 'the language of the text'}."
        tokens = min(tokens, self._context_size // 4)
        return SummaryPrompt(
            turns=(Turn("system", system), Turn("user", f"<text>\n{text}\n</text>\n\n{request}")),
            max_tokens=tokens,
            opening=opening,
            text=text,
            sentences=count,
            ample_tokens=round(tokens * ample_share),
        )
