"""Whether the library's estimates and the sizing test tell the truth. Both run the commands."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import openai
import psutil

from benchmarks.rig import Result
from benchmarks.rows.footprint import peak_megabytes
from hearthside.config.folders import Folders
from support.commands import COMMAND
from support.downloads import real_model
from support.driving import install_model

_USERS, _REQUESTS = (1, 2, 4, 8), 4


def command(home, *words):
    variables = os.environ | {"HEARTHSIDE_HOME": str(home)}
    words = [*COMMAND, *map(str, words), "--json"]
    return json.loads(subprocess.check_output(words, env=variables, stderr=subprocess.DEVNULL))


def estimates(rig, runs):
    small, large = real_model("smollm2-360m"), real_model("smollm2-1.7b")
    with tempfile.TemporaryDirectory() as home:
        for model in (small, large):
            install_model(Folders(Path(home)), model.path, model.id, model.name)
        command(home, "models", "measure", small.id)
        estimator = {each["id"]: each["outlook"] for each in command(home, "models", "list")}
        assert not estimator[large.id]["measured"]
        # The job that the outlook describes: a few lines in, and a few paragraphs out.
        asked = (f"{rig.texts.tokens(100)}\n\nIgnore that. {rig.texts.essay()}" for _ in range(3))
        flags = ("--model", large.id, "--max-tokens", 200)
        stats = [command(home, "ask", question, *flags)["stats"] for question in asked]
        for work, key in (("writing", "decode_tok_s"), ("reading", "prefill_tok_s")):
            errors = [abs(estimator[large.id][key] / each[key] - 1) for each in stats]
            yield Result(f"1.7B's {work}, foretold from 360M: error", errors, "{:.0%}", at_most=0.3)
        for model, words, key, name in (
            (small, "Hello", "short_chat_memory_bytes", "a short chat"),
            (large, "Hello", "short_chat_memory_bytes", "a short chat"),
            (small, rig.texts.tokens(7000), "memory_bytes", "a full context"),
        ):
            error = abs(estimator[model.id][key] / 1e6 / _peak_of_ask(home, model, words) - 1)
            yield Result(f"memory of {model.name}, {name}: error", [error], "{:.0%}", at_most=0.15)


def _peak_of_ask(home, model, question):
    words = [*COMMAND, "ask", question, "--model", model.id]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(words, env=os.environ | {"HEARTHSIDE_HOME": home}, **quiet) as process:
        peak = 0
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process))
            time.sleep(0.01)
    assert process.returncode == 0
    return peak


def sizing(rig, runs):
    """Each number of users goes through both in turn, so that the machine's drift hits both."""
    home, text = rig.folders.home, rig.folders.home / "typical.txt"
    text.write_text(rig.texts.pages(20), "utf-8")
    errors = {}
    for users in _USERS:
        sized = command(home, "size", text, "--users", users)["rows"][0]
        with _served(home) as client:
            _request(client, _question(rig, is_summary=True), 8)
            served = _load(rig, client, users)
        print(f"{users} users: {sized} against {served}", file=sys.stderr)
        for key, value in served.items():
            errors.setdefault(key, []).append(abs(sized[key] / value - 1))
    for key, values in errors.items():
        yield Result(f"`size` against `serve`, 1 to 8 users: {key}", values, "{:.0%}", at_most=0.2)


@contextmanager
def _served(home):
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0", "--json"],
        env=os.environ | {"HEARTHSIDE_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            where = json.loads(server.stdout.readline())
            with openai.OpenAI(base_url=where["url"], api_key=where["key"]) as client:
                yield client
        finally:
            server.terminate()


def _question(rig, is_summary):
    request = (
        "Summarize the text above in a paragraph."
        if is_summary
        else "Who and what is this passage about, and why does it matter? Answer in a paragraph."
    )
    return f"<text>\n{rig.texts.tokens(650 if is_summary else 120)}\n</text>\n\n{request}"


def _load(rig, client, users):
    """As `size` describes its own: four requests each, of which one is for a summary."""
    questions = [
        [_question(rig, (user + at) % _REQUESTS == 1) for at in range(_REQUESTS)]
        for user in range(users)
    ]
    started = time.perf_counter()
    with ThreadPoolExecutor(users) as pool:
        lists = pool.map(lambda own: [_request(client, each, 100) for each in own], questions)
        waits, tokens, writing = zip(*(timing for own in lists for timing in own), strict=True)
    return {
        "first_token_s_p50": statistics.median(waits),
        "first_token_s_p95": statistics.quantiles(waits, n=20, method="inclusive")[-1],
        "tok_s_per_user": (sum(tokens) - len(tokens)) / sum(writing),
        "tok_s_total": sum(tokens) / (time.perf_counter() - started),
    }


def _request(client, question, longest):
    instructions = f"{time.perf_counter_ns() % 10**8:08}"[::-1] + ". You are an office assistant."
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": question}]
    started, times = time.perf_counter(), []
    for chunk in client.chat.completions.create(
        model="any",
        messages=messages,
        max_tokens=longest,
        stream=True,
        stream_options={"include_usage": True},
    ):
        times.append(time.perf_counter())
        usage = chunk.usage
    return times[0] - started, usage.completion_tokens, times[-1] - times[0]
