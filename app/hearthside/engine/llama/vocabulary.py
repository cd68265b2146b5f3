"""A GGUF model's tokenizer."""

import ctypes

import llama_cpp as llama

from hearthside.engine.backend import TokenInfo


class LlamaVocabulary:
    """Implements `Vocabulary` with llama.cpp."""

    def __init__(self, model: llama.llama_model_p) -> None:
        handle = llama.llama_model_get_vocab(model)
        assert handle is not None
        self.handle = handle
        self._known: dict[int, TokenInfo] = {}
        template = llama.llama_model_chat_template(model, None)
        self.chat_template = template.decode(errors="replace") if template else None
        self.size = llama.llama_vocab_n_tokens(handle)
        self.bos = _token_or_none(llama.llama_vocab_bos(handle))
        self.eos = _token_or_none(llama.llama_vocab_eos(handle))
        self.needs_bos = llama.llama_vocab_get_add_bos(handle)

    def tokenize(self, text: str, *, markers: bool) -> list[int]:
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
