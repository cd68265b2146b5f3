"""Chooses what the model reads of a chat's documents, and how it is asked."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from hearthside.attachments.document_cache import AnalyzedDocument, DocumentCache, attachments_in
from hearthside.attachments.indexer import Indexer
from hearthside.chat.answers.intent import Intent, earlier_question, intent_of, letter_request
from hearthside.chat.answers.selection import Selection, among_attachments
from hearthside.chat.context_window import DocumentContext
from hearthside.chat.model_history import day_of
from hearthside.common.cancellation import on_own_thread
from hearthside.common.clock import Deadline
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, Gap
from hearthside.domain.messages import Basis, Message, Scope
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Reply, Turn
from hearthside.runtime.options import RunOptions
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates, model_bytes

# Imported when first needed: they would delay the window's start.
if TYPE_CHECKING:
    from hearthside.chat.answers.letters import Letter
    from hearthside.chat.answers.passages import Run
    from hearthside.documents.analysis.finder import Finder, Match

# A question is answered from the whole text if what is unread of it takes no longer than this.
_QUICK_S = 30.0
# A question waits this long for its files to be indexed, and then goes on with what there is.
_PATIENCE_S = 4.0
# Of the context. The rest is for the conversation and the reply.
_WHOLE_SHARE, _PASSAGE_SHARE, _REMINDER_SHARE = 0.65, 0.4, 0.1
# Of passages, a model reads at least the first, and more if it is quick.
_PASSAGE_CHARACTERS, _MOST_PASSAGE_CHARACTERS = 2200, 8000
_PASSAGE_S = 3.0
# Where the best passage has the question's own words, more would only distract a small model.
_PLAIN_CHARACTERS = 700
_CHARACTERS_A_TOKEN = 4
_LONGEST_EARLIER = 200
# After the whole text, the best passages are repeated: a small model answers from what is nearest.
_REMINDER_CHARACTERS = 560
# A larger model is left more freedom, and is believed where the check is only unsure.
_SMALL_MODEL_BYTES = 1.5e9

# What does not fit the context is read through in sections, each with the question.
SECTION_TOKENS, REQUEST_TOKENS, ANSWER_TOKENS = 650, 70, 20

# Not tags, which a small model copies into its answer together with the text.
_FENCE = '"""'
_WAY_OUT = 'If the text does not give the answer, reply "Not stated."\nQuestion: '
SHORT_ANSWER = f"Answer in one short sentence. {_WAY_OUT}"
_FREE_ANSWER = f"Answer briefly from the text, in whole sentences. {_WAY_OUT}"
_WORK = "Take names, dates and figures only from the text above.\n\n"


@dataclass(frozen=True)
class Retrieval:
    """Holds what the model is given of the documents for one message, and why."""

    document_context: DocumentContext
    documents: Sequence[AnalyzedDocument]
    finder: "Finder"
    question: str
    intent: Intent
    # The best first.
    matches: "Sequence[Match]"
    # The passages that the model is given, beside the whole text or in place of it.
    runs: "Sequence[Run]"
    is_whole: bool
    # How long the whole text would take to read, and whether the context could hold it.
    whole_s: float
    fits: bool
    is_for_a_small_model: bool
    # What could not be read of the files, unless an earlier answer has said so.
    unread: Sequence[Gap]
    is_follow_up: bool
    letter: "Letter | None"
    # How the documents were picked, if they are not simply the chat's own.
    selection: Selection | None

    @property
    def is_talk(self) -> bool:
        return all(each.text.is_recording for each in self.documents)


