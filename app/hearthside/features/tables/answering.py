"""Decides whether a message is a question for one of a chat's tables, and answers it if so."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.chat.answers.intent import letter_request
from hearthside.chat.calculator.sums import sums_in
from hearthside.chat.model_history import day_of
from hearthside.chat.tasks.task import Suggestion, task_of
from hearthside.common.cancellation import check_cancelled
from hearthside.common.i18n import tr
from hearthside.documents.datasets.dataset import Dataset
from hearthside.domain.encoders import Encoders
from hearthside.domain.folders import in_a_folder
from hearthside.domain.messages import Message
from hearthside.features.tables import cues, notes
from hearthside.features.tables.calculation import (
    Compared,
    Figures,
    Listing,
    Reading,
    Unclear,
)
from hearthside.features.tables.likeness import Likeness
from hearthside.features.tables.lists.reader import ListReader
from hearthside.features.tables.results.checks import (
    doubts_about,
    remark_on_blanks,
    remark_on_totals,
)
from hearthside.features.tables.results.compared import compared
from hearthside.features.tables.results.figures import figures
from hearthside.features.tables.results.listing import listing
from hearthside.features.tables.results.result import refusal
from hearthside.features.tables.sources import ChatTable, tables_in
from hearthside.features.tables.statements.reader import StatementReader
from hearthside.features.tables.task import TableAnswer, pack_rows
from hearthside.features.tables.words import Question, is_idle, is_vague

_LONGEST_QUESTION = 400
_FOR_THE_MODEL = re.compile(
    r"\W*(?:(?:please|can you|could you)\W+)*(?:draft|write|explain|translate|rewrite|describe"
    r"|suggest|how (?:do|can|to)\b|what does .{1,40} (?:mean|stand for)|thank)",
    re.I,
)
_REFINES = re.compile(
    r"^\W*(?:and|but|what about|how about|same|just|only|now|then|excluding|without|except|by"
    r"|per)\b"
    r"|\b(?:of|are|were|do|list|show|split|break|me) (?:those|these|them|they|that)\b"
    r"|['’]s that\b|\bis that\b|\binstead\b|\b(?:did|does) (?:those|these|that)\b"
    r"|^\W*wh(?:o|ere|en)\b.{0,30} (?:it|that|them)(?: one)?\W*$",
    re.I,
)
_ASKS_AFRESH = re.compile(r"\b(?:how|what|who|when|where|total|average|list|show)\b", re.I)
_COMPUTES = f"{cues.AVERAGE}|{cues.CHANGE}|{cues.DIFFERENCE}|{cues.SHARE}|{cues.RATIO}"
_SAVES = re.compile(
    r"(?i).{0,25}\b(?:export|save|download)\b.{0,25}\b(?:excel|csv|xlsx|spreadsheet)\b.{0,15}"
)
_ASKS_FOR_A_FIGURE = (
    f"how much|{cues.HOW_MANY}|{cues.SUM}|{cues.AVERAGE}|{cues.LARGEST}|{cues.SMALLEST}"
)
_USES = "Use "
_MOST_TABLES_OFFERED = 5


class _Candidate(NamedTuple):
    table: ChatTable
    asked: tuple[str, ...]
    reading: Reading


def answer(
    path: Sequence[Message], documents: DocumentCache, encoders: Encoders
) -> TableAnswer | None:
    """Answers the path's last message, or returns None if that is for the model."""
    text = path[-1].text
    if len(text) > _LONGEST_QUESTION or _FOR_THE_MODEL.match(text) or letter_request(path):
        return None
    tables = list(tables_in(path, documents))
    if tables and _SAVES.fullmatch(text):
        return TableAnswer((text,), headline=notes.HOW_TO_SAVE, is_computed=False)
    reader = _Reader(Likeness(encoders.embedder), day_of(path[-1]))
    last = task_of(path[-2]) if path[1:] and not path[-1].attachments else None
    files = [each for each in attachments_in(path) if each.has_text]
    is_extracted = any(each.attachment is None for each in tables)
    has_prose = any(each.genre != "table" and not (each.is_bill and is_extracted) for each in files)
    if (named := _put_to_one_file(text, tables)) is not None:
        (text, tables), has_prose = named, False
    refined = reader.follow_up(last, text, tables) if isinstance(last, TableAnswer) else None
    if refined and isinstance(last, TableAnswer):
        is_a_choice = any(text == each.message for each in last.choices)
        # "And who is the landlord?" is for the contract beside the sheet.
        is_doubtful = isinstance(refined.reading, Unclear) or refined.reading.warnings
        if is_a_choice or not (has_prose and is_doubtful and not refined.reading.score):
            return _answer(refined, len(tables) > 1)
    candidates = [
        _Candidate(table, (text,), reading)
        for table in tables
        if (reading := reader.read(table.dataset, [text], is_guessing=_stands_alone(table)))
        if _is_for_it(table, reading, text, has_prose)
    ]
    if not candidates:
        return None
    best = max(candidates, key=_rank)
    rivals = [each for each in candidates if _rank(each) == _rank(best)]
    if len(rivals) == 1 or isinstance(best.reading, Unclear):
        return _answer(best, len(tables) > 1)
    if not all(_stands_alone(each.table) for each in rivals):
        return None
    choices = [Suggestion(each.table.name, _USES + each.table.name) for each in rivals]
    if len({each.table.owner for each in rivals}) > 1:
        unclear = Unclear(reason=notes.WHICH_TABLE, choices=choices[:_MOST_TABLES_OFFERED])
        return _answer(best._replace(reading=unclear), True)
    # A workbook's first sheet is its main one.
    doubt = tr("Another table in the file could answer this too.")
    reading = replace(
        best.reading,
        warnings=[doubt, *best.reading.warnings],
        choices=choices[1:_MOST_TABLES_OFFERED],
    )
    return _answer(best._replace(reading=reading), True)


