"""Turns a conversation into tokens.

Only the template's markers become control tokens: whatever a message holds stays plain text.
"""

from collections import OrderedDict
from collections.abc import Sequence
from functools import lru_cache

from hearthside.engine.backend import Vocabulary
from hearthside.engine.local.template import ChatTemplate, Piece
from hearthside.engine.reply_parser import reasoning_markers
from hearthside.engine.turns import Prompt, Reply, Turn

_REMEMBERED_TOKENS = 200_000


class _RecentTexts:
    """Caches texts' tokens, dropping the least recently used when there are too many tokens."""

    def __init__(self) -> None:
        self._tokens: OrderedDict[str, tuple[int, ...]] = OrderedDict()
        self._size = 0

    def get(self, text: str) -> tuple[int, ...] | None:
        if text in self._tokens:
            self._tokens.move_to_end(text)
        return self._tokens.get(text)

    def put(self, text: str, tokens: tuple[int, ...]) -> tuple[int, ...]:
        self._size += len(tokens) - len(self._tokens.pop(text, ()))
        self._tokens[text] = tokens
        while self._size > _REMEMBERED_TOKENS:
            self._size -= len(self._tokens.popitem(last=False)[1])
        return tokens


class PromptBuilder:
    """Builds prompts with one model's chat template and tokenizer."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.template = ChatTemplate(vocabulary)
        self.reasoning = reasoning_markers(self.template.source)
        spelled = self.template.source + self.reasoning.opening + self.reasoning.closing
        self._markers = set(filter(self._is_marker, vocabulary.tokenize(spelled, markers=True)))
        self.reasoning_end = vocabulary.tokenize(
            f"\n{self.reasoning.closing}{self.reasoning.gap}", markers=True
        )
        self._remembered = _RecentTexts()
        # Cached, because the context gauge builds a prompt at each keystroke, and only the message
        # being typed has changed.
        self._tokenized = _RecentTexts()
        self._split = lru_cache(maxsize=256)(self._split_at_markers)

    def count(self, text: str) -> int:
        return len(self._plain(text))

    def build(self, turns: Sequence[Turn], thinking: bool, begun: Reply) -> Prompt:
        pieces = self.template.lay_out(turns, thinking)
        opened = pieces[-1].text.rstrip().endswith(self.reasoning.opening)
        joined = _TokenJoiner(self)
        # Finding a position tokenizes all the text since the last marker, so few are asked for.
        from_user = [at for at, piece in enumerate(pieces) if piece.source == "user"]
        user_starts = []
        for at, piece in enumerate(pieces[:-1]):
            if at in (from_user[0], from_user[-1]):
                user_starts.append(joined.position())
            joined.add(piece)
        # A template may lay this reply out differently once it is history (without its reasoning),
        # so the last point that the next turn is sure to share is the end of the user's text.
        last_shared = joined.position()
        for piece in [pieces[-1], *self._reply_so_far(begun, opened)]:
            joined.add(piece)
        tail_text, tail_length = joined.finish()
        bos = self._vocabulary.bos
        lead = [bos] if bos is not None and self._vocabulary.needs_bos else []
        if joined.tokens[:1] == lead:
            lead = []
        # Checkpoints are one token short of each boundary, because the text on its two sides may
        # merge into one token.
        boundaries = {*user_starts, last_shared}
        return Prompt(
            tokens=(*lead, *joined.tokens),
            instruction_tokens=len(lead) + user_starts[0],
            checkpoints=tuple(sorted(len(lead) + at - 1 for at in boundaries if at > 1)),
            question_end=len(lead) + last_shared,
            begun=begun,
            in_reasoning=(opened or bool(begun.reasoning)) and not begun.answer,
            tail_text=tail_text,
            tail_length=tail_length,
        )

    def remember(self, text: str, tokens: Sequence[int]) -> None:
        """Give this text these tokens from now on, whatever the tokenizer says."""
        self._remembered.put(text, tuple(tokens))

    def text_tokens(self, text: str) -> tuple[int, ...]:
        """Tokenize plain text, or return the tokens that were remembered for it."""
        return self._remembered.get(text) or self._plain(text)

    def template_parts(self, text: str) -> tuple[str | int, ...]:
        """Split the template's own text into plain strings and marker tokens."""
        return self._split(text)

    def _reply_so_far(self, begun: Reply, opened: bool) -> list[Piece]:
        pieces = []
        if begun.reasoning:
            if not opened:
                pieces.append(Piece(self.reasoning.opening + "\n"))
            pieces.append(Piece(begun.reasoning, "assistant"))
        if begun.answer:
            if opened or begun.reasoning:
                pieces.append(Piece(self.reasoning.closing + self.reasoning.gap))
            pieces.append(Piece(begun.answer, "assistant"))
        return pieces

    def _is_marker(self, token: int) -> bool:
        info = self._vocabulary.info(token)
        return info.control or (info.added and bool(info.piece.strip()))

    def _split_at_markers(self, text: str) -> tuple[str | int, ...]:
        parts: list[str | int] = []
        for token in filter(self._is_marker, self._vocabulary.tokenize(text, markers=True)):
            info = self._vocabulary.info(token)
            before, found, after = text.partition(info.piece.decode(errors="replace"))
            if found:
                parts += [before.rstrip() if info.strips_left else before, token]
                text = after.lstrip() if info.strips_right else after
        return (*parts, text)

    def _plain(self, text: str) -> tuple[int, ...]:
        known = self._tokenized.get(text)
        return self._tokenized.put(text, self._tokenize_plain(text)) if known is None else known

    def _tokenize_plain(self, text: str) -> tuple[int, ...]:
        tokens = self._vocabulary.tokenize(text, markers=False)
        # llama.cpp matches some markers, such as <think>, even in plain text. Spell those out.
        spelled = {token: self._spelled_out(token) for token in self._markers.intersection(tokens)}
        if not spelled:
            return tuple(tokens)
        return tuple(each for token in tokens for each in spelled.get(token, (token,)))

    def _spelled_out(self, marker: int) -> list[int]:
        text = self._vocabulary.info(marker).piece.decode(errors="replace")
        tokenize = self._vocabulary.tokenize
        return tokenize(text[:1], markers=False) + tokenize(text[1:], markers=False)


class _TokenJoiner:
    """Joins all the text between two markers before tokenizing it, as in the model's training."""

    def __init__(self, builder: PromptBuilder) -> None:
        self._builder = builder
        self._texts: list[str] = []
        self.tokens: list[int] = []

    def position(self) -> int:
        return len(self.tokens) + len(self._builder.text_tokens("".join(self._texts)))

    def add(self, piece: Piece) -> None:
        if piece.source != "template":
            self._texts.append(piece.text)
            return
        for part in self._builder.template_parts(piece.text):
            if isinstance(part, str):
                self._texts.append(part)
            else:
                self.finish()
                self.tokens.append(part)

    def finish(self) -> tuple[str, int]:
        text = "".join(self._texts)
        self._texts = []
        tokens = self._builder.text_tokens(text)
        self.tokens += tokens
        return text, len(tokens)
