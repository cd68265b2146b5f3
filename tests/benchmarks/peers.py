"""Other ways of running the same file, on the same threads, with the same sampling."""

import json
import multiprocessing
import os
import shlex
import socket
import subprocess
import sys
import time
import zlib
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection
from pathlib import Path

import psutil

from hearthside.engine.devices import usable_cores
from installers import conda
from setup_steps import run, say
from support.downloads import llama_source

# The best set found for the whole table on a CPU. It loses some rows to the defaults.
TUNED = (
    "--flash-attn off --ubatch-size 64 --parallel 4 --ctx-size 32768 --spec-type ngram-simple"
    " --spec-ngram-simple-size-n 3 --spec-ngram-simple-size-m 7"
)
_SAMPLING = {"top_k": 40, "top_p": 0.9, "min_p": 0.0}
_OFFLINE_BUILD = ["-DLLAMA_OPENSSL=OFF", "-DLLAMA_USE_PREBUILT_UI=OFF", "-DLLAMA_BUILD_TESTS=OFF"]


@dataclass
class Timing:
    text: str
    tokens: int
    first_s: float
    # From the first token to the last.
    writing_s: float

    @property
    def rate(self):
        return (self.tokens - 1) / self.writing_s

    def whole_s(self, tokens):
        """Ollama cannot be made to go on, so a reply that ended early is extended at its rate."""
        return self.first_s + (tokens - 1) / self.rate


def _timed(pieces, started):
    """`pieces` yields text, and at last the number of tokens."""
    text, times = "", []
    for piece in pieces:
        if isinstance(piece, int):
            return Timing(text, piece, times[0] - started, times[-1] - times[0])
        text += piece
        times.append(time.perf_counter())
    raise AssertionError("the reply broke off")


def messages_of(texts):
    return [{"role": ("user", "assistant")[at % 2], "content": t} for at, t in enumerate(texts)]


