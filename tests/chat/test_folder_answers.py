"""Questions that are answered from remembered folders, or from one of many attachments."""

import shutil
import time

import pytest

from hearthside.app import chat_archive
from hearthside.chat import rendering
from hearthside.chat.cited_files import changes_to_cited_files
from support.commands import run
from support.driving import bytes_on_disk
from support.prose import report
from support.remembered import HANDBOOK, OFFICE, contract, remember, update, write

LEAVE = "How many days of annual leave can I carry over?"
SIX = "Staff may carry over up to 6 days of annual leave into the next year."


def notice(days):
    return f"Either party may terminate this agreement on {days} days' written notice."


@pytest.fixture
def place(tmp_path):
    return tmp_path / "Office"


@pytest.fixture
def folder(helpers, client, script, place):
    script.context = 8192
    return remember(client.app, place)


@pytest.fixture
def ask(client, script):
    def ask(question, reply="Not stated.", chat=None):
        script.respond = lambda prompt: reply
        return client.ask(chat or client.app.chats.new(), question)

    return ask


def quoted(reply):
    return [(each.file, each.quote) for each in reply.basis.closest]


def test_a_new_chat_answers_from_the_folder_by_meaning(folder, ask, script):
    assert quoted(ask(LEAVE, SIX)) == [("Handbook.txt", SIX)]
    ask("where do I put my bike?")
    assert "locked shed" in script.prompts[-1]


def test_a_named_contract_stays_the_subject_until_another_is_named(folder, ask, script, client):
    chat = client.app.chats.new()
    assert ask("how is the oxlade contract paid?", chat=chat).basis.is_named
    reply = ask("how much notice is needed to terminate?", notice(90), chat)
    assert quoted(reply)[0][0] == "suppliers/scan0042.txt" and not reply.basis.warnings
    reply = ask("and the Tarnwick one?", notice(30), chat)
    assert quoted(reply)[0][0] == "suppliers/Tarnwick.txt"
    assert "how much notice" in script.prompts[-1] and "90 days" not in script.prompts[-1]
    assert quoted(ask(LEAVE, SIX, chat)) == [("Handbook.txt", SIX)]


def test_another_file_that_answers_differently_is_named(folder, ask):
    reply = ask("How much notice is needed to terminate the agreement?", notice(30))
    assert "scan0042" in reply.basis.warnings[0] and "90 days" in reply.basis.warnings[0]


def test_what_is_not_there_is_said_not_to_be(folder, ask, script):
    reply = ask("When does the Globex contract end?")
    assert (reply.basis.found, "Globex" in reply.text, script.prompts) == (False, True, [])
    reply = ask("do we get a pension?", "Staff get a pension of 9% of their salary.")
    assert reply.basis.found is False and "9%" not in reply.text


@pytest.mark.parametrize(
    "message",
    [
        "Write a thank-you letter for Priya",
        "How do I make an Excel spreadsheet?",
        "What is the capital of Peru?",
        "thanks!",
    ],
)
def test_ordinary_chat_goes_on_as_usual(folder, ask, script, message):
    assert ask(message, "Lima.").text == "Lima."
    assert '"""' not in script.prompts[-1]


def test_a_chat_with_files_of_its_own_or_with_folders_off_leaves_them_out(folder, ask, client):
    off, own = client.app.chats.new(), client.app.chats.new()
    client.session(off).set_folders(())
    client.attach(own, ("memo.txt", "The fire drill is on Monday."))
    assert not any(ask(LEAVE, SIX, chat).basis.found for chat in (off, own))
    client.session(own).set_folders([folder.key])
    assert ask(LEAVE, SIX, own).basis.found
    assert client.app.chats.open(off.id).chat.folders == ()


def test_the_latest_edition_answers_unless_an_older_is_asked_for(folder, ask, script, place):
    rule = "Homeworking policy\n\nStaff may work from home on {} days a week."
    write(place, {"Homeworking 2025.txt": rule.format(3), "Homeworking 2026.txt": rule.format(2)})
    reply = ask("how often can I work from home?", "Staff may work from home on 2 days a week.")
    assert "3 days" not in script.prompts[-1] and "2025.txt, was left out" in rendering.plain(reply)
    ask("how often could I work from home under the 2025 policy?")
    assert "3 days" in script.prompts[-1] and "2 days" not in script.prompts[-1]


def test_a_sheet_is_computed_over_and_a_summary_asks_for_the_file(folder, ask, place):
    rows = "".join(f"{team},{n * 10}\n" for n in range(1, 41) for team in ("Sales", "Legal"))
    write(place, {"travel.csv": f"Team,Amount\n{rows}"})
    assert "8,200" in ask("total amount for Legal in the travel spreadsheet").text
    assert ask("summarise the handbook").basis.deferred_request == "summarise the document"


@pytest.mark.parametrize("is_slow_to_list", [False, True])
def test_a_file_is_checked_before_it_is_cited(
    folder, ask, client, script, place, is_slow_to_list, monkeypatch
):
    app, chat = client.app, client.app.chats.new()
    [old] = ask(LEAVE, SIX, chat).basis.closest
    assert not changes_to_cited_files(chat.path(), app.remembered)
    if is_slow_to_list:
        monkeypatch.setattr(app.remembered, "check", lambda *given, **named: time.sleep(2))
    write(place, {"Handbook.txt": HANDBOOK.replace("6 days", "2 days")})
    assert "2 days" in ask(LEAVE, SIX.replace("6", "2")).basis.closest[0].quote
    assert "6 days" not in script.prompts[-1]
    assert "Handbook.txt" in changes_to_cited_files(chat.path(), app.remembered)
    viewed = app.page_renderer.document(old.document, [old]).result()
    assert (viewed.now.state, [part.text for part in viewed.document.parts]) == ("changed", [SIX])
    (place / "Handbook.txt").unlink()
    assert not ask(LEAVE, SIX).basis.found
    assert app.page_renderer.document(old.document, [old]).result().now.state == "gone"


