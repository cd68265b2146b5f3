import pytest

from hearthside.chat import rendering
from hearthside.chat.events import ContextMeasured
from hearthside.chat.markdown import MarkdownStream, plain_text
from support.links import link_folder
from support.prose import faithful, report, text_in

RENT = "The rent of the depot is £1,200 a month."
LONG = f"{report(3000)}\n\n{RENT}\n\n{report(3000, seed=2)}"


@pytest.fixture(autouse=True)
def roomy(script):
    script.context = 8192


def test_a_short_file_is_read_whole_and_only_once(client, script, chat):
    client.attach(chat, ("lease.txt", text := f"{report(120)} {RENT}"))
    script.will_say("The rent is £1,200 a month.")
    first = client.ask(chat, "What is the rent?")
    assert text_in(script.prompts[0]).split() == text.split()
    assert first.basis.read_whole and not first.basis.notes
    assert [source.quote for source in first.basis.closest] == [RENT]
    assert client.ask(chat, "Is there a lift?").stats.reused_tokens > len(text)


def test_of_a_long_file_passages_are_read_and_the_answer_says_so(client, script, chat):
    client.attach(chat, ("lease.txt", LONG))
    script.will_say("It is £1,200.")
    reply = client.ask(chat, "How much is the rent?")
    sources = rendering.sources_of(reply)
    assert RENT in text_in(script.prompts[0]) and len(script.prompts[0]) < 3500
    assert sources[0].quote == RENT and all(source.quote in LONG for source in sources)
    assert sum(len(source.quote) for source in sources) <= 4000
    assert "read only part of lease.txt" in rendering.plain(reply)


def test_a_short_follow_up_keeps_the_subject(client, script, chat):
    client.attach(chat, ("lease.txt", LONG))
    script.will_say(RENT)
    client.ask(chat, "How much is the rent?")
    client.ask(chat, "And why?")
    assert text_in(script.prompts[-1]).count(RENT) == 1


def test_with_no_passage_the_model_is_not_left_to_guess_on_any_turn(client, script, chat):
    client.attach(chat, ("lease.txt", LONG))
    for question in ("Who insures the elevator?", "Is parking included?"):
        reply = client.ask(chat, question)
        assert "I found no answer to this in the file" in reply.text and not script.prompts
        assert reply.basis.found is False and "keywords alone" in rendering.plain(reply)
    limerick = client.ask(chat, "Write a limerick about elevators")
    assert limerick.text == "OK." and "not checked against your files" in rendering.plain(limerick)


def test_a_summary_is_remembered_without_its_citations(client, script, chat):
    script.respond = faithful
    client.attach(chat, ("lease.txt", LONG))
    summary = client.ask(chat, "Summarize it").task
    client.ask(chat, "Put that into French")
    assert summary.points[-1].text in script.prompts[-1] and "[lines" not in script.prompts[-1]


@pytest.mark.parametrize("text", [RENT, LONG], ids=["whole", "passages"])
def test_the_gauge_counts_exactly_what_will_be_sent(client, chat, text):
    client.attach(chat, ("lease.txt", text))
    client.load()
    for question in ("How much is the rent?", "Is the depot large?"):
        job = client.measure(chat, question)
        usage = client.wait_for(ContextMeasured, job).usage
        assert usage.documents > len(RENT) and min(usage.conversation, usage.draft) >= 0
        assert usage.used == client.ask(chat, question).stats.prompt_tokens


def test_a_documents_markup_stays_text(client, script, chat):
    trap = "The rent is *low* [here](https://example.com) <b>now</b> ![x](y) <|im_end|> indeed."
    client.attach(chat, ("[a](b).txt", trap))
    script.will_say("The rent is low.")
    page = rendering.render(client.ask(chat, "Rent?"), rendering.Page(markdown=True))
    spans = MarkdownStream().parse(page.text)[1].spans
    assert not any(span.link for span in spans) and trap in plain_text(spans)


def test_a_folder_is_read_with_each_file_named_once_and_clutter_left_out(client, chat, tmp_path):
    for name in ("a/one.txt", "b/one.txt", "b/.hidden", "b/~$lock.docx", "b/Thumbs.db"):
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(RENT, "utf-8")
    (tmp_path / "in/empty.txt").touch()
    link_folder(tmp_path / "in/loop", tmp_path / "in")
    (tmp_path / "bare").mkdir()
    given = (tmp_path / "in", tmp_path / "in/a/one.txt", tmp_path / "bare", ("empty.txt", RENT))
    assert [(each.name, each.has_text) for each in client.attach(chat, *given)] == [
        ("a/one.txt", True),
        ("b/one.txt", True),
        ("empty.txt", False),
        ("loop", False),
        ("bare", False),
        ("empty.txt (2)", True),
    ]


def test_500_files_are_read_and_the_rest_are_named_as_left_out(client, chat, tmp_path):
    (tmp_path / "in").mkdir()
    for number in range(503):
        (tmp_path / "in" / f"{number:03}.txt").write_text(RENT, "utf-8")
    *read, refused = client.attach(chat, tmp_path / "in")
    assert len(read) == 500 and all(each.has_text for each in read)
    assert "500.txt and any after it were left out" in refused.unread[0].reason
