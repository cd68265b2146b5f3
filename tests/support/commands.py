"""Running a command as a script would, in a process of its own."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-P", "-m", "hearthside"]
STATS = {"prompt_tokens", "reused_tokens", "output_tokens", "load_s", "first_token_s", "total_s"}
STATS |= {"prefill_tok_s", "decode_tok_s", "context_used", "context_size", "device"}


def run(*words, stdin=b"", status=0):
    done = subprocess.run([*COMMAND, *map(str, words)], input=stdin, capture_output=True)
    out, err = done.stdout.decode(), done.stderr.decode()
    assert (done.returncode, "Traceback" in err) == (status, False), err
    assert status == 0 or out == ""
    return out, err


def as_json(*words, **options):
    return json.loads(run(*words, "--json", **options)[0])
