"""The guarantees that hold whatever the model says."""

import re
import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat.events import TaskProgress
from hearthside.common.errors import ModelError
from hearthside.features.summary.notes import Note
from hearthside.features.summary.routing import summary_asked_for
from hearthside.features.summary.statements import statements, whole_part
from hearthside.features.summary.task import Summary
from hearthside.runtime.events import Failed
from support.driving import Client, bytes_on_disk
from support.prose import as_pdf, faithful, report, text_in
from support.sample_documents import pdf, scan
from support.scripted import FAULT, PAUSE

LEASE = (
    "The depot is let to the tenant for storage of garden furniture. The tenant keeps the yard"
    " clean and clear of pallets. The landlord has 3 keys to the side gate."
)


@pytest.fixture(autouse=True)
def summarizing(script):
    script.context, script.respond = 8192, faithful


def fifths(text, summary):
    quotes = (source.quote for point in summary.points for source in point.sources)
    return {text.index(quote) * 5 // len(text) for quote in quotes}


def sections_read(script):
    return [text_in(prompt) for prompt in script.prompts if "most important point" in prompt]


def pause_at(script, section):
    def respond(prompt):
        is_due = len(sections_read(script)) == section and "most important" in prompt
        return PAUSE * is_due + faithful(prompt)

    script.respond = respond


def start(client, chat, *files, **wanted):
    client.attach(chat, *files)
    return client.send(chat, "", task=Summary(**wanted))


@pytest.mark.parametrize("context", [256, 1024, 8192])
def test_a_file_far_larger_than_the_context_is_given_to_the_model_whole(client, script, context):
    script.context, text = context, report(2500)
    summary = client.summarize(("long.txt", text)).task
    given_words = {word for prompt in script.prompts for word in text_in(prompt).split()}
    assert given_words >= set(text.split())
    assert summary.words_read == summary.words == len(text.split())
    assert fifths(text, summary) == {0, 1, 2, 3, 4}


def test_the_lengths_differ_and_a_short_one_of_100_pages_draws_on_all_of_them(client, script):
    text, sizes = report(50_000), {}
    for length in ("short", "medium", "long"):
        reply = client.summarize(("book.txt", text), length=length)
        sizes[length] = len(reply.text.split())
        assert fifths(text, reply.task) == {0, 1, 2, 3, 4}
        assert len({point.text for point in reply.task.points}) == len(reply.task.points)
        if length == "short":
            merged = "".join(text_in(p) for p in script.prompts if "list of notes" in p)
            firsts = [section.partition(".")[0] for section in sections_read(script)]
            assert all(first in merged for first in firsts)
    assert sizes["short"] < 260 and 2 * sizes["short"] < sizes["medium"] < sizes["long"] / 4
    assert sizes["long"] <= 50_000 / 5
    assert len(sections_read(script)) == len(set(sections_read(script)))


def test_key_passages_and_a_forecast_come_before_the_model_has_loaded(client, script, chat):
    script.may_load.clear()
    job = start(client, chat, ("long.txt", report(3000)))
    news = client.wait_for(TaskProgress, job)
    assert [point.kind for point in news.message.task.points] == ["passage"] * 5
    assert news.seconds_left >= 1 and not news.is_measured and not script.prompts


def test_speeds_are_remembered_for_the_next_forecast(folders, script, tiny_model):
    for is_measured in (False, True):
        client = Client(folders, script.load, tiny_model)
        with client.app:
            job = start(client, client.app.chats.new(), ("a.txt", report(900, seed=is_measured)))
            assert client.wait_for(TaskProgress, job).is_measured == is_measured
            assert client.end_of(job).message.task.forecast_s > 0


def test_decisions_are_listed_although_the_model_drops_them(client):
    facts = [
        f"The board approved £{n},500 for depot {n}, due by {n} May 2027." for n in range(1, 11)
    ]
    text = "\n\n".join(
        f"{report(500, n)}\n{fact} {report(500, -n - 20)}" for n, fact in enumerate(facts)
    )
    reply = client.summarize(("minutes.txt", text), length="long")
    assert [point.text for point in reply.task.points if point.kind == "fact"] == facts
    assert len(reply.text.split()) <= len(text.split()) / 5


def test_key_facts_keep_their_every_word_and_are_not_taken_for_each_other(client):
    facts = [
        "3.5 million euros were approved for the depot on 2 May 2027.",
        "The board approved a bonus of $5,000 for the manager of the north depot.",
        "The board approved a bonus of $5,000 for the manager of the south depot.",
    ]
    points = client.summarize(("a.txt", "\n".join(facts))).task.points
    assert [point.text for point in points if point.kind == "fact"] == facts


def test_a_suggestion_at_a_meeting_is_not_reported_as_a_decision(client, script):
    script.respond = lambda prompt: " The chair decided to paint the gate green."
    talk = "Chair: Maybe paint the gate green.\nClerk: Green is dear.\n" * 3
    assert "The chair proposed to paint" in client.summarize(("talk.txt", talk)).text


def test_files_that_say_next_to_nothing_still_appear(client):
    reply = client.summarize(("a.txt", "To be or not to be."), ("b.txt", "--- ***"))
    assert {point.file for point in reply.task.points} == {"a.txt", "b.txt"}


def test_another_length_does_not_hide_what_was_said_since(client, chat):
    first = client.end_of(start(client, chat, ("lease.txt", LEASE))).message
    client.ask(chat, "Who has the keys?")
    client.end_of(client.session(chat).restart_task(first, Summary("short"), client.options))
    assert [each.task and each.task.length for each in chat.path()[1::2]] == [
        "medium",
        None,
        "short",
    ]


def test_a_wrong_figure_is_replaced_by_the_documents_own_sentence(client, script):
    script.respond = lambda prompt: " The landlord has 7 keys to the side gate."
    point = client.summarize(("lease.txt", LEASE)).task.points[0]
    assert (point.text, point.quoted) == ("The landlord has 3 keys to the side gate.", True)


def test_a_point_with_nothing_to_stand_in_for_it_is_written_again_or_marked(client, script):
    replies = iter(
        [" The gate has 7 keys."] * 2 + [" The gate has 8 keys.", " The gate has 3 keys."]
    )
    script.respond = lambda prompt: next(replies) if "Each" in prompt or "State" in prompt else "x"
    marked = client.summarize(("a.txt", "Gate keys: 3\nColour of the yard door: green"))
    written = [point for point in marked.task.points if not point.quoted]
    assert [point.checked for point in written] == [False] and "Unchecked" in marked.text
    mended = client.summarize(("b.txt", "Gate keys: 3\nColour of the yard door: blue"))
    assert mended.task.points[0].text == "The gate has 3 keys." and "Unchecked" not in mended.text


@pytest.mark.parametrize(
    "nonsense",
    ["again and " * 500, " The same thing is said here.\n" * 200, "", "<|im_start|>user"],
)
def test_a_model_that_loops_or_says_nothing_is_cut_off_and_the_job_goes_on(
    client, script, nonsense
):
    text = report(2500)
    script.respond = lambda prompt: nonsense if text[:40] in prompt else faithful(prompt)
    reply = client.summarize(("long.txt", text))
    assert reply.finish == "stop" and fifths(text, reply.task) == {0, 1, 2, 3, 4}
    assert all(point.text in text for point in reply.task.points)


def test_a_german_text_gets_a_german_summary_from_a_model_that_answers_in_english(client, script):
    text = "Der Mieter hält den Hof sauber und ist für das Tor verantwortlich. Das Lager ist groß."
    script.respond = lambda prompt: " The Mieter is in the Hof with the Tor."
    points = client.summarize(("miete.txt", text)).task.points
    assert "Write in German" in script.prompts[-1]
    assert points and all(point.text in text for point in points)


def test_thirteen_invoices_all_appear_and_a_damaged_file_is_named(client):
    invoices = [
        (f"{n}.pdf", pdf(f"Invoice {n}\nThis is for cleaning the windows.\nTotal due: ${n}40.00"))
        for n in range(1, 14)
    ]
    reply = client.summarize(*invoices, ("bad.pdf", b"%PDF-1.4 cut"), length="short")
    for number, (name, _) in enumerate(invoices, 1):
        own = [point.text for point in reply.task.points if point.file == name]
        assert f"Total due: ${number}40.00" in own and f"\n{name}\n" in f"\n{reply.text}"
    assert [gap.file for gap in reply.task.unread] == ["bad.pdf"] and "damaged" in reply.text


def test_several_files_get_an_overview_that_cites_them(client, script):
    both = " The depot has garden furniture, and the canteen serves soup."
    script.respond = lambda prompt: both if "different file" in prompt else faithful(prompt)
    menu = ("menu.txt", "The canteen serves soup to all of the staff at noon.")
    overview = client.summarize(("lease.txt", LEASE), menu).task.points[0]
    assert overview.kind == "overview" and overview.text == both.strip()
    assert {source.file for source in overview.sources} == {"lease.txt", "menu.txt"}


def test_a_partly_scanned_pdf_is_summarized_with_its_scanned_page(client):
    data = pdf(LEASE[:64], scan("The tenant must pay $900 by 3 May 2027."))
    points = client.summarize(("lease.pdf", data)).task.points
    (fact,) = (point for point in points if point.kind == "fact")
    assert "$900" in fact.text and fact.sources[0].place == "p. 2"


def test_stop_keeps_what_is_done_and_resuming_reads_only_the_rest(client, script, chat):
    pause_at(script, 3)
    job = start(client, chat, ("long.txt", text := report(3000)))
    while len(sections_read(script)) < 3:
        time.sleep(0.01)
    job.cancel()
    script.go_on()
    stopped = client.end_of(job).message
    assert stopped.finish == "cancelled" and 0 < stopped.task.words_read < 1500
    assert sum(point.kind == "point" for point in stopped.task.points) >= 1
    first = sections_read(script)[0]
    client.app.unload()
    script.load_error = ModelError("It will not load.", "Try again.")
    failed = client.end_of(client.resume(chat, stopped)).message
    assert failed.task.points == stopped.task.points
    script.load_error = None
    done = client.end_of(client.resume(chat, stopped)).message
    assert done.id == stopped.id and done.task.words_read == len(text.split())
    assert sections_read(script).count(first) == 1


def test_a_private_summary_is_resumed_from_its_notes_which_stay_private(client, script, folders):
    chat, text = client.app.chats.new(private=True), report(3000)
    script.respond = lambda p: FAULT if len(sections_read(script)) == 4 else faithful(p)
    failed = client.end_of(start(client, chat, ("long.txt", text))).message
    first, script.respond = sections_read(script)[0], faithful
    assert client.end_of(client.resume(chat, failed)).message.finish == "stop"
    assert sections_read(script).count(first) == 1
    client.app.save_now().result()
    assert first[:40].encode() not in bytes_on_disk(folders.home)
    # A stored chat would keep the notes, and show by its speed that the file had been read.
    client.summarize(("long.txt", text))
    assert sections_read(script).count(first) == 2


def test_after_a_crash_the_summary_resumes_from_the_store_alone(
    folders, script, tiny_model, tmp_path
):
    (file := tmp_path / "long.txt").write_text(report(3000))
    script.respond = lambda p: FAULT if len(sections_read(script)) == 4 else faithful(p)
    client = Client(folders, script.load, tiny_model)
    with client.app:
        chat = client.app.chats.new()
        assert isinstance(client.end_of(start(client, chat, file)), Failed)
    file.unlink()
    done_before, script.respond = sections_read(script)[:1], faithful
    script.prompts.clear()
    client = Client(folders, script.load, tiny_model)
    with client.app:
        chat = client.app.chats.open(chat.id)
        assert chat.path()[-1].finish == "interrupted" and chat.path()[-1].task.words_read
        job = client.resume(chat, chat.path()[-1])
        assert client.end_of(job).message.finish == "stop"
    assert sections_read(script) and not set(done_before) & set(sections_read(script))


def test_a_chat_goes_ahead_of_two_summaries_even_in_the_same_chat(client, script, chat):
    script.token_s = 0.002
    jobs = [
        start(client, each, ("long.txt", report(9000, seed)))
        for seed, each in enumerate([client.app.chats.new(), chat])
    ]
    client.wait_for(TaskProgress, jobs[1], lambda event: event.message.task.words_read)
    script.respond = lambda prompt: "Hello." if "Greetings" in prompt else faithful(prompt)
    assert client.ask(chat, "Greetings").text == "Hello."
    assert client.session(chat).running
    script.token_s = 0
    assert [client.end_of(job).message.finish for job in jobs] == ["stop", "stop"]
    assert [bool(message.task) for message in chat.path()] == [False, True, False, False]


def test_with_little_time_the_model_reads_passages_from_the_whole_length(
    client, script, monkeypatch
):
    """On a clock that only the model's work moves."""

    def read_clock(clock):
        sizes = (size for batch in list(script.batches) for _, size in batch)
        return sum(0.1 if size == 1 else size / 100 for size in sizes), 0.0

    monkeypatch.setattr("hearthside.common.clock.AwakeClock.read", read_clock)
    text = report(20_000)
    reply = client.summarize(("long.txt", text), within=200)
    read = [text.index(line) for each in sections_read(script) for line in each.split("\n")]
    assert {at * 5 // len(text) for at in read} == fifths(text, reply.task) == {0, 1, 2, 3, 4}
    assert reply.task.words_read == sum(len(each.split()) for each in sections_read(script))
    assert 120 < reply.stats.total_s <= 200 and reply.finish == "stop"
    assert re.search(r"the model read \d+% of the text", reply.text)


def test_too_small_a_context_is_a_clear_error(client, script, chat):
    client.options = replace(client.options, model=replace(client.options.model, context=128))
    assert "larger context" in str(client.end_of(start(client, chat, ("a.txt", LEASE))).error)


def test_erasing_a_chat_leaves_nothing_of_its_documents(client, chat, folders):
    client.end_of(start(client, chat, ("zanzibar.pdf", as_pdf(LEASE, pageCompression=0))))
    client.app.save_now().result()
    assert b"pallets" in bytes_on_disk(folders.home / "documents")
    client.app.chats.set_hidden(chat.id, True)
    client.app.chats.erase(chat.id).result()
    assert not re.search(b"pallets|furniture|zanzibar", bytes_on_disk(folders.home))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("1. The text states that rent is due monthly.", ["Rent is due monthly."]),
        ("The first point is about the rent of the hall.", []),
        ("The Head Clerk, Head Clerk, keeps the keys.", ["The Head Clerk keeps the keys."]),
        ("The author denies that he paid.", ["The author denies that he paid."]),
        ("**Key Decisions Made Today**\nThe notes mature in 2030.", ["The notes mature in 2030."]),
        ("The text describes a lease.\n- However, the **rent** went up", ["The rent went up."]),
        (
            "Here are the points:\n2. Ann signed the lease. She paid the deposit.",
            ["Ann signed the lease. She paid the deposit."],
        ),
        (
            whole_part("1. Rent is due monthly.\n2. The deposit is about 3."),
            ["Rent is due monthly."],
        ),
    ],
)
def test_filler_and_broken_sentences_are_left_out(reply, expected):
    assert statements(reply) == expected