class _Process:
    """A server on loopback."""

    def start(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        command, variables = self._command()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = psutil.Popen(list(map(str, command)), env=os.environ | variables, **quiet)
        while not self._is_up():
            assert self.process.poll() is None, f"{self.name} did not start"
            time.sleep(0.02)
        return self

    def close(self):
        self.process.terminate()
        self.process.wait()

    def _is_up(self):
        try:
            with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
                connection.request("GET", self.health)
                return connection.getresponse().status == 200
        except OSError:
            return False

    def _lines(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            response = connection.getresponse()
            assert response.status == 200, response.read()
            for line in response:
                if (line := line.removeprefix(b"data: ")).startswith(b"{"):
                    yield json.loads(line)


class Server(_Process):
    health = "/health"

    def __init__(self, name, model_path, flags="", slot_folder=None):
        self.name, self._model_path, self._flags = name, model_path, shlex.split(flags)
        self._slot_folder = slot_folder

    def chat(self, texts, max_tokens, temperature=0.7, to_the_end=True, **more):
        body = {"messages": messages_of(texts), "max_tokens": max_tokens, "stream": True}
        body |= {"temperature": temperature, "ignore_eos": to_the_end, **_SAMPLING, **more}
        body["chat_template_kwargs"] = {"enable_thinking": False}

        def pieces():
            for news in self._lines("/v1/chat/completions", body):
                if text := news["choices"][0]["delta"].get("content"):
                    yield text
                if "timings" in news:
                    yield news["timings"]["predicted_n"]

        return _timed(pieces(), time.perf_counter())

    def slot(self, action):
        """Save or restore the first slot."""
        list(self._lines(f"/slots/0?action={action}", {"filename": "chat"}))

    def _command(self):
        command = [llama_server(), "-m", self._model_path, "-t", usable_cores(), *self._flags]
        if self._slot_folder:
            command += ["--slot-save-path", self._slot_folder]
        return [*command, "--host", "127.0.0.1", "--port", self.port], {}


class Ollama(_Process):
    name, health = "Ollama", "/"

    def __init__(self, model_path, home, version="0.24.0", **variables):
        self._model_path, self._home, self._variables = model_path, home, variables
        self._program = conda.install("ollama", [f"ollama={version}=cpu*"]) / "bin" / "ollama"

    def start(self):
        super().start()
        try:
            self.create("peer", f"FROM {self._model_path}\n")
        except BaseException:
            self.close()
            raise
        return self

    def create(self, name, modelfile):
        (recipe := self._home / "Modelfile").write_text(modelfile)
        self.run("create", name, "-f", recipe)

    def run(self, *words):
        variables = os.environ | self._command()[1]
        command = [self._program, *words]
        return subprocess.run(command, env=variables, check=True, capture_output=True).stdout

    def chat(self, texts, max_tokens):
        options = {"num_predict": max_tokens, "num_ctx": 8192, "num_thread": usable_cores()}
        options |= {"temperature": 0.7, "repeat_penalty": 1.0, **_SAMPLING}
        body = {"model": "peer", "messages": messages_of(texts), "keep_alive": -1}

        def pieces():
            for news in self._lines("/api/chat", body | {"options": options}):
                yield news["eval_count"] if news["done"] else news["message"]["content"]

        return _timed(pieces(), time.perf_counter())

    def _command(self):
        variables = {"OLLAMA_HOST": f"127.0.0.1:{self.port}", "OLLAMA_NO_CLOUD": "1"}
        variables |= {"HOME": str(self._home), "OLLAMA_MODELS": str(self._home / "ollama")}
        return [self._program, "serve"], variables | self._variables


class StockClass:
    """In a process of its own: beside a second team of its threads, OpenMP stops spinning."""

    name = "the Llama class"

    def __init__(self, model_path):
        self._model_path = model_path

    def start(self):
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        return self

    def close(self):
        self._process.shutdown()

    def chat(self, texts, max_tokens):
        return self._process.submit(_stock_chat, self._model_path, texts, max_tokens).result()


@cache
def _stock_model(path):
    from llama_cpp import Llama

    threads = {"n_threads": usable_cores(), "n_threads_batch": usable_cores()}
    return Llama(str(path), n_ctx=8192, verbose=False, **threads)


def _stock_chat(path, texts, max_tokens):
    llama = _stock_model(path)

    def pieces():
        count, never_end = 0, {llama.token_eos(): -100.0}
        for news in llama.create_chat_completion(
            messages_of(texts),
            max_tokens=max_tokens,
            temperature=0.7,
            logit_bias=never_end,
            stream=True,
            **_SAMPLING,
        ):
            if text := news["choices"][0]["delta"].get("content"):
                count += 1
                yield text
        yield count

    return _timed(pieces(), time.perf_counter())


def llama_server():
    """From the source of Hearthside's library, with its CMAKE_ARGS and no patch for speed."""
    source = llama_source()
    chosen = os.environ.get("CMAKE_ARGS", "")
    build = source / f"build-peer-{zlib.crc32(chosen.encode()):x}"
    if not (built := _find(build)):
        say("Building llama-server. This takes several minutes, once.")
        failure = "llama-server could not be built."
        # A computer with only a compiler has neither CMake nor make.
        run([sys.executable, "-m", "pip", "install", "cmake", "ninja"], failure)
        cmake, ninja = map(Path(sys.executable).with_name, ("cmake", "ninja"))
        flags = [*_OFFLINE_BUILD, *shlex.split(chosen)]
        if sys.platform != "win32":
            flags += ["--fresh", "-GNinja", f"-DCMAKE_MAKE_PROGRAM={ninja}"]
        run([cmake, "-S", source, "-B", build, "-DCMAKE_BUILD_TYPE=Release", *flags], failure)
        jobs = ["--config", "Release", "--parallel", str(usable_cores())]
        run([cmake, "--build", build, "--target", "llama-server", *jobs], failure)
        built = _find(build)
    return built


def _find(build):
    names = ("llama-server", "llama-server.exe")
    return next((file for file in build.glob("bin/**/*") if file.name in names), None)
