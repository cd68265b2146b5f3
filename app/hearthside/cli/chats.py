"""The “chats” command: lists, searches, shows, exports, deletes, backs up and restores chats."""

import argparse
from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.cited_files import changes_to_cited_files
from hearthside.chat.export import text
from hearthside.chat.export.files import export_chat
from hearthside.cli.console import Console, table
from hearthside.common.formatting import counted


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    actions.add_parser("list", help="the latest first").set_defaults(run=_list, text=None)
    search = actions.add_parser("search", help="chats that hold all of these words")
    search.add_argument("text", metavar="TEXT")
    search.set_defaults(run=_list)
    for name, run, summary in (
        ("show", _show, "a chat's messages"),
        ("export", _export, "save a chat as .docx, .pdf, .md, .txt or .json"),
        ("delete", _delete, "erase a chat for good"),
    ):
        action = actions.add_parser(name, help=summary)
        action.add_argument("id", metavar="ID")
        action.set_defaults(run=run)
        if name == "export":
            action.add_argument("--output", metavar="FILE", type=Path, required=True)
    backup = actions.add_parser("backup", help="save all chats to one file, for another computer")
    backup.add_argument("--output", metavar="FILE.zip", type=Path, required=True)
    backup.set_defaults(run=_back_up)
    restore = actions.add_parser("restore", help="add the chats in such a file to those here")
    restore.add_argument("file", metavar="FILE.zip", type=Path)
    restore.set_defaults(run=_restore)


def _list(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    searching = arguments.text is not None
    if searching:
        application.chats.index_old_documents().result()
    found = application.chats.listing(arguments.text or "").result()
    console.result(
        [{"id": chat.id, "title": chat.title} for chat in found],
        table([(chat.id, chat.title, chat.snippet) for chat in found]),
    )
    if not found and not console.as_json:
        console.say("No chat holds those words." if searching else "There are no chats yet.")


def _show(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    conversation = application.chats.open(arguments.id)
    console.result(text.as_json(conversation), text.as_written(conversation))
    if news := changes_to_cited_files(conversation.path(), application.remembered):
        console.say(news)


def _export(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    export_chat(application.chats.open(arguments.id), arguments.output, arguments.print_pdf)
    console.result(
        {"id": arguments.id, "output": str(arguments.output)}, f"Saved {arguments.output}"
    )


def _delete(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    chat = application.chats.open(arguments.id).chat
    application.chats.set_hidden(chat.id, True).result()
    application.chats.erase(chat.id).result()
    console.result({"id": chat.id, "deleted": True}, f"Deleted “{chat.title}”")


def _back_up(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.app.chat_archive import save_all

    count = save_all(application, arguments.output)
    output = str(arguments.output)
    console.result(
        {"chats": count, "output": output}, f"Saved {counted(count, 'chat')} in {output}"
    )


def _restore(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.app.chat_archive import describe_restored, restore

    done = restore(application, arguments.file)
    damaged = {"damaged": list(done.damaged)} if done.is_damaged else {}
    counts = {"restored": done.added, "already_here": done.known}
    console.result({**counts, **damaged}, describe_restored(done))
    if done.is_damaged and console.as_json:
        console.say(describe_restored(done))