def test_a_folder_out_of_reach_answers_under_a_warning(folder, ask, place):
    shutil.rmtree(place)
    reply = ask(LEAVE, SIX)
    assert reply.basis.found and "Office is out of reach" in reply.basis.warnings[0]


def test_a_forgotten_folder_leaves_no_bytes_in_the_index_the_chats_or_the_backups(
    helpers, client, ask, folders, place, tmp_path
):
    app, chat = client.app, client.app.chats.new()
    secret = HANDBOOK.replace("next year.", "next year, says Zanzibarquux.")
    folder = remember(app, place, OFFICE | {"Handbook.txt": secret})
    assert "Zanzibarquux" in ask(LEAVE, SIX, chat).basis.closest[0].quote
    app._store.maintain(app._store._rotate_backups).result()
    chat_archive.save_all(app, tmp_path / "all.zip")
    assert b"Oxlade" not in folders.store.read_bytes()
    assert b"Zanzibarquux" in bytes_on_disk(folders.home / "backups")
    app.forget_folder(folder)
    left = b"".join(bytes_on_disk(e) for e in folders.home.iterdir() if e.name != "models")
    left += b"".join(each.read_bytes() for each in folders.home.iterdir() if each.is_file())
    assert not any(word in left.lower() for word in (b"zanzibarquux", b"oxlade"))
    assert not list(folders.indexes.iterdir())
    assert "was forgotten" in rendering.plain(reply := app.chats.open(chat.id).path()[-1])
    assert reply.text == SIX


def test_many_attachments_are_narrowed_to_the_one_that_is_named(client, chat, ask, script):
    script.context = 8192
    suppliers = {"Tarnwick": 30, "Oxlade": 90, "Pellam": 7}
    client.attach(
        chat, *((f"{n}.txt", contract(n, "x", d) + report(2000, d)) for n, d in suppliers.items())
    )
    reply = ask("In the Oxlade contract, how much notice terminates it?", notice(90), chat)
    assert {each.file for each in rendering.sources_of(reply)} == {"Oxlade.txt"}
    assert "30 days" not in script.prompts[-1]
    assert [each.name for each in ask("how is it paid?", chat=chat).basis.files] == ["Oxlade.txt"]


@pytest.mark.parametrize(
    "asked", ["how much notice does Oxlade need?", "notice to end the Oxlade contract?"]
)
def test_a_later_file_that_changes_the_answer_is_quoted(folder, ask, place, asked):
    varied = "From 1 May the notice to terminate the agreement with Oxlade Ltd rises to 120 days."
    write(place, {"letter.txt": f"Variation letter\n\n{varied}"})
    assert f"letter.txt may have changed this: “{varied}”" in ask(asked, notice(90)).basis.warnings


def test_an_answer_from_a_file_that_is_called_old_says_so(folder, ask, place):
    write(place, {"Parking (superseded).txt": "Parking rules\n\nVisitors may park in bay 14."})
    reply = ask("where may our visitors park?", "Visitors may park in bay 14.")
    assert "Parking (superseded).txt may be out of date" in reply.basis.warnings[0]


def test_a_sum_with_its_own_figures_is_not_looked_up(folder, ask):
    reply = ask("The notice fee is £90 and goes up 5%. What is it then?", "It is higher.")
    assert (reply.text, reply.basis) == ("It is higher.", None)


def test_a_follow_up_that_names_a_year_goes_to_that_edition(folder, ask, client, script, place):
    rule, chat = "Travel policy\n\nMileage is paid at {}p a mile.", client.app.chats.new()
    write(place, {"Old/Travel 2024.txt": rule.format(40), "Travel 2026.txt": rule.format(47)})
    ask("what is our mileage rate?", "Mileage is paid at 47p a mile.", chat)
    ask("and what was it in 2024", chat=chat)
    assert "mileage rate" in script.prompts[-1]
    assert "40p" in script.prompts[-1] and "47p" not in script.prompts[-1]


def test_a_file_that_could_not_be_read_is_named_where_it_may_have_the_answer(folder, ask, place):
    write(place, {"Lift maintenance contract.docx": b"PK\x03\x04\0"})
    assert "is damaged" in ask("what notice is in our lift maintenance contract?").basis.warnings[0]


def test_every_copy_is_checked_where_the_folder_is_too_slow_to_list(
    folder, ask, client, script, place, monkeypatch
):
    write(place, {"copies/Handbook.txt": HANDBOOK})
    update(client.app, folder)
    monkeypatch.setattr(client.app.remembered, "check", lambda *given, **named: time.sleep(2))
    for name, days in (("Handbook.txt", "2 days"), ("copies/Handbook.txt", "3 days")):
        write(place, {name: HANDBOOK.replace("6 days", days)})
    ask(LEAVE)
    assert "6 days" not in script.prompts[-1]


def test_a_folder_that_a_command_has_forgotten_is_passed_over(folder, ask):
    run("folders", "remove", folder.name)
    assert "No document has been given" in ask("what does our leave policy say?").text


def test_a_month_or_a_party_that_the_quoted_file_lacks_is_warned_of(folder, ask):
    reply = ask("how much notice did oxlade need in august?", notice(90))
    assert "does not mention August" in " ".join(reply.basis.warnings)
    reply = ask("how much notice to terminate with pinnacle?", notice(30))
    assert "“pinnacle”" in " ".join(reply.basis.warnings)
