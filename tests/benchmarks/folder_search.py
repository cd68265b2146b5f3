"""Searches a remembered folder. Run by itself, it prints the memory that a window needs for it."""

import threading
import time

import psutil

from hearthside.chat.answers.folder_questions import FolderQuestions
from hearthside.config.folders import Folders
from hearthside.domain.messages import Message
from hearthside.folder_index.lookup import files_with
from hearthside.ui.shell.launch import open_window, start_qt
from support.scripted import Script

QUESTIONS = (
    "When will the lifts be repaired?",
    "what did the committee decide about the budget?",
    "who do I ask about my salary?",
    "Is the library open in the evening?",
    "In the Firm0417 report, what about the damaged chairs?",
    "do we have to pay for a late delivery?",
    "where do new colleagues collect their passes?",
)


def find_passages(app, folder, question):
    """All that comes before the model reads: the check, the files, and their best passages.

    No file is in memory beforehand.
    """
    app.chat_jobs.forget()
    questions = FolderQuestions(app.remembered, [folder], app.encoders, lambda path: None)
    selection = questions.select([Message("", None, "user", question)])
    documents = app.documents.open(selection.files)
    assert app.indexer.finder(documents).find(selection.question)


def peak_megabytes():
    """With no chat model, and less what loading the embedding model adds."""
    qt, process, sizes, is_over = start_qt(), psutil.Process(), [], threading.Event()

    def sample():
        while not is_over.wait(0.005):
            sizes.append(process.memory_info().rss)

    with open_window(Folders.locate(), Script().load) as window:
        app = window.application
        [folder] = app.remembered.known
        qt.processEvents()
        before = process.memory_info().rss
        app.encoders.embedder().embed(["Loads the model."])
        model = process.memory_info().rss - before
        threading.Thread(target=sample).start()
        app.folder_watcher.look_again()
        while app.folder_watcher.is_working:
            qt.processEvents()
            time.sleep(0.05)
        for question in QUESTIONS:
            find_passages(app, folder, question)
            files_with(app.remembered.index(folder), question.split()[-1], 13)
        is_over.set()
    qt.shutdown()
    return (max(sizes) - model) / 1e6


if __name__ == "__main__":
    print(peak_megabytes())
