"""What a user does with an earlier release, and must find again after the upgrade.

`hearthside` runs a command of whichever version is installed, and returns its JSON.
"""

from hearthside import __version__
from support import sample_documents
from support.releases import is_within

GREEDY = ("--temperature", "0", "--max-tokens", "30")
QUESTION = ("ask", "What is the capital of France?", *GREEDY)


def write_lease(folder):
    pages = ("The rent is 900 euros a month.", "The landlord repairs the roof.")
    (lease := folder / "Mietvertrag, 合同.pdf").write_bytes(sample_documents.pdf(*pages))
    return lease


def use_it(hearthside, model, lease):
    """Adds a model, chats, summarizes and proofreads. Returns the models and the chats."""
    assert hearthside("doctor")["version"] != __version__
    added = hearthside("models", "add", model)
    hearthside(*QUESTION, "--system", "Be brief.")
    hearthside("summarize", lease, *GREEDY)
    hearthside("rewrite", "proofread", lease)
    chats = [hearthside("chats", "show", each["id"]) for each in hearthside("chats", "list")]
    return [added["id"]], chats


def check_that_all_is_kept(hearthside, models, chats):
    report = hearthside("doctor", "--self-test")
    assert (report["version"], report["problems"]) == (__version__, [])
    assert report["models"] == models
    assert [each["id"] for each in hearthside("chats", "list")] == [each["id"] for each in chats]
    for chat in chats:
        assert is_within(chat, hearthside("chats", "show", chat["id"]))
    _, summary, talk = chats
    answer = hearthside("ask", "How much is the rent?", "--chat", summary["id"], *GREEDY)
    assert any("900 euros" in source["quote"] for source in answer["sources"])
    assert "Rome" in hearthside("ask", "And of Italy?", "--chat", talk["id"], *GREEDY)["text"]
