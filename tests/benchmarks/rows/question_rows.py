"""Questions about a dropped file: how soon it is indexed, and how soon an answer begins."""

import time
from contextlib import contextmanager

from benchmarks.contest import DEFAULTS, OURS, TUNED, compared, sides
from benchmarks.rig import Result
from benchmarks.rows.peer_rows import SECONDS, summarize
from hearthside.attachments.input_files import InputFile
from support.downloads import install_helpers

_QUESTION = "What was the main reason for it?"


@contextmanager
def helper_models(rig):
    """Only for these rows, so that the others time the chat model alone."""
    installed = install_helpers(rig.folders)
    yield
    rig.close()
    for each in installed:
        each.path.unlink()


def indexing(rig, runs):
    with helper_models(rig):
        rig.open(max_tokens=1)
        _background_s(rig, _attach(rig, 1))  # Loads the embedding model.
        at_once = [_at_once_s(rig) for _ in range(runs)]
        yield Result("index 50 pages, for a waiting question", at_once, "{:.1f} s", at_most=15)
        behind = [_background_s(rig, _attach(rig, 50)) for _ in range(runs)]
        yield Result("index 50 pages in the background, on one core", behind, "{:.1f} s")
        alone, beside = [], []
        for _ in range(runs):
            alone.append(_first_token_s(rig))
            attachment = _attach(rig, 50)
            beside.append(_first_token_s(rig))
            _background_s(rig, attachment)
        yield Result("first token of a reply, with nothing to index", alone, SECONDS)
        yield Result("the same, while 50 pages are being indexed", beside, SECONDS)
        previews = [_preview_s(rig) for _ in range(runs)]
        yield Result("preview of 50 pages, from the drop", previews, SECONDS)
    rig.open()
    previews = [_preview_s(rig) for _ in range(runs)]
    yield Result("the same, with no helper models", previews, SECONDS)


def asking(rig, runs):
    """The window has summarized the file and been left alone. A peer gets it with the question."""
    figures = {OURS: [], DEFAULTS: [], TUNED: []}
    with helper_models(rig), sides(rig) as (_, *servers):
        for _ in range((runs + 1) // 2):
            summarize(rig, text := rig.texts.pages(5))
            rig.idle(3)
            rig.settle()
            reply = rig.ask(_QUESTION)
            assert reply.basis.read_whole
            figures[OURS].append(reply.stats.first_token_s)
            for server in servers:
                figures[server.name].append(server.chat([f"{text}\n\n{_QUESTION}"], 2).first_s)
    yield from compared("first token about 5 pages, after reading ahead", figures, SECONDS, 10, 10)


def _attach(rig, pages):
    """Adds a file to a chat that has begun, so that no summary starts."""
    rig.window.navigator.new()
    rig.ask("Hello")
    rig.window.take_files([InputFile("text.txt", rig.texts.pages(pages).encode())])
    conversation = rig.session.conversation
    rig.wait(lambda: conversation.chat.draft.attachments)
    return conversation.chat.draft.attachments[0]


def _at_once_s(rig):
    application = rig.window.application
    application.indexer.pause()
    attachment = _attach(rig, 50)
    started = time.perf_counter()
    application.indexer.build(application.documents.open([attachment]), lambda: False)
    seconds = time.perf_counter() - started
    application.indexer.resume()
    rig.window.navigator.new()
    rig.settle()
    return seconds


def _background_s(rig, attachment):
    application, started = rig.window.application, time.perf_counter()
    [document] = application.documents.open([attachment])
    rig.wait(lambda: application.indexer.finished(document), every_ms=100)
    return time.perf_counter() - started


def _first_token_s(rig):
    rig.window.navigator.new()
    return rig.ask(rig.texts.tokens(150)).stats.first_token_s


def _preview_s(rig):
    rig.window.navigator.new()
    rig.settle()
    started = time.perf_counter()
    rig.window.take_files([InputFile("text.txt", rig.texts.pages(50).encode())])
    rig.wait(lambda: rig.session.conversation.path() and rig.reply.task.points)
    seconds = time.perf_counter() - started
    rig.session.stop(rig.reply.id)
    rig.wait(lambda: not rig.session.is_busy)
    return seconds