class Retriever:
    """Chooses the passages that the model reads for a question. Runs on the worker's thread."""

    def __init__(self, documents: DocumentCache, indexer: Indexer, speeds: SpeedEstimates) -> None:
        self.indexer = indexer
        self._documents = documents
        self._speeds = speeds

    def select(self, path: Sequence[Message]) -> Selection | None:
        return among_attachments(path, self._documents)

    def prepare(
        self, path: Sequence[Message], is_cancelled: Callable[[], bool]
    ) -> Future[None] | None:
        """Starts analyzing and indexing the chat's documents on a new thread, if it has any.

        That can take many seconds, which `retrieve` would otherwise take from every other chat.
        """
        attachments = attachments_in(path)
        if not any(attachment.has_text for attachment in attachments):
            return None

        def index() -> None:
            documents = self._documents.open(attachments)
            self._documents.index(documents).build()
            patience = Deadline(_PATIENCE_S)
            self.indexer.build(documents, lambda: is_cancelled() or patience.has_passed)
            self.indexer.start(attachments)

        return on_own_thread(index, "indexing", is_cancelled)

    def whole_text(self, path: Sequence[Message], engine: Engine) -> str | None:
        """Returns the opening that holds all of the chat's files, or "" if they do not fit.

        It is None if the chat has no file with text.
        """
        attachments = [each for each in attachments_in(path) if each.has_text]
        # Spreadsheets are asked by query, so reading them ahead would only drain the battery.
        are_tables = attachments and all(each.genre == "table" for each in attachments)
        if are_tables or _is_plainly_too_long(attachments, engine):
            return ""
        return _whole(self._documents.open(attachments), engine) if attachments else None

    def retrieve(
        self,
        path: Sequence[Message],
        instructions: str,
        engine: Engine,
        options: RunOptions,
        scope: Scope = "auto",
        selection: Selection | None = None,
    ) -> Retrieval | None:
        """Retrieves for the path's last question, or returns None if the chat has no document.

        Any `selection` has been applied to the path already.
        """
        from hearthside.chat.answers.letters import letter_for
        from hearthside.chat.answers.passages import best_runs

        documents = self._documents.open(attachments_in(path))
        if not documents:
            return None
        path = _up_to_the_question(path)
        asked = path[-1]
        finder = self.indexer.finder(documents)
        intent, matches, earlier = _search(path, documents, finder, scope, selection)
        pace = self._speeds.of(options.model)
        whole = _whole(documents, engine)
        unread, whole_s = _cost_of(whole, documents, instructions, asked.chat_id, engine, pace)
        if intent == "general":
            is_whole = bool(whole) and scope != "none" and unread < engine.count(whole) / 2
        else:
            is_short = len(whole) < 1.5 * _PASSAGE_CHARACTERS
            is_needed = scope == "whole" or intent != "question"
            if selection and not selection.is_everything:
                # Picked files were not read ahead, and the next question may pick others.
                is_due = scope == "whole" or (not documents[1:] and (is_short or is_needed))
                is_worth_it = is_due or (pace.measured and whole_s <= _PASSAGE_S)
            else:
                is_worth_it = whole_s <= _QUICK_S or is_short or is_needed or _was_read_whole(path)
            is_whole = bool(whole) and is_worth_it
        characters = _REMINDER_CHARACTERS if is_whole else _affordable_characters(pace)
        is_small = not options.model.server and model_bytes(options.model) < _SMALL_MODEL_BYTES
        if is_small and intent == "question" and matches:
            is_plain = finder.has_the_words_of(asked.text, matches[0])
            characters = min(characters, _PLAIN_CHARACTERS) if is_plain else characters
        tokens = engine.info.context_size * (_REMINDER_SHARE if is_whole else _PASSAGE_SHARE)
        runs = best_runs(documents, matches, characters, tokens, engine.count)
        if matches and not (runs or is_whole or intent == "general"):
            raise UserError(
                tr("The model's context is too small to hold a passage."),
                tr("Choose a larger context."),
            )
        letter = None
        if intent == "letter":
            letter = letter_for(letter_request(path), documents, options.author, day_of(asked))
        if letter and letter_request(path) != asked.text:
            letter = replace(letter, dictated="")  # The user has had second thoughts.
        request = letter.request if letter else _WORK
        if intent == "question":
            request = SHORT_ANSWER if is_small else _FREE_ANSWER
            # The model does not see a question whose answer was withheld.
            if earlier and (last := _last_basis(path)) and last.is_withheld:
                request = f"The last question was: {earlier[:_LONGEST_EARLIER]}\n{request}"
        # A text that is no longer than its reminder needs none, and nor does work on all of it.
        is_long = len(whole) > 1.5 * _REMINDER_CHARACTERS
        if runs and (
            not is_whole or (intent != "work" and is_long and not (letter and letter.is_reply))
        ):
            # The best one last: a small model answers from what is nearest to the question.
            texts = (_wording(documents, *run) for run in reversed(runs))
            request = fenced("\n\n".join(texts)) + "\n" + request
        return Retrieval(
            DocumentContext(whole * is_whole, request * (intent != "general")),
            documents,
            finder,
            asked.text,
            intent,
            matches,
            runs,
            is_whole,
            whole_s,
            bool(whole),
            is_small,
            _newly_unread(path),
            bool(earlier),
            letter,
            selection,
        )


