"""Lets the model call the calculator, for a word problem that spells out no sum.

A grammar leaves it two things to write: a well-formed call on the question's own numbers, or none.
"""

import re
from dataclasses import replace

from hearthside.chat.calculator.sums import sums_in, worked_out
from hearthside.chat.calculator.wording import NUMBER, in_symbols
from hearthside.domain.messages import Sum
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Request
from hearthside.engine.interface import Engine
from hearthside.engine.turns import Reply, Turn
from hearthside.runtime.options import ModelChoice
from hearthside.runtime.speed_estimates import model_bytes

# A smaller model sets up the wrong sum too often, and the calculator would lend it authority.
_SMALLEST_MODEL_BYTES = 800e6
_LONGEST_QUESTION = 600
_LONGEST_CALL = 64
_WANTS_A_FIGURE = re.compile(
    r"\bhow (?:much|many|long|far)\b|\b(?:calculate|work out|add (?:\w+ ){0,2}up)\b"
    r"|\b(?:total|altogether|average)\b[^.:\n]*\?"
    r"|\b(?:whats?|give me|tell me|find)\b[^.:\n]*\b(?:total|average|cost|price|pay|left|change"
    r"|share|percent\w*|profit|balance|amount)\b"
)
# "Put this in a table with the total of each" asks for a table.
_WANTS_A_TEXT = re.compile(
    r"\W*(?:(?:please|can you|could you) )*(?:put|make|turn|write|draft|list|format|create|convert"
    r"|sort|translate|rewrite|summari[sz]e)\b"
)
# The numbers that a call may use beside the question's, each only with a word that implies it.
_CONSTANTS = {
    "2": re.compile(r"\b(?:half|double|twice|both|pair|return|round trip|each way|average)\b"),
    "7": re.compile(r"\bweek.*\b(?:day|daily)|\b(?:day|daily).*\bweek", re.S),
    "12": re.compile(r"\bmonth.*\b(?:year|annu)|\b(?:year|annu).*\bmonth|\bdozen", re.S),
    "24": re.compile(r"\bhour.*\bday|\bday.*\bhour", re.S),
    "52": re.compile(r"\bweek.*\b(?:year|annu)|\b(?:year|annu).*\bweek", re.S),
    "60": re.compile(r"\bminute|\bseconds\b"),
    "1": re.compile(r"%|\bper ?cent"),
    "100": re.compile(r"%|\bper ?cent|\b(?:cents|pence)\b"),
}
_INSTRUCTIONS = (
    "You have a calculator. Reply with calculate(...) and the whole sum that answers the question,"
    " or with none if it needs no sum."
)
_EXAMPLES = (
    (
        "We ordered 14 chairs at $85 each and paid $40 for delivery. What is the total?",
        "14 * 85 + 40",
    ),
    ("How many people attended the meetings of 2019 and 2021?", ""),
    (
        "A budget of 900 is shared by 4 teams after 60 is set aside. How much each?",
        "(900 - 60) / 4",
    ),
    ("I had 320 forms and sent out 45 a day for 3 days. How many are left?", "320 - 45 * 3"),
)
_GRAMMAR = """
root ::= "none" | "calculate(" sum ")"
sum ::= term (" " [-+*/] " " term){1,7}
term ::= number | "(" number (" " [-+*/] " " number){1,4} ")"
number ::= """


def request_for(
    question: str, engine: Engine, model: ModelChoice, owner: str, cancel: CancelFlag
) -> Request | None:
    """Build the request that asks the model for a call, or None if no call could help."""
    if model.server or len(question) > _LONGEST_QUESTION or sums_in(question):
        return None
    text = in_symbols(question)
    numbers = re.findall(f"{NUMBER}%?", text)
    if not (numbers[1:] and _WANTS_A_FIGURE.search(text)) or _WANTS_A_TEXT.match(text):
        return None
    if model_bytes(model) < _SMALLEST_MODEL_BYTES:
        return None
    turns = [Turn("system", _INSTRUCTIONS)]
    for asked, call in _EXAMPLES:
        turns += [Turn("user", asked), Turn("assistant", f"calculate({call})" if call else "none")]
    prompt = engine.prompt([*turns, Turn("user", question)], False, Reply())
    if len(prompt.tokens) + _LONGEST_CALL > engine.info.context_size:
        return None
    shares = [written for each in numbers if each[-1] == "%" for written in _as_share(each)]
    implied = [number for number, words in _CONSTANTS.items() if words.search(text)]
    choices = " | ".join(f'"{each}"' for each in dict.fromkeys((*numbers, *shares, *implied)))
    sampling = replace(engine.info.sampling, temperature=0, grammar=_GRAMMAR + choices)
    return Request(prompt, sampling, _LONGEST_CALL, owner, cancel)


def result_of(answer: str) -> tuple[Sum, ...]:
    """Work out the call that the model wrote, if it wrote one."""
    call = re.fullmatch(r"calculate\((.+)\)", answer)
    line = worked_out(call[1]) if call else ""
    return (Sum(line, "model"),) if line else ()


def _as_share(percentage: str) -> list[str]:
    """List the other ways in which a model writes a percentage.

    For 15% they are 15, 0.15, 1.15 and 0.85.
    """
    share = float(percentage[:-1]) / 100
    return [percentage[:-1], *(f"{each:g}" for each in (share, 1 + share, abs(1 - share)))]
