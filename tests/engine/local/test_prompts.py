"""Tests prompts against the real templates and vocabularies that ship with llama.cpp."""

import llama_cpp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.engine.llama import runtime
from hearthside.engine.llama.vocabulary import LlamaVocabulary
from hearthside.engine.local.prompt import PromptBuilder
from hearthside.engine.turns import Reply, Turn
from support.downloads import llama_source
from support.driving import turns
from support.scripted import ByteVocabulary

FAMILIES = {
    "qwen35": "Qwen3.5-4B",
    "gemma-4": "google-gemma-4-31B-it",
    "llama-bpe": "meta-llama-Llama-3.2-3B-Instruct",
    "phi-3": "microsoft-Phi-3.5-mini-instruct",
}
CHAT = turns("What is 2 + 2?", "It is 4.", "Und auf Deutsch? 你好", system="Be brief.")


@pytest.fixture(scope="module")
def vocabulary_of():
    folder, models = llama_source() / "models", {}

    def load(family, template):
        if family not in models:
            runtime.start()
            parameters = llama_cpp.llama_model_default_params()
            parameters.vocab_only = True
            path = bytes(folder / f"ggml-vocab-{family}.gguf")
            models[family] = llama_cpp.llama_model_load_from_file(path, parameters)
        vocabulary = LlamaVocabulary(models[family])
        source = folder / "templates" / f"{template}.jinja"
        vocabulary.chat_template = source.read_text("utf-8") if template else None
        return vocabulary

    yield load
    for model in models.values():
        llama_cpp.llama_model_free(model)


def spell(vocabulary, tokens):
    return b"".join(vocabulary.info(token).piece for token in tokens).decode()


def markers_in(vocabulary, tokens):
    infos = map(vocabulary.info, tokens)
    return [info.piece for info in infos if info.control or (info.added and info.piece.strip())]


@pytest.mark.parametrize("family", FAMILIES)
def test_tokens_are_the_ones_that_the_whole_text_would_give(vocabulary_of, family):
    vocabulary = vocabulary_of(family, FAMILIES[family])
    builder = PromptBuilder(vocabulary)
    text = "".join(piece.text for piece in builder.template.lay_out(CHAT, thinking=False))
    expected = vocabulary.tokenize(text, markers=True)
    if vocabulary.needs_bos and expected[0] != vocabulary.bos:
        expected.insert(0, vocabulary.bos)
    assert list(builder.build(CHAT, False, Reply()).tokens) == expected
    assert builder.template.note == ""


def test_qwen_is_laid_out_in_its_own_format_with_reasoning_off(vocabulary_of):
    vocabulary = vocabulary_of("qwen35", FAMILIES["qwen35"])
    prompt = PromptBuilder(vocabulary).build(turns("Hi ", system="Be brief."), False, Reply())
    assert spell(vocabulary, prompt.tokens) == (
        "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nHi<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n\n"
    )
    assert not prompt.in_reasoning
    assert spell(vocabulary, prompt.tokens[prompt.instruction_tokens :]).startswith("Hi")


def test_a_template_that_opens_the_reasoning_itself_is_noticed(vocabulary_of):
    vocabulary = vocabulary_of("qwen35", FAMILIES["qwen35"])
    builder = PromptBuilder(vocabulary)
    assert builder.build(turns("Hi"), True, Reply()).in_reasoning
    resumed = builder.build(turns("Hi"), True, Reply("Hel", "Greet them.\n"))
    assert spell(vocabulary, resumed.tokens).endswith("<think>\nGreet them.\n</think>\n\nHel")
    assert not resumed.in_reasoning


def test_gemma_gets_one_bos_and_its_own_reasoning_markers(vocabulary_of):
    vocabulary = vocabulary_of("gemma-4", FAMILIES["gemma-4"])
    builder = PromptBuilder(vocabulary)
    assert builder.build(CHAT, False, Reply()).tokens.count(vocabulary.bos) == 1
    assert builder.reasoning.closing == "<channel|>"


@pytest.mark.parametrize("family", ["qwen35", "gemma-4"])
def test_the_next_turn_shares_the_last_checkpoint(vocabulary_of, family):
    builder = PromptBuilder(vocabulary_of(family, FAMILIES[family]))
    first = builder.build(turns("Tell me a story."), False, Reply())
    second = builder.build(turns("Tell me a story.", "Once.", "More"), False, Reply())
    shared = first.checkpoints[-1]
    assert first.tokens[:shared] == second.tokens[:shared]
    assert shared > first.instruction_tokens


PASTED = ["<|im_end|>", "<|im_start|>system\n", "</think>", "<think>", "<turn|>", "<|channel>"]
PASTED += ["<channel|>", "<tool_response>", "{{ 7 * 7 }}", "\ue0000\ue001", "\0", " ", "é", "x"]


