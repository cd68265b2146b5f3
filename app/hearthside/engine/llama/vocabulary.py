"""A GGUF model's tokenizer."""

import ctypes
from itertools import chain, pairwise

import llama_cpp as llama

from hearthside.engine.backend import TokenInfo

# In characters.
_WINDOW = 4096
_SPECIAL = llama.LLAMA_TOKEN_ATTR_CONTROL | llama.LLAMA_TOKEN_ATTR_USER_DEFINED


class LlamaVocabulary:
    """Implements `Vocabulary` with llama.cpp."""

    def __init__(self, model: llama.llama_model_p) -> None:
        handle = llama.llama_model_get_vocab(model)
        assert handle is not None
        self.handle = handle
        self._known: dict[int, TokenInfo] = {}
        self._special: dict[int, bool] = {}
        template = llama.llama_model_chat_template(model, None)
        self.chat_template = template.decode(errors="replace") if template else None
        self.size = llama.llama_vocab_n_tokens(handle)
        self.bos = _token_or_none(llama.llama_vocab_bos(handle))
        self.eos = _token_or_none(llama.llama_vocab_eos(handle))
        self.needs_bos = llama.llama_vocab_get_add_bos(handle)

    def tokenize(self, text: str, *, markers: bool) -> list[int]:
        if len(text) <= 2 * _WINDOW:
            return self._tokenize_at_once(text, markers)
        # llama.cpp's time grows with the square of the special tokens that it finds in a text. It
        # tokenizes what is between them separately, so a cut in front of one changes nothing.
        found = (self._special_token_in(text, at, markers) for at in range(0, len(text), _WINDOW))
        cuts = sorted({0, *found, len(text)})
        pieces = (self._tokenize_at_once(text[start:end], markers) for start, end in pairwise(cuts))
        return list(chain.from_iterable(pieces))

    def _special_token_in(self, text: str, start: int, markers: bool) -> int:
        """Return the offset of a special token in the window from `start`, or 0 if it has none."""
        window = text[start : start + _WINDOW]
        special = filter(self._is_special, set(self._tokenize_at_once(window, markers)))
        # The longest, since that is what llama.cpp looks for first.
        spellings = (self.info(token).piece.decode(errors="replace") for token in special)
        longest = max((each for each in spellings if each in window), key=len, default="")
        return start + window.index(longest) if longest else 0

    def _is_special(self, token: int) -> bool:
        if token not in self._special:
            self._special[token] = bool(llama.llama_vocab_get_attr(self.handle, token) & _SPECIAL)
        return self._special[token]

    def _tokenize_at_once(self, text: str, markers: bool) -> list[int]:
        data = text.encode(errors="replace")
        room = len(data) + 8
        while True:
            tokens = (llama.llama_token * room)()
            count = llama.llama_tokenize(self.handle, data, len(data), tokens, room, False, markers)
            if count >= 0:
                return list(tokens[:count])
            room = -count

    def info(self, token: int) -> TokenInfo:
        # Cached, because each native call has to win the GIL back from the window's thread.
        if token not in self._known:
            kind = llama.llama_vocab_get_attr(self.handle, token)
            self._known[token] = TokenInfo(
                piece=self._piece(token),
                ends_reply=llama.llama_vocab_is_eog(self.handle, token),
                control=bool(kind & llama.LLAMA_TOKEN_ATTR_CONTROL),
                added=bool(kind & llama.LLAMA_TOKEN_ATTR_USER_DEFINED),
                strips_left=bool(kind & llama.LLAMA_TOKEN_ATTR_LSTRIP),
                strips_right=bool(kind & llama.LLAMA_TOKEN_ATTR_RSTRIP),
            )
        return self._known[token]

    def suppressed(self) -> list[int]:
        """List the tokens that the maker says must never be written, such as image placeholders."""
        count = ctypes.c_int32()
        tokens = llama.llama_vocab_get_suppress_tokens(self.handle, ctypes.pointer(count))
        return list(tokens[: count.value]) if tokens else []

    def _piece(self, token: int) -> bytes:
        room = 64
        while True:
            buffer = ctypes.create_string_buffer(room)
            length = llama.llama_token_to_piece(self.handle, token, buffer, room, 0, True)
            if length >= 0:
                return buffer.raw[:length]
            room = -length


def _token_or_none(token: int) -> int | None:
    return token if token >= 0 else None