def _search(
    path: Sequence[Message],
    documents: Sequence[AnalyzedDocument],
    finder: "Finder",
    scope: Scope,
    selection: Selection | None,
) -> "tuple[Intent, list[Match], str]":
    """Finds what the last message wants, its passages, and the question that it leans on."""
    from hearthside.chat.answers.passages import key_matches, near_first

    *_, asked = questions = [message.text for message in path if message.role == "user"]
    # Only a question that has been answered from the files can be followed up.
    quotes = last.closest if (last := _last_basis(path)) else ()
    stands_alone = selection and selection.stands_alone
    earlier = earlier_question(questions, finder) if quotes and not stands_alone else ""
    matches = finder.find(asked, earlier)
    intent = intent_of(asked, finder, matches, bool(selection and selection.is_tentative))
    if scope == "none":
        intent = "general"
    elif intent == "general" and selection and selection.is_described:
        intent = "question"
    if scope != "none" and letter_request(path):
        intent = "letter"
    if earlier:
        matches = near_first(documents, matches, quotes[0])
    if not matches and (intent != "question" or not finder.keywords.subject_of(asked)):
        matches = key_matches(documents)
    return intent, matches, earlier


def _last_basis(path: Sequence[Message]) -> Basis | None:
    replies = (each for each in reversed(path) if each.role == "assistant" and each.text)
    return next((each.basis for each in replies), None)


def _up_to_the_question(path: Sequence[Message]) -> Sequence[Message]:
    return path if path[-1].role == "user" else path[:-1]


def _was_read_whole(path: Sequence[Message]) -> bool:
    """Tells whether the last answer had all the files. Passages would only lose their KV cache."""
    latest = next((each for each in reversed(path) if each.attachments or each.basis), None)
    return bool(latest and latest.basis and latest.basis.read_whole)


def _affordable_characters(pace: Pace) -> int:
    if not pace.measured:
        return _PASSAGE_CHARACTERS
    characters = _PASSAGE_S / max(pace.seconds(1000), 0.01) * 1000 * _CHARACTERS_A_TOKEN
    return round(min(_MOST_PASSAGE_CHARACTERS, max(_PASSAGE_CHARACTERS, characters)))


def _is_plainly_too_long(attachments: Sequence[Attachment], engine: Engine) -> bool:
    """Goes by the estimate of their tokens, which spares opening and counting a huge file."""
    return sum(each.tokens for each in attachments) > 2 * engine.info.context_size * _WHOLE_SHARE


def _whole(documents: Sequence[AnalyzedDocument], engine: Engine) -> str:
    if _is_plainly_too_long([each.attachment for each in documents], engine):
        return ""
    room = engine.info.context_size * _WHOLE_SHARE
    texts = (_wording(documents, n, each.text.everything) for n, each in enumerate(documents))
    whole = "\n".join(map(fenced, texts)) + "\n\n"
    return whole if engine.count(whole) <= room else ""


def _cost_of(
    whole: str,
    documents: Sequence[AnalyzedDocument],
    instructions: str,
    chat_id: str,
    engine: Engine,
    pace: Pace,
) -> tuple[int, float]:
    """Counts the documents' tokens that are not in the chat's KV cache, and their seconds."""
    if not whole:
        size = sum(each.attachment.tokens for each in documents)
        section_s = pace.seconds(SECTION_TOKENS + REQUEST_TOKENS, ANSWER_TOKENS)
        return size, size / SECTION_TOKENS * section_s
    turns = [Turn("system", instructions)] if instructions.strip() else []
    prompt = engine.prompt([*turns, Turn("user", whole)], False, Reply())
    size, unread = len(prompt.tokens), engine.unread(chat_id, prompt)
    return unread, pace.seconds(size) - pace.seconds(size - unread)


def _newly_unread(path: Sequence[Message]) -> list[Gap]:
    """Lists what could not be read of the files that came after the last answer."""
    answers = (at for at, each in enumerate(path) if each.basis and each.basis.found)
    return [gap for each in attachments_in(path[max(answers, default=0) :]) for gap in each.unread]


def _wording(documents: Sequence[AnalyzedDocument], number: int, passage: range) -> str:
    name = f"From {documents[number].name}:\n" if len(documents) > 1 else ""
    return name + documents[number].text.wording(passage, labels_cells=True)


def fenced(text: str) -> str:
    return f"{_FENCE}\n{text}\n{_FENCE}"
