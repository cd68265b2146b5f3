"""Words what Hearthside itself says in, above and under an answer."""

from collections.abc import Sequence

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.chat.answers.retrieval import Retrieval
from hearthside.chat.page_builder import describe
from hearthside.common.i18n import tr

NO_DOCUMENT = tr(
    "No document has been given in this chat, so I cannot know what it says. Drop the file here,"
    " and ask again."
)
NOT_FROM_THE_FILES = tr("This was not checked against your files.")
A_GUESS = tr("This is the model’s guess. Nothing in your files was found to support it.")
EMPTY_LETTER = tr(
    "The model wrote nothing that could be used. Tell it what to say, as in “reply saying that…”."
)
READ_IT_FIRST = tr("The model may have added or changed something, so read it before you use it.")
SPEAKER_UNKNOWN = tr(
    "Hearthside cannot tell a recording's speakers apart. Listen to this to hear who said it:"
)
UNCONFIRMED = tr("I could not word a sure answer, so here is what the text says:")
CHANGED = tr("A later message has changed this. Here it is, and then what was said before:")
NAMES_MAY_BE_GUESSED = tr(
    "Hearthside cannot tell a recording's speakers apart, so the model may have guessed who said"
    " or will do something. Check each name."
)
TAKEN_BACK = tr("This was changed as they talked. Here is what was said:")
ONLY_RECITED = tr(
    "The model only copied the text, so its reply is left out. Try asking for one thing at a time."
    " These passages come nearest:"
)
ONLY_WORDS = tr(
    "I can read only the words in a picture, not its bars, lines or shapes, and the words do not"
    " answer this. Look at the picture itself, or add the figures behind it."
)


def not_found(retrieval: Retrieval, has_nearest: bool, is_sure: bool) -> str:
    """A small model's failure to find an answer is no proof, and the wording must allow for it."""
    documents, selection = retrieval.documents, retrieval.selection
    where = tr("the {count} files", count=len(documents)) if documents[1:] else tr("the file")
    if selection and not documents[1:] and not selection.is_tentative:
        where = documents[0].name
    elif selection and selection.folders and not selection.is_named:
        where = selection.folders
    if not has_nearest:
        return tr("I found no answer to this in {where}. Try other words.", where=where)
    if is_sure:
        return tr("I found no answer to this in {where}. These passages come nearest:", where=where)
    return tr(
        "I found no sure answer to this in {where}, so it may not be there. See whether the"
        " nearest passages tell you:",
        where=where,
    )


def unconfirmed(statement: str) -> str:
    return tr(
        "The check could not confirm “{statement}” Compare it with the quote.", statement=statement
    )


def pieced_together(statement: str) -> str:
    return tr(
        "No one passage says “{statement}” It is pieced together from several, so compare it with"
        " the quotes.",
        statement=statement,
    )


def changed_since(later: str) -> str:
    return tr("A later message changes this: “{later}”", later=later)


def outdated(details: Sequence[str]) -> str:
    return tr("A later message may have changed {details}.", details=_quoted(details))


def left_out(details: Sequence[str]) -> str:
    return tr("The model left out {details}, which you asked for.", details=_quoted(details))


def added_by_the_model(words: Sequence[str]) -> str:
    return tr("The model added words of its own: {words}. Check them.", words=_quoted(words))


def partly_checked(count: int) -> str:
    return tr("Only the first {count} statements were checked.", count=count)


def not_in_the_files(details: Sequence[str]) -> str:
    return tr(
        "Check these figures, which are not in what the model read: {details}.",
        details=_quoted(details),
    )


def on_what_was_read(retrieval: Retrieval, found: bool) -> tuple[str, ...]:
    """Says what limits an answer: the passages, the search, and what could not be read."""
    from hearthside.documents.analysis.meaning import MOST_WORDS

    notes, finder, documents = [], retrieval.finder, retrieval.documents
    if not retrieval.is_whole:
        if retrieval.runs:
            is_from_folders = retrieval.selection and retrieval.selection.folders
            notes.append(_passages_note(documents, bool(is_from_folders)))
        if not finder.embedder:
            notes.append(
                tr(
                    "The search went by keywords alone, since the model that finds by meaning is"
                    " not here."
                )
            )
        elif not finder.is_built:
            notes.append(
                tr("Part of the text is still being indexed, and was searched by keywords alone.")
            )
        elif finder.is_cut_short:
            notes.append(
                tr(
                    "After a file’s first {n:,} words, the search went by keywords alone.",
                    "",
                    MOST_WORDS,
                )
            )
    # What is missing may be the very part that holds the answer.
    gaps = retrieval.unread if found else [gap for d in documents for gap in d.attachment.unread]
    if gaps := gaps or retrieval.unread:
        first = describe(gaps[0])
        notes.append(
            tr("Not read: {gap} ({n:,} other part(s) too.)", "", len(gaps) - 1, gap=first)
            if gaps[1:]
            else tr("Not read: {gap}", gap=first)
        )
    return tuple(notes)


def _passages_note(documents: Sequence[AnalyzedDocument], are_picked: bool) -> str:
    """It gives no count, which would not be that of the places after it."""
    if len(documents) == 1:
        return tr("The model read only part of {name}.", name=documents[0].name)
    if are_picked:
        return tr("The model read only parts of the nearest files.")
    return tr("The model read only parts of the {count} files.", count=len(documents))


def _quoted(details: Sequence[str]) -> str:
    return ", ".join(f"“{each}”" for each in details)


def only_a_rate(words: str) -> str:
    return tr("This may not be the total. The text says “{words}”.", words=words)
