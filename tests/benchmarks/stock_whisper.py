"""Runs Whisper as CTranslate2's guide does: 30 seconds at a time, on all cores.

It is told the language, and gives no times and makes no checks.
"""

import sys
import wave

import ctranslate2
import gguf
import numpy as np

from hearthside.documents.speech.sound import WINDOW_SAMPLES
from hearthside.documents.speech.spectrogram import log_mel

model_path, file, cores, batch_size = sys.argv[1:]
files = {each.name: each.data.tobytes() for each in gguf.GGUFReader(model_path).tensors}
model = ctranslate2.models.Whisper("whisper", files=files, intra_threads=int(cores))
with wave.open(file) as sound:
    samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16) / np.float32(2**15)
starts = range(0, len(samples), WINDOW_SAMPLES)
features = np.stack([log_mel(samples[at : at + WINDOW_SAMPLES], model.n_mels) for at in starts])
prompt = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
for batch in np.array_split(features, -(-len(features) // int(batch_size))):
    model.generate(ctranslate2.StorageView.from_array(batch), [prompt] * len(batch))
