"""The real Ollama as an office server. Its models are made from files that are already here."""

import os
import shutil
import sys
import time
from contextlib import closing

import gguf
import numpy as np
import pytest

from benchmarks import peers
from hearthside.chat.events import DecodeProgress
from hearthside.common.errors import ServerError, TooLargeError
from hearthside.config.policy import Policy
from hearthside.features.summary.task import Summary
from hearthside.runtime import office_server
from hearthside.runtime.events import Failed, ModelReady
from support.prose import report
from support.sample_texts import PAGES, RENT

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("micromamba"),
    reason="Ollama comes from conda-forge, and is started as on Unix",
)

# Small, so that a test fills it in a second or two.
CONTEXT = 512
MODELS = ("meaning", "smol", "dense", "thinker", "peer")
CAPITAL = "What is the capital of France?"
# Opens the reasoning for the model, as Qwen's templates do, unless that is switched off.
THINKING_TEMPLATE = """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
{{ if .Think }}Let me think step by step. <think>
{{ end }}"""


def started(model, home, version="0.24.0", context=CONTEXT):
    variables = {"OLLAMA_CONTEXT_LENGTH": str(context or ""), "OLLAMA_NUM_PARALLEL": "1"}
    ollama = peers.Ollama(model, home, version, **variables).start()
    ollama.root = f"http://127.0.0.1:{ollama.port}"
    return closing(ollama)


