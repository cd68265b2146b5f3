"""Work on a huge file can be stopped, holds up no other chat, and grows in line with the file."""

import itertools
import threading

import pytest

from hearthside.attachments.input_files import InputFile
from hearthside.chat.events import Finished
from hearthside.common.errors import DocumentError
from hearthside.documents.analysis import facts, search, sentences
from hearthside.documents.reader import DocumentReader
from hearthside.features.summary.costs import SummaryCosts
from hearthside.features.summary.notes import Note
from hearthside.features.summary.task import Summary
from hearthside.runtime.events import FinalEvent, ModelReady
from support.prose import faithful, report

ROWS = 5000
QUESTION = "Who supplied the chairs?"


def ledger(rows=ROWS):
    """Is in prose, since a spreadsheet would be profiled and queried, not read."""
    lines = (f"Acme billed ${n}.50 for chairs in INV-{n}, due on 3 May 2027." for n in range(rows))
    return "ledger.txt", "\n\n".join(lines)


class Spy:
    """Counts a function's calls. Made with `holds`, it keeps the tenth waiting until `go_on`."""

    def __init__(self, monkeypatch, owner, name, holds=False):
        self.calls, self.is_held, self._may_go_on = 0, False, threading.Event()
        numbers, real = itertools.count(1), getattr(owner, name)

        def counted(*arguments, **named):
            self.calls = number = next(numbers)
            if holds and number == 10:
                self.is_held = True
                self._may_go_on.wait(120)
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, counted)
        self.go_on = self._may_go_on.set


@pytest.fixture(autouse=True)
def summarizing(script):
    script.context = 8192
    script.respond = lambda prompt: faithful(prompt) if "<text>" in prompt else "OK."


@pytest.mark.parametrize(
    ("request_", "module", "function"),
    [
        ({"text": "", "task": Summary()}, sentences, "_one_line"),
        ({"text": "", "task": Summary()}, facts, "_weight"),
        ({"text": "Proofread this"}, sentences, "_one_line"),
        ({"text": QUESTION}, sentences, "_one_line"),
        ({"text": QUESTION}, search, "_indexed"),
    ],
)
def test_stop_ends_the_analysis(client, chat, monkeypatch, request_, module, function):
    client.attach(chat, ledger())
    client.app.documents.forget()
    spy = Spy(monkeypatch, module, function, holds=True)
    job = client.send(chat, **request_)
    client.wait_until(lambda: spy.is_held)
    job.cancel()
    spy.go_on()
    assert client.end_of(job).message.finish == "cancelled"
    assert client.ask(client.app.chats.new(), "Still there?").text == "OK."
    assert spy.calls < ROWS / 4


def test_closing_does_not_wait_for_a_plan(client, chat, monkeypatch):
    client.attach(chat, ledger())
    spy = Spy(monkeypatch, facts, "_weight", holds=True)
    job = client.send(chat, "", task=Summary())
    client.wait_until(lambda: spy.is_held)
    closing = threading.Thread(target=client.app.chat_jobs.close)
    closing.start()
    client.wait_until(job.cancelled.is_set)
    spy.go_on()
    closing.join()
    assert spy.calls < ROWS / 4 and client.end_of(job).message.finish == "cancelled"


def test_a_summary_that_was_stopped_before_it_was_planned_claims_no_reading():
    assert Summary().coverage() == "The model has not begun to read."


def test_other_chats_are_answered_while_a_questions_file_is_indexed(client, chat, monkeypatch):
    client.attach(chat, ledger())
    spy = Spy(monkeypatch, search, "_indexed", holds=True)
    job = client.send(chat, QUESTION)
    client.wait_until(lambda: spy.is_held)
    assert client.ask(client.app.chats.new(), "Hello").text == "OK."
    assert spy.calls == 10
    spy.go_on()
    assert isinstance(client.end_of(job), Finished)


def test_the_gauge_gives_way_to_a_reply_and_its_indexing_is_not_lost(client, chat, monkeypatch):
    monkeypatch.setattr("hearthside.runtime.worker._MOST_DELAY_S", 0)
    client.attach(chat, ledger())
    client.ask(chat, "", task=Summary(within=1))
    client.wait_for(ModelReady, client.load())
    spy = Spy(monkeypatch, search, "_indexed", holds=True)
    gauge = client.measure(chat, QUESTION)
    client.wait_until(lambda: spy.is_held)
    other = client.send(client.app.chats.new(), "Hello")
    spy.go_on()
    client.wait_for(FinalEvent, gauge)
    assert client.end_of(other).message.text == "OK." and spy.calls < ROWS / 4
    assert client.ask(chat, f"Was INV-{ROWS - 1} paid?").basis.others
    assert spy.calls < ROWS * 1.1


def test_with_a_time_limit_key_facts_are_sought_in_a_sample_with_the_totals(client, monkeypatch):
    name, rows = ledger()
    lines = rows.split("\n\n")
    lines.insert(1234, "The total for chairs is $987654.00, due on 31 May 2027.")
    spy = Spy(monkeypatch, facts, "_weight")
    points = client.summarize((name, "\n\n".join(lines)), within=2).task.points
    assert spy.calls <= ROWS / 4
    assert any("$987654.00" in point.text for point in points if point.kind == "fact")


def test_a_summarys_own_work_grows_in_line_with_the_text(client, monkeypatch):
    def minutes(words):
        paragraphs = enumerate(report(words, seed=words).split("\n\n"))
        decided = "{} The board approved £{},500 for the {}, due by 3 May 2027."
        return "\n\n".join(decided.format(text, n, text.split()[-2]) for n, text in paragraphs)

    monkeypatch.setattr("hearthside.features.summary.summarizer._SAMPLED_SECTIONS", 4)
    monkeypatch.setattr(SummaryCosts, "batch_size", lambda *arguments: 1)
    spies = [Spy(monkeypatch, Note, "_repeats"), Spy(monkeypatch, SummaryCosts, "seconds")]
    client.summarize(("short.txt", minutes(3000)), length="long")
    short = [spy.calls for spy in spies]
    client.summarize(("long.txt", minutes(12_000)), length="long")
    growth = [spy.calls / calls - 1 for spy, calls in zip(spies, short, strict=True)]
    assert max(growth) < 7


def test_a_reader_stops_at_too_much_text_and_goes_on_to_the_next_file():
    with DocumentReader() as reader:
        with pytest.raises(DocumentError, match="the limit is 10,000 characters"):
            reader.read("one line.txt", b"word " * 3000, most_characters=10_000)
        assert reader.read("next.txt", b"Next").words == 1


def test_a_chat_takes_the_start_of_a_huge_file_and_names_the_rest(client, chat, monkeypatch):
    monkeypatch.setattr("hearthside.documents.analysis.text.MOST_CHARACTERS", 10_000)
    huge, small = client.attach(chat, ledger(), ("note.txt", "The rent is due."))
    parts = client.app.documents.document(huge.id).parts
    assert 5000 < sum(len(part.text) for part in parts) <= 10_000
    [gap] = huge.unread
    assert gap.place == f"after {parts[-1].place}" and "too much text" in gap.reason
    assert small.words == 4


def test_cancelling_an_import_ends_the_analysis(client, monkeypatch):
    spy, (name, rows) = Spy(monkeypatch, sentences, "_one_line", holds=True), ledger()
    job = client.app.importer.read([InputFile(name, rows.encode())], (), client.listener)
    client.wait_until(lambda: spy.is_held)
    job.cancel()
    spy.go_on()
    client.wait_for(FinalEvent, job)
    assert spy.calls < ROWS / 4