def _put_to_one_file(text: str, tables: list[ChatTable]) -> tuple[str, list[ChatTable]] | None:
    """If a question names a spreadsheet, returns the rest of it, and that file's tables."""
    for file in (each.attachment for each in tables if each.attachment):
        found = re.search(rf"(?i) (?:in|on|of|from) {re.escape(file.name)}\b", text)
        if found and file.genre == "table":
            rest = text[: found.start()] + text[found.end() :]
            return rest, [each for each in tables if each.attachment == file]
    return None


class _Reader:
    def __init__(self, likeness: Likeness, today: date) -> None:
        self._likeness = likeness
        self._today = today

    def read(
        self, dataset: Dataset, texts: Sequence[str], is_guessing: bool = True
    ) -> Reading | None:
        check_cancelled()
        likeness = self._likeness if is_guessing else Likeness(lambda: None)
        reading = None
        if dataset.label_column is not None:
            reading = StatementReader(dataset, likeness).read(texts)
        return reading or ListReader(dataset, likeness, self._today).read(texts)

    def follow_up(
        self, last: TableAnswer, text: str, tables: Sequence[ChatTable]
    ) -> _Candidate | None:
        """Reads a message as a change to the last question, if it is one."""
        is_a_choice = any(text == each.message for each in last.choices)
        own = [each for each in tables if (each.owner, each.number) == (last.owner, last.table)]
        chosen = [each for each in tables if is_a_choice and text == _USES + each.name]
        if not (chosen or own):
            return None
        table = (chosen or own)[0]
        if not (is_a_choice or _REFINES.search(text) or self._is_a_fragment(table.dataset, text)):
            return None
        asked = last.asked if chosen else (*last.asked, "" if text == notes.LEAVE_IT_OUT else text)
        reading: Reading | None = Unclear(reason=notes.NOTHING_TO_REFINE)
        # What was refused must not be forgotten by a follow-up that does not settle it.
        if last.is_computed or is_a_choice or (last.choices and not _REFINES.search(text)):
            reading = self.read(table.dataset, asked)
        return _Candidate(table, asked, reading) if reading else None

    def _is_a_fragment(self, dataset: Dataset, text: str) -> bool:
        """Tells a message that is no question by itself: "April?", or "which was highest?"."""
        question = Question(text)
        if question.take(f"{cues.LARGEST}|{cues.SMALLEST}|{cues.SHARE}|{cues.AVERAGE}"):
            question.take(cues.COUNT)
            return all(is_idle(question.words[at]) for at in question.free())
        request = ListReader(dataset, Likeness(lambda: None), self._today).request_in(text)
        parts = [request.function, request.filters, request.keys, request.measures, request.shown]
        is_one_part = sum(map(bool, parts)) == 1 and not (request.function or request.unknown)
        return is_one_part and not (
            _ASKS_AFRESH.search(text)
            or request.wants_rows
            or (request.wants_money and not request.measures)
        )