def write_embedding_model(path):
    writer = gguf.GGUFWriter(path, "bert")
    writer.add_block_count(1)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_tensor("token_embd.weight", np.zeros((4, 32), np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@pytest.fixture(scope="module")
def ollama(smollm2_135m, tiny_model, tmp_path_factory):
    home = tmp_path_factory.mktemp("ollama")
    with started(smollm2_135m.path, home) as ollama:
        # One thread, since Ollama's spin for each other, and crawl on a busy computer.
        smol = "FROM peer\nPARAMETER num_thread 1\n"
        ollama.create("thinker", f'{smol}TEMPLATE """{THINKING_TEMPLATE}"""\n')
        # Each byte is a token to it, so our estimate is a quarter of the truth.
        ollama.create("dense", f"FROM {tiny_model}\nPARAMETER num_thread 1\n")
        ollama.create("smol", smol)
        ollama.create("meaning", f"FROM {write_embedding_model(home / 'meaning.gguf')}\n")
        # It lists the newest first, to the second.
        for age, name in enumerate(MODELS):
            (manifest,) = home.glob(f"ollama/manifests/*/*/{name}/latest")
            os.utime(manifest, (time.time() - 60 * age,) * 2)
        yield ollama


@pytest.fixture(scope="module")
def old_ollama(tiny_model, tmp_path_factory):
    """This version neither tells its context size nor can be made to refuse."""
    with started(tiny_model, tmp_path_factory.mktemp("ollama"), "0.9.6", 2048) as ollama:
        ollama.create("dense", "FROM peer\nPARAMETER num_thread 1\n")
        yield ollama


def words_sent(client, chat, reply):
    """Counts the words that Hearthside says the model was given."""
    path = client.session(chat).conversation.path()[:-1]
    first = next((at for at, each in enumerate(path) if each.id == reply.memory_from), 0)
    return sum(len(each.text.split()) for each in path[first:])


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/api", "/api/chat"])
def test_any_of_its_addresses_lists_the_models_for_chat(ollama, ending):
    assert ollama.run("list").split()[4] == b"meaning:latest"
    contact = office_server.contact(ollama.root + ending, "", Policy())
    assert contact.address == f"{ollama.root}/v1"
    assert contact.models == tuple(f"{name}:latest" for name in MODELS[1:])


def test_with_no_model_named_the_first_for_chat_is_loaded_and_answers(ollama, connect):
    ollama.run("stop", "smol")
    client = connect(ollama.root, temperature=0.0, max_tokens=12)
    reply = client.ask(client.app.chats.new(), CAPITAL)
    assert "Paris" in reply.text and reply.stats.context_size == CONTEXT
    with pytest.raises(ServerError, match="not a chat model"):
        connect(ollama.root, "meaning").ask(client.app.chats.new(), CAPITAL)


def test_the_usual_context_and_a_models_own_are_learned(smollm2_135m, tmp_path, connect):
    with started(smollm2_135m.path, tmp_path, context=None) as ollama:
        ollama.create("roomy", "FROM peer\nPARAMETER num_ctx 6000\n")
        found = {}
        for name in ("peer:latest", "roomy:latest"):
            client = connect(ollama.root, name, context=8192)
            found[name] = client.wait_for(ModelReady, client.load()).info
    assert [info.context_size for info in found.values()] == [4096, 6000]
    assert "holds 4,096 tokens at most" in found["peer:latest"].notes[0]


def test_the_context_is_learned_when_the_weights_run_under_another_name(ollama, connect):
    for name in ("smol:latest", "thinker:latest"):
        client = connect(ollama.root, name)
        assert client.wait_for(ModelReady, client.load()).info.context_size == CONTEXT
    assert b"thinker" not in ollama.run("ps")


def test_a_long_chat_loses_only_the_turns_that_it_says(ollama, connect):
    client = connect(ollama.root, "smol:latest", max_tokens=4)
    chat = client.app.chats.new()
    for word in ("red ", "blue ", "green ", "white "):
        reply = client.ask(chat, word * 150)
        assert words_sent(client, chat, reply) < reply.stats.prompt_tokens
    assert reply.memory_from and reply.stats.context_size == CONTEXT


def test_text_with_more_tokens_than_estimated_is_refused_and_never_cut(ollama, connect):
    client = connect(ollama.root, "dense:latest", max_tokens=4)
    with pytest.raises(TooLargeError):
        client.ask(client.app.chats.new(), "word " * 120)


def test_a_reply_stops_at_the_end_of_the_context(ollama, connect):
    client = connect(ollama.root, "dense:latest", max_tokens=300, temperature=1.0)
    reply = client.ask(client.app.chats.new(), "word " * 85)
    assert reply.finish == "length" and CONTEXT - 2 <= reply.stats.context_used <= CONTEXT + 1


def test_a_reply_that_ollama_ends_for_repeating_is_not_a_lost_connection(ollama, connect):
    client = connect(ollama.root, "dense:latest", max_tokens=300, temperature=0.0)
    assert client.ask(client.app.chats.new(), "o" * 100).finish == "looping"


def test_a_question_on_a_long_document_is_answered_from_its_passage(ollama, connect):
    client = connect(ollama.root, "smol:latest", max_tokens=30)
    chat = client.app.chats.new()
    client.attach(chat, ("lease.txt", f"{report(200)}\n\n{RENT}\n\n{report(500, seed=2)}"))
    reply = client.ask(chat, "How much rent must the tenant pay?")
    assert "1,200" in reply.text and not reply.basis.read_whole
    assert reply.stats.context_used < CONTEXT


def test_a_summary_reads_a_document_larger_than_the_context(ollama, connect):
    client = connect(ollama.root, "smol:latest", max_tokens=16)
    weeks = (f"Week {number}. {page}" for number in range(5) for page in PAGES)
    reply = client.summarize(("report.txt", "\n\n".join(weeks)))
    assert reply.finish == "stop" and reply.task.words_read == reply.task.words > 450
    assert reply.task.points and reply.stats.prompt_tokens > CONTEXT


def test_a_summary_whose_sections_are_refused_says_so_and_resumes_with_less(ollama, connect):
    client = connect(ollama.root, "dense:latest", max_tokens=8)
    chat = client.app.chats.new()
    client.attach(chat, ("report.txt", report(200)))
    ending = client.end_of(client.send(chat, "", task=Summary()))
    assert "less will be sent" in str(ending.error)
    for _ in range(4):
        if isinstance(ending, Failed):
            ending = client.end_of(client.resume(chat, ending.message))
    assert ending.message.finish == "stop" and ending.message.task.words_read >= 200


def test_a_model_that_can_reason_does_so_only_when_asked(ollama, connect):
    client = connect(ollama.root, "thinker:latest", temperature=0.0, max_tokens=12)
    plain = client.ask(client.app.chats.new(), CAPITAL)
    assert "Paris" in plain.text and not plain.reasoning
    client = connect(ollama.root, "thinker:latest", reasoning=True)
    assert client.ask(client.app.chats.new(), CAPITAL).reasoning
    # The switch is for all models, and Ollama refuses it for one that cannot reason.
    assert "Paris" in connect(ollama.root, "smol:latest").ask(client.app.chats.new(), CAPITAL).text


def test_proofreading_spends_nothing_on_reasoning(ollama, connect):
    client = connect(ollama.root, "thinker:latest", reasoning=True)
    reply = client.ask(client.app.chats.new(), "Proofread: We received your letter yesterday.")
    assert [(piece.after, piece.fault) for piece in reply.task.pieces] == [
        ("We received your letter yesterday.", "")
    ]


def test_stop_frees_the_server_for_the_next_question(ollama, connect):
    # It never ends a reply, and has room to go on for far longer than the test may take.
    ollama.create("endless", "FROM dense\nPARAMETER num_ctx 4096\n")
    client = connect(ollama.root, "endless:latest", max_tokens=4000, temperature=1.0)
    job = client.send(client.app.chats.new(), "Go")
    client.wait_for(DecodeProgress, job)
    job.cancel()
    stopped = client.end_of(job).message
    assert stopped.finish == "cancelled" and 0 < stopped.stats.output_tokens < 4000
    # Ollama unloads a model only when no request is using it.
    ollama.run("stop", "endless")
    client.wait_until(lambda: b"endless" not in ollama.run("ps"))
    ollama.run("rm", "endless")


def test_an_old_version_that_drops_messages_is_caught_and_sent_less(old_ollama, connect):
    client = connect(old_ollama.root, "dense:latest", max_tokens=4)
    chat = client.app.chats.new()
    for letter in "abc":
        assert not client.ask(chat, f"{letter} " * 280).memory_from
    caught = client.end_of(client.send(chat, "d " * 280))
    assert isinstance(caught, Failed) and "skipped part of the text" in str(caught.error)
    reply = client.end_of(client.try_again(chat, caught.message)).message
    assert reply.memory_from and reply.stats.context_size <= 2048
    assert 2 * words_sent(client, chat, reply) < reply.stats.prompt_tokens
