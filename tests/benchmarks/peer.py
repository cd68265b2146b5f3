"""llama-bench, built from the same source as the library that Hearthside runs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from hearthside.engine.devices import usable_cores
from setup_steps import run, say
from support.downloads import llama_source

_OFFLINE_BUILD = ["-DLLAMA_OPENSSL=OFF", "-DLLAMA_USE_PREBUILT_UI=OFF", "-DLLAMA_BUILD_TESTS=OFF"]


def llama_bench():
    source = llama_source()
    build = source / "build-peer"
    if not (built := _find(build)):
        say("Building llama-bench. This takes several minutes, once.")
        cmake, failure = shutil.which("cmake"), "llama-bench could not be built."
        if not cmake:
            run([sys.executable, "-m", "pip", "install", "cmake"], failure)
            cmake = Path(sys.executable).with_name("cmake")
        run(
            [cmake, "-S", source, "-B", build, "-DCMAKE_BUILD_TYPE=Release", *_OFFLINE_BUILD],
            failure,
        )
        jobs = ["--config", "Release", "--parallel", str(usable_cores())]
        run([cmake, "--build", build, "--target", "llama-bench", *jobs], failure)
        built = _find(build)
    return built


def tokens_per_second(model_path, read=0, write=0, depth=0):
    """With its defaults and the same threads, on the processor, as the window is in these rows."""
    options = {"-m": model_path, "-p": read, "-n": write, "-d": depth, "-t": usable_cores()}
    options |= {"-ngl": 0, "-r": 1, "-o": "json"}
    words = [str(word) for pair in options.items() for word in pair]
    output = subprocess.run([llama_bench(), *words], capture_output=True, check=True).stdout
    return json.loads(output)[0]["avg_ts"]


def _find(build):
    names = ("llama-bench", "llama-bench.exe")
    return next((file for file in build.glob("bin/**/*") if file.name in names), None)