def _stands_alone(table: ChatTable) -> bool:
    """Tells a spreadsheet, or a table that was made here, from a table among a document's text."""
    return table.attachment is None or table.attachment.genre == "table"


def _is_for_it(table: ChatTable, reading: Reading, text: str, has_prose: bool) -> bool:
    """Tells whether a table is to answer, or refuse, where the model could also be asked."""
    is_sure = not (isinstance(reading, Unclear) or reading.warnings)
    wants_a_figure = Question(text).has(f"{cues.ANY}|how much")
    if not _stands_alone(table):
        is_a_cell = (
            isinstance(reading, Listing)
            and len(reading.query.rows) == len(reading.shown) == 1 < reading.score
        )
        is_computed = not isinstance(reading, Listing | Unclear) and reading.score > (not is_sure)
        # The model is not to work out what the table could not.
        is_beyond = (
            isinstance(reading, Unclear) and reading.score > 2 and Question(text).has(_COMPUTES)
        )
        return is_computed or is_beyond or (is_sure and is_a_cell)
    if has_prose:
        return (is_sure and (reading.score > 0 or table.attachment is None)) or (
            wants_a_figure and reading.score > 1
        )
    if not isinstance(reading, Unclear) or reading.score >= 1:
        return True
    # Nothing in it is the table's. It is still not for the model, if it asks for a figure.
    question = Question(text)
    is_of_figures = question.has(_ASKS_FOR_A_FIGURE) or any(map(is_vague, question.words))
    is_of_words = re.match(r"(?i)\W*wh(?:o|ere)\b", text) and not wants_a_figure
    return bool(is_of_figures and not is_of_words and not sums_in(text))


def _rank(candidate: _Candidate) -> tuple[bool, float, int, bool]:
    reading = candidate.reading
    is_made_here = candidate.table.attachment is None
    return not isinstance(reading, Unclear), reading.score, -len(reading.warnings), is_made_here


def _answer(candidate: _Candidate, names_table: bool) -> TableAnswer:
    table, asked, reading = candidate
    dataset = table.dataset
    names_table |= bool(in_a_folder(table.owner))
    match reading:
        case Figures():
            result, queries = figures(dataset, reading), [reading.query]
        case Compared():
            result, queries = compared(dataset, reading), [reading.first, reading.second]
        case Listing():
            result, queries = listing(dataset, reading), [reading.query]
        case _:
            assert isinstance(reading, Unclear)
            result, queries = refusal(reading.reason), []
    doubts, remarks = [], list(result.remarks)
    if result.is_computed:
        doubts = [
            *reading.warnings,
            *table.doubts,
            *(d for q in queries for d in doubts_about(dataset, q, result.rows)),
        ]
        if table.attachment and table.attachment.unread:
            places = ", ".join(dict.fromkeys(each.place for each in table.attachment.unread))
            remarks.append(tr("Not read in this file: {places}.", places=places))
        if dataset.scale:
            remarks.append(tr("The table’s unit: {unit}.", unit=dataset.scale))
        if isinstance(reading, Figures):
            remarks.append(remark_on_blanks(dataset, reading.query, result.rows))
            remarks.append(remark_on_totals(dataset, reading.query))
    quotes = table.quotes(result.rows)
    if names_table and table.attachment and result.is_computed and not quotes:
        remarks.insert(0, tr("From {table}.", table=table.name))
    return TableAnswer(
        asked,
        table.owner,
        table.number,
        result.headline,
        result.method,
        result.grid,
        result.is_charted,
        pack_rows(result.rows),
        len(result.rows),
        quotes,
        names_table,
        tuple(dict.fromkeys(doubts)),
        tuple(filter(None, remarks)),
        (*reading.choices, *result.choices),
        result.is_computed,
    )