def test_a_longer_telling_of_the_same_sentence_is_a_repeat():
    terms = ("rent", "hall", "rise", "spring", "tenant", "object", "letter")
    short = Note("Short.", (4,), terms[:3], 1)
    assert Note("Long.", (4, 5), terms, 1).repeats([short])
    assert not Note("Long, and from elsewhere.", (9,), terms, 1).repeats([short])


@given(st.text(" \n.1-*Aabc:。", max_size=80))
def test_any_reply_gives_only_whole_statements(reply):
    assert all(
        each == each.strip() and each[-1] in ".。*" for each in statements(whole_part(reply))
    )


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Summarise this, please", Summary("medium")),
        ("Can you give me a brief summary?", Summary("short")),
        ("What’s this document about?", Summary("medium")),
        ("detailed summary in 2 minutes", Summary("long", 120)),
        ("Summarize the penalties", None),
        ("Translate the summary into French", None),
        ("What is the rent?", None),
        ("What is clause 5 about?", None),
        ("Give me a summary of the slides", Summary("medium")),
        ("Fasse das Dokument zusammen", Summary("medium")),
        ("Write me a resume", None),
        ("Please make me a short résumé", None),
        ("Resume este documento", Summary("medium")),
        ("Fais moi un résumé du document", Summary("medium")),
        ("请总结这份文件", Summary("medium")),
    ],
)
def test_a_request_for_a_summary_is_told_from_a_question(text, wanted):
    assert summary_asked_for(text) == wanted