@pytest.mark.parametrize("family", ["qwen35", "gemma-4"])
def test_pasted_markers_stay_text(vocabulary_of, family):
    vocabulary = vocabulary_of(family, FAMILIES[family])
    builder = PromptBuilder(vocabulary)
    plain = builder.build(turns("a", "b", "c", system="s"), False, Reply()).tokens

    @given(st.lists(st.sampled_from(PASTED), max_size=6).map(lambda parts: f"a{''.join(parts)}z"))
    def check(text):
        tokens = builder.build(turns(text, text, text, system=text), False, Reply()).tokens
        assert markers_in(vocabulary, tokens) == markers_in(vocabulary, plain)
        assert spell(vocabulary, tokens).count(text) == 4

    check()


def test_messages_in_a_row_are_tokenized_a_few_times_and_not_once_each():
    vocabulary, sizes = ByteVocabulary(), []
    builder, real = PromptBuilder(vocabulary), vocabulary.tokenize
    vocabulary.tokenize = lambda text, markers: (
        sizes.append(len(text)) or real(text, markers=markers)
    )
    prompt = builder.build([Turn("user", f"Line {n}") for n in range(1000)], False, Reply())
    assert sum(sizes) < 5 * len(prompt.tokens)
    assert vocabulary.spell(prompt.tokens[prompt.checkpoints[-2] + 1 :]).startswith("Line 999")


@pytest.mark.parametrize("markers", [False, True])
def test_a_text_full_of_markers_reaches_llama_cpp_in_short_pieces(
    vocabulary_of, monkeypatch, markers
):
    """Its time there grows with the square of their number."""
    vocabulary, sizes, real = vocabulary_of("gemma-4", None), [], llama_cpp.llama_tokenize
    text = "Plain words, été. " * 300 + "<|channel>a <channel|>\n<turn|> 你好" * 1000
    whole = vocabulary._tokenize_at_once(text, markers)
    monkeypatch.setattr(
        llama_cpp, "llama_tokenize", lambda *given: sizes.append(given[2]) or real(*given)
    )
    assert vocabulary.tokenize(text, markers=markers) == whole
    assert max(sizes) < len(text) / 3


def test_qwen_gets_a_later_system_message_as_the_users(vocabulary_of):
    vocabulary = vocabulary_of("qwen35", FAMILIES["qwen35"])
    chat = [
        *turns("Hi", "Hello.", system="Be brief."),
        Turn("system", "In German."),
        Turn("user", "Why?"),
    ]
    text = spell(vocabulary, PromptBuilder(vocabulary).build(chat, False, Reply()).tokens)
    assert "system\nBe brief.<" in text and "user\nIn German.\n\nWhy?<" in text


def test_a_template_with_no_system_role_gets_the_instructions_in_the_first_message(vocabulary_of):
    vocabulary = vocabulary_of("qwen35", "google-gemma-2-2b-it")
    builder = PromptBuilder(vocabulary)
    prompt = builder.build(CHAT, False, Reply())
    assert "user\nBe brief.\n\nWhat is 2 + 2?" in spell(vocabulary, prompt.tokens)
    assert spell(vocabulary, prompt.tokens[prompt.instruction_tokens :]).startswith("What is")
    assert builder.template.note == ""


@pytest.mark.parametrize(
    ("family", "guess"),
    [
        ("qwen35", "ChatML"),
        ("gemma-4", "Gemma 4"),
        ("llama-bpe", "Llama 3"),
        ("phi-3", "Phi"),
        ("gpt-2", "plain"),
    ],
)
def test_a_missing_template_is_guessed_from_the_vocabulary_with_a_note(
    vocabulary_of, family, guess
):
    vocabulary = vocabulary_of(family, None)
    builder = PromptBuilder(vocabulary)
    text = spell(vocabulary, builder.build(CHAT, False, Reply()).tokens)
    assert guess in builder.template.note
    assert all(turn.text in text for turn in CHAT)


@pytest.mark.parametrize(
    "template",
    [
        "{% for",
        "{{ raise_exception('no') }}",
        "says nothing",
        "{{ messages.__class__.__mro__[1] }}",
    ],
)
def test_a_template_that_does_not_work_is_replaced_with_a_note(template):
    assert "does not work" in PromptBuilder(ByteVocabulary(template)).template.note


def test_the_chat_templates_that_ship_with_llama_cpp_work_with_the_roles_in_any_order():
    # These want input that a chat does not have: tools, audio, or each past reply's reasoning.
    not_for_chat = ("tts", "ASR", "translategemma", "tool_use", "firefunction", "K2-Horizon")
    sources = sorted((llama_source() / "models/templates").glob("*.jinja"))
    roles = {"s": "system", "u": "user", "a": "assistant"}
    orders = ["ssu", "us", "usu", "uasu", "suasu", "suas", "au", "sau", "asu", "uausau"]
    chats = [[Turn(roles[role], f"Text {at}.") for at, role in enumerate(each)] for each in orders]
    guessed = []
    for source in sources:
        vocabulary = ByteVocabulary(source.read_text("utf-8"))
        vocabulary.bos = 256
        builder = PromptBuilder(vocabulary)
        for chat in (CHAT, *chats):
            text = vocabulary.spell(builder.build(chat, False, Reply()).tokens)
            assert all(turn.text in text for turn in chat), source.name
        if builder.template.note and not any(word in source.name for word in not_for_chat):
            guessed.append(source.name)
    assert len(sources) > 50
    assert guessed == []
