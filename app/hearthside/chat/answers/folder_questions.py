"""Decides whether a message is for a chat's remembered folders, and picks their files for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.answers import intent
from hearthside.chat.answers.selection import (
    LONGEST_QUESTION,
    Selection,
    are_of_one_kind,
    doubts_about,
    last_basis,
    no_such_file,
    question_to_repeat,
    stands_alone,
)
from hearthside.chat.tasks.task import Task, task_of
from hearthside.common.errors import UserError
from hearthside.common.i18n import moment, tr
from hearthside.documents.analysis.editions import years_in
from hearthside.documents.analysis.naming import is_about_every_file, naming_in
from hearthside.domain.documents import Attachment
from hearthside.domain.encoders import Encoders
from hearthside.domain.folders import RememberedFolder, in_a_folder
from hearthside.domain.messages import Message
from hearthside.folder_index.contents import Totals
from hearthside.folder_index.library import RememberedFolders
from hearthside.folder_index.search import FolderSearch, searching

_MOST_FILES = 8
# Files are chosen again for as long as one of them turns out to have changed.
_MOST_CHOICES = 5
# Opening more words than this, beyond two files, would take longer than reading the passages.
_MOST_WORDS = 16_000
# A file this short always has room.
_SHORT_WORDS = 1500


class FolderQuestions:
    """Serves one message, on a thread that may wait for the disk."""

    def __init__(
        self,
        library: RememberedFolders,
        folders: Sequence[RememberedFolder],
        encoders: Encoders,
        route: Callable[[Sequence[Message]], Task | None],
    ) -> None:
        self._library, self._folders = library, folders
        self._encoders, self._route = encoders, route
        self._names = ", ".join(each.name for each in folders)

    def select(self, path: Sequence[Message]) -> Selection | None:
        """Returns None if the path's last message is not about the folders."""
        if len(path[-1].text) > LONGEST_QUESTION or path[-1].text.count("\n") > 1:
            return None
        # Another process may have forgotten one.
        listed = self._library.listed()
        self._folders = [each for each in self._folders if each in listed]
        for folder in self._folders:
            self._library.catch_up(folder)
        for _ in range(_MOST_CHOICES):
            if (selection := self._choose(path) if self._folders else None) is None:
                return None
            if not self._library.have_changed(selection.files):
                break
        else:
            raise UserError(
                tr("Many files in {folders} have just changed.", folders=self._names),
                tr("Ask again when they have been read."),
            )
        totals = {each: self._library.index(each).totals() for each in self._folders}
        return replace(
            selection,
            folders=self._names,
            warnings=(*self._warnings(), *selection.warnings),
            notes=tuple(self._backlog(totals, selection.is_named)),
            failure_notes=tuple(_unread(totals)),
        )

    def _choose(self, path: Sequence[Message]) -> Selection | None:
        with searching(list(map(self._library.index, self._folders))) as search:
            selection = self._search(path, search)
            unread = tuple(islice(search.unread_files_named_in(path[-1].text), 2))
        return selection and replace(selection, warnings=unread)

    def _search(self, path: Sequence[Message], search: FolderSearch) -> Selection | None:
        asked, last = path[-1].text, last_basis(path)
        own = tuple(each for each in attachments_in(path) if each.has_text)
        naming = naming_in(asked, search)
        is_repeated = bool(naming.is_only_a_name and last and intent.leans_back(asked))
        is_pointed = naming.is_described or is_repeated or intent.names_our_own(path)
        is_follow_up = bool(last and intent.leans_back(asked) and not naming.among)
        if not (is_pointed or is_follow_up or intent.may_be_a_lookup(path, bool(last))):
            return None
        if naming.missing and not own:
            return Selection((), asked, refusal=no_such_file(naming.missing, self._names))
        if is_repeated:
            naming.question = question_to_repeat(path, search)
        found = search.best(naming.question, naming.among, self._encoders.embedder(), _MOST_FILES)
        editions = {each: search.edition_for(each, asked, naming.among) for each in found}
        files, doubts = _affordable(list(dict.fromkeys(editions.values()))), doubts_about(naming)
        if own:
            return Selection((*own, *files[:2]), asked)
        if earlier := self._earlier_files(path, files, is_follow_up, bool(naming.among)):
            is_named = bool(last and last.is_named)
            dated = tuple(search.edition_for(e, asked) for e in earlier if years_in(asked))
            if dated and dated != earlier and not stands_alone(asked, is_named=True):
                # The model is not shown what it said of the other edition.
                again = question_to_repeat(path, search)
                return Selection(dated, again, is_named, stands_alone=True, doubts=doubts)
            is_whole = stands_alone(asked, is_named)
            return Selection(
                dated or earlier, asked, is_named, stands_alone=is_whole, doubts=doubts
            )
        if not files:
            nothing = tr("I found no answer to this in {folders}.", folders=self._names)
            return Selection((), asked, refusal=nothing) if is_pointed else None
        doubts = doubts_about(naming, files)
        if is_about_every_file(asked) and not (naming.among and len(naming.among) <= len(files)):
            doubts += (_only_the_nearest(len(files)),)
        if last and task_of(path[-2]):
            # "By month" may refine the last answer from a table.
            tables = [each for each in last.files if each.genre == "table"]
            files = tuple(dict.fromkeys((*files, *self._as_they_are_now(tables))))
        superseded = [(new.id, old.name) for old, new in editions.items() if old != new]
        selection = Selection(
            files,
            naming.question,
            is_named=naming.is_named,
            stands_alone=naming.is_named,
            is_described=naming.is_described or is_repeated,
            is_tentative=not is_pointed,
            doubts=doubts,
            superseded=() if years_in(asked) else tuple(superseded),
        )
        return self._deferred(selection, naming.nameless, path) if naming.is_named else selection

    def _earlier_files(
        self, path: Sequence[Message], found: Sequence[Attachment], leans: bool, is_narrowed: bool
    ) -> tuple[Attachment, ...]:
        """Gives the last answer's files, if the question is still about those."""
        last = last_basis(path)
        if last is None or is_narrowed or is_about_every_file(path[-1].text):
            return ()
        # After "the Acme contract", "what is the notice?" is not for the one that says it best.
        is_rival = last.is_named and any(
            are_of_one_kind(a, b) for a in last.files for b in found[:1]
        )
        if not (leans or is_rival):
            return ()
        quoted = [e for e in last.files if any(s.document == e.id for s in last.closest[:1])]
        # A contract is asked about together with its letters, but "it" is one invoice.
        is_all_meant = last.is_named and not any(each.is_bill for each in quoted)
        return self._as_they_are_now(last.files if is_all_meant else quoted or last.files)

    def _as_they_are_now(self, files: Sequence[Attachment]) -> tuple[Attachment, ...]:
        keys = {each.key for each in self._folders}
        wanted = (each for each in files if (id_ := in_a_folder(each.id)) and id_.folder in keys)
        return tuple(filter(None, (self._library.state_of(e.id).attachment for e in wanted)))

    def _deferred(self, selection: Selection, request: str, path: Sequence[Message]) -> Selection:
        """A summary or a text job belongs to its chat, and so needs the chat's own copy."""
        on_one = replace(selection, files=selection.files[:1], question=request)
        if not self._route(on_one.applied_to(path)):
            return selection
        refusal = tr(
            "That needs the whole of {name}. Add it to this chat, and I will start.",
            name=on_one.files[0].name,
        )
        return replace(on_one, refusal=refusal, deferred_request=request, doubts=())

    def _warnings(self) -> Iterator[str]:
        for folder in self._folders:
            if fault := self._library.faults.get(folder.key):
                checked = float(self._library.index(folder).fact("checked") or 0)
                as_of = tr("Its files are as they were on {moment}.", moment=moment(checked))
                yield f"{fault.happened} {as_of}" if checked else fault.happened

    def _backlog(self, totals: Mapping[RememberedFolder, Totals], is_named: bool) -> Iterator[str]:
        embedder = self._encoders.embedder()
        for folder in self._folders:
            index = self._library.index(folder)
            if waiting := totals[folder].waiting:
                yield tr(
                    "{n:,} file(s) in {name} are not read yet.",
                    "",
                    waiting,
                    name=folder.name,
                )
            elif embedder and not is_named and (count := len(index.without_vectors(embedder.id))):
                yield tr(
                    "{n:,} file(s) in {name} could be searched only by their words so far.",
                    "",
                    count,
                    name=folder.name,
                )


def _unread(totals: Mapping[RememberedFolder, Totals]) -> Iterator[str]:
    for folder, each in totals.items():
        if each.files_with_gaps:
            yield tr(
                "{n:,} file(s) in {name} could not be read in full; Folders lists them.",
                "",
                each.files_with_gaps,
                name=folder.name,
            )


def _affordable(ranked: Sequence[Attachment]) -> tuple[Attachment, ...]:
    files: list[Attachment] = []
    for each in ranked:
        words = sum(e.words for e in (*files, each))
        is_too_much = each.words > _SHORT_WORDS and words > _MOST_WORDS
        if not (is_too_much and (files[1:] or (files and each.genre == "table"))):
            files.append(each)
    return tuple(files)


def _only_the_nearest(count: int) -> str:
    return tr(
        "Only the {n:,} nearest file(s) were looked at, so this is no complete list or total. For"
        " that, drop the files on a chat and ask for a table.",
        "",
        count,
    )
