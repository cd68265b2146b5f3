"""Runs Whisper through CTranslate2, and gives each piece of its text a time and a probability."""

import codecs
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import ctranslate2
import gguf
import numpy as np
from gguf.vocab import bytes_to_unicode

from hearthside.documents.speech.sound import SAMPLE_RATE
from hearthside.documents.speech.spectrogram import log_mel
from hearthside.documents.speech.windows import Window

_BEAMS = 5
_STEP_S = 0.02
_SPECTROGRAM_FRAMES_A_SECOND = 100
# A window is taken to be in the usual language so far, unless another is this much likelier.
_CHANGE_OF_LANGUAGE = 10
# If no language is even this likely, the sound is hardly speech.
_ANY_LANGUAGE = 0.25
# Whisper hears a faint voice better if it is made this loud first.
_LEAST_PEAK = 0.3


@dataclass(frozen=True)
class Piece:
    """A word or a part of one. Its times are in seconds from the start of the recording."""

    text: str
    start: float
    end: float
    probability: float


@dataclass(frozen=True)
class Hearing:
    pieces: tuple[Piece, ...]
    no_speech_probability: float
    language: str


class Whisper:
    """One loaded model. `workers` threads may each have a window heard at the same time."""

    def __init__(self, path: str, workers: int, threads_each: int) -> None:
        files = {each.name: each.data.tobytes() for each in gguf.GGUFReader(path).tensors}
        self._vocabulary: list[str] = json.loads(files["vocabulary.json"])
        self._model = ctranslate2.models.Whisper(
            "whisper", inter_threads=workers, intra_threads=threads_each, files=files
        )
        self._ids = {token: number for number, token in enumerate(self._vocabulary)}
        self._bytes = {character: byte for byte, character in bytes_to_unicode().items()}

    def hear(self, window: Window, languages: Counter[str]) -> Hearing:
        """`languages` counts what has been spoken so far, by codes such as "en"."""
        gain = max(1.0, _LEAST_PEAK / float(np.abs(window.samples).max() + 1e-6))
        spectrogram = log_mel(window.samples * gain, self._model.n_mels)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(spectrogram[None]))
        odds = {token[2:-2]: odd for token, odd in self._model.detect_language(encoded)[0]}
        for usual, _ in languages.most_common(1):
            odds[usual] = odds.get(usual, 0) * _CHANGE_OF_LANGUAGE
        language = max(odds, key=odds.__getitem__)
        if odds[language] < _ANY_LANGUAGE and not languages:
            language = "en"  # In English it describes a sound. In a rare language it invents words.
        prompt = [
            self._ids[f"<|{each}|>"] for each in ("startoftranscript", language, "transcribe")
        ]
        # It is given no earlier text, on which it would loop. Brackets are not suppressed, as is
        # usual, so that it can write "[Music]" where it would otherwise make words up.
        [result] = self._model.generate(
            encoded, [prompt], beam_size=_BEAMS, suppress_tokens=[], return_no_speech_prob=True
        )
        tokens = [each for each in result.sequences_ids[0] if each < self._ids["<|endoftext|>"]]
        if not tokens:
            return Hearing((), result.no_speech_prob, language)
        # Its own time stamps put words that follow music at the music's start.
        frames = len(window.samples) * _SPECTROGRAM_FRAMES_A_SECOND // SAMPLE_RATE
        [aligned] = self._model.align(encoded, prompt, [tokens], frames)
        path = groupby(aligned.alignments, lambda step: step[0])
        starts = [window.start + next(steps)[1] * _STEP_S for _, steps in path]
        pieces = self._pieces(tokens, [*starts, window.end], aligned.text_token_probs)
        return Hearing(tuple(pieces), result.no_speech_prob, language)

    def _pieces(self, tokens: list[int], times: list[float], odds: list[float]) -> Iterator[Piece]:
        """Joins the tokens that each hold only some of a character's bytes."""
        decoder, first = codecs.getincrementaldecoder("utf-8")("replace"), 0
        for at, token in enumerate(tokens):
            if text := decoder.decode(bytes(self._bytes[each] for each in self._vocabulary[token])):
                yield Piece(text, times[first], times[at + 1], min(odds[first : at + 1]))
                first = at + 1
