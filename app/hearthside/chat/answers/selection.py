"""Picks the files that a question is put to, where a chat has many or draws on folders."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from hearthside.attachments.document_cache import DocumentCache, attachments_in
from hearthside.chat.answers.intent import leans_back
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.domain.messages import Basis, Message

# Imported when first needed: compiling its patterns would delay the window's start.
if TYPE_CHECKING:
    from hearthside.documents.analysis.naming import Naming, Shelf

# Files that the usual context holds are read together, and are then in the KV cache.
_MOST_TOKENS_TOGETHER = 5000
# A longer message is a text to work on.
LONGEST_QUESTION = 400
_FILED_AS = r"(?<![a-z])(?:lease|contract|agreement|tenanc|invoice|quot)"


@dataclass(frozen=True)
class Selection:
    files: tuple[Attachment, ...]
    # As the model and the search are to have it.
    question: str
    # The user has named the files, now or earlier.
    is_named: bool = False
    # With its files known, the question needs no earlier one to be understood.
    stands_alone: bool = False
    # This very question describes the files, and so is surely about them.
    is_described: bool = False
    # They are all of the chat's own, so nothing changes but that rivals among them are named.
    is_everything: bool = False
    # Names the folders that were searched, if any were.
    folders: str = ""
    # Nothing but the folders' being switched on says that the message is about them.
    is_tentative: bool = False
    warnings: tuple[str, ...] = ()
    # Warnings that are shown only with an answer or a quote.
    doubts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    # Notes that are shown only when no answer was found.
    failure_notes: tuple[str, ...] = ()
    # The ids of files, each with the name of an older edition that it has replaced.
    superseded: tuple[tuple[str, str], ...] = ()
    # Said in place of an answer.
    refusal: str = ""
    deferred_request: str = ""

    def applied_to(self, path: Sequence[Message], holder: int = -1) -> list[Message]:
        """Gives a path, which ends with the question, as if one message had only these files."""
        if self.is_everything:
            return list(path)
        seen = [replace(each, attachments=()) for each in path]
        ids = {each.id for each in self.files}
        for at, reply in enumerate(path):
            # A small model would repeat what it said of another file.
            picked = reply.basis.files if reply.basis else ()
            quoted = [each.document for each in reply.basis.closest] if reply.basis else []
            if picked and ids.isdisjoint(quoted or (each.id for each in picked)):
                seen[at - 1] = replace(seen[at - 1], text="")
                seen[at] = replace(seen[at], text="", basis=None, task=None)
        seen[-1] = replace(seen[-1], text=self.question)
        seen[holder] = replace(seen[holder], attachments=self.files)
        return seen

    def recorded_in(self, basis: Basis) -> Basis:
        doubts = self.doubts if basis.found or basis.closest else ()
        notes = (*self.notes, *(self.failure_notes if basis.found is False else ()))
        quoted = {each.document for each in basis.closest}
        if older := [name for new, name in self.superseded if new in quoted]:
            notes += (tr("An older edition, {name}, was left out.", name=older[0]),)
        return replace(
            basis,
            warnings=(*self.warnings, *doubts, *basis.warnings),
            notes=(*basis.notes, *notes),
            names_files=True,
            files=() if self.is_everything else self.files,
            is_named=self.is_named,
            deferred_request=self.deferred_request,
        )


def among_attachments(
    path: Sequence[Message], documents: DocumentCache, unsaved: Sequence[StoredDocument] = ()
) -> Selection | None:
    """Narrows a chat's many files to those that its last message is about."""
    files = tuple(each for each in attachments_in(path) if each.has_text)
    if len(files) < 2 or sum(each.tokens for each in files) <= _MOST_TOKENS_TOGETHER:
        return None
    asked = path[-1].text
    if len(asked) > LONGEST_QUESTION or "\n" in asked:
        return None
    from hearthside.documents.analysis.naming import is_about_every_file, naming_in
    from hearthside.documents.analysis.shelf import TextShelf

    shelf = TextShelf(files, [each.text for each in documents.open(files, unsaved)])
    naming, last = naming_in(asked, shelf), last_basis(path)
    if naming.missing:
        return Selection((), asked, refusal=no_such_file(naming.missing, ""))
    if not naming.is_named and last and last.is_named and not path[-1].attachments:
        are_alike = any(are_of_one_kind(last.files[0], e) for e in files if e not in last.files)
        is_same_subject = (leans_back(asked) or are_alike) and not is_about_every_file(asked)
        if is_same_subject and set(last.files) <= set(files) and not naming.among:
            return Selection(
                last.files,
                asked,
                is_named=True,
                stands_alone=stands_alone(asked, is_named=True),
                doubts=doubts_about(naming),
            )
    if naming.is_only_a_name and path[1:] and leans_back(asked):
        naming.question = question_to_repeat(path, shelf)
    if not naming.among or len(naming.among) == len(files):
        return Selection(files, asked, is_everything=True, doubts=doubts_about(naming, files))
    chosen = tuple(files[at] for at in sorted(naming.among))
    return Selection(
        chosen,
        naming.question,
        is_named=naming.is_named,
        stands_alone=naming.is_named,
        is_described=naming.is_described,
        doubts=doubts_about(naming),
    )


def last_basis(path: Sequence[Message]) -> Basis | None:
    """Returns the basis of the reply before the path's question, if its files were picked."""
    basis = path[-2].basis if path[1:] else None
    return basis if basis and basis.files else None


def question_to_repeat(path: Sequence[Message], shelf: "Shelf[Any]") -> str:
    """Goes back past each "and Acme?" to the question that they all repeat."""
    from hearthside.documents.analysis.naming import naming_in

    earlier = (naming_in(e.text, shelf) for e in reversed(path[:-1]) if e.role == "user")
    return next((each.repeatable for each in earlier if not each.is_only_a_name), path[-1].text)


def stands_alone(question: str, is_named: bool) -> bool:
    """In "what do we pay them a month?", "them" is only the party that was named."""
    rest = re.sub(r"(?i)\b(?:them|they|their|it|its)\b", " ", question)
    return is_named and len(rest.split()) > 3 and not leans_back(rest)


def are_of_one_kind(one: Attachment, other: Attachment) -> bool:
    """Tells whether either could answer what is asked of the other, as two contracts can."""
    if one.genre == other.genre == "contract" or (one.is_bill and other.is_bill):
        return True
    # A short lease may not read like a contract, but is filed as one.
    kinds = [set(re.findall(_FILED_AS, each.name.casefold())) for each in (one, other)]
    return bool(kinds[0] & kinds[1])


def doubts_about(naming: "Naming[Any]", files: Sequence[Attachment] = ()) -> tuple[str, ...]:
    """Among files of one kind, a word that none of them holds may well be the one that matters."""
    are_alike = not naming.is_named and any(are_of_one_kind(files[0], e) for e in files[1:])
    return tuple(
        tr("No file was found for “{words}”. Check that the one quoted is right.", words=each)
        for each in [*naming.unmatched, *(naming.strangers if are_alike else ())][:2]
    )


def no_such_file(name: str, folders: str) -> str:
    if not folders:
        return tr("None of the files mentions “{name}”. Check it, or leave it out.", name=name)
    return tr(
        "No file that was read in {folders} mentions “{name}”. Check it, or leave it out.",
        name=name,
        folders=folders,
    )
