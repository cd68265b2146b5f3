"""Recognizes a request, in ordinary words, to proofread, reword or translate a whole file."""

import re

from hearthside.documents.analysis.language import LANGUAGE_NAMES
from hearthside.features.rewrite.operations import Operation
from hearthside.features.rewrite.task import Rewrite

_LONGEST_REQUEST = 160
# A question about what the file says, whatever other words it has.
_ABOUT_ITS_CONTENT = re.compile(
    r"^(?:who|when|where|why|which|how (?:much|many|long|do)|what (?!about)|did (?!i\b)"
    r"|does (?:it|the \w+) (?:say|mention)|do (?:they|i|we)|can (?:they|we)|was|were)\b"
    r"|\b(?:mention\w*|says? about|according to)\b"
)
# A job on the whole file would not be what is wanted.
_ON_SOMETHING_ELSE = re.compile(
    r"\b(?:paragraph|clause|section|sentence|line|slide \d|page \d|phrase|the word|title|summar\w+"
    r"|answer|reply|respon\w+|draft (?:an?|me)|write (?:an?|me)|explain|means?|list"
    r"|\d+ words|sums?|maths?|totals?|facts?|legal)\b|[\"“]"
    r"|\b(?:check|in) the (?:figures|numbers)\b"
)
_MISTAKES = r"(?:mistakes?|errors?|typos?|slips|(?:wrong|missing) words?)"
_MAKE = r"\b(?:make|sound|more|put|re-?write|re-?word|redo|turn|say|be|needs?|in|into|use)\b.*"
_ASKS: dict[Operation, str] = {
    "proofread": (
        r"\bproo?f ?-?read|\bproof\b(?! of)|spell ?-?check|\bcopy-?edit|once.over|pair of eyes"
        r"|\b(?:spell(?:ings?|ed|t)?|grammar|punctuation|typos?|mis-?spel\w+|my english)\b"
        rf"|\b(?:check|fix|correct|find|spot|catch|any|there'?s?|mark|clean|for)\b.*\b{_MISTAKES}"
        r"|\b(?:check|look|read|go) (?:(?:it|this|my \w+|th[ei]s? \w+) )?(?:over|through)\b"
        r"(?! and (?:tell|find|see))|\bcorrect my\b|\bpolish (?:it|th\w+|my|up)\b"
        r"|\b(?:tidy|clean|neaten|smarten) (?:(?:it|this|my \w+|th[ei]s? \w+) )?up\b"
    ),
    "shorten": (
        r"\b(?:shorten|condense|tighten|halve|trim)\b|\bcut (?:\w+ ){0,2}down|\btoo (?:long|wordy)"
        rf"|{_MAKE}\b(?:shorter|concise|briefer|fewer words)\b|less wordy|\bshorter version"
    ),
    "formal": (
        rf"{_MAKE}\b(?:formal|professional|official|business-?like)|\bformali[sz]e"
        r"|\b(?:too|less) (?:chatty|casual|informal)"
    ),
    "plain": (
        r"\bplain(?:er)? (?:english|language|words)|\bsimplify|\blayman'?s'? terms"
        r"|\b(?:rid of|remove|no|less|cut|lose|much)\b.* (?:jargon|legalese)"
        rf"|{_MAKE}\b(?:simpler|plainer|easier to (?:read|understand)"
        r"|(?:everyday|simple|normal) (?:language|words))"
    ),
}
_LANGUAGE = (
    "(?:(?:brazilian|european|canadian|simplified|traditional|swiss|mexican) )?(?:{})".format(
        "|".join(sorted(name.lower() for name in LANGUAGE_NAMES))
    )
)
_INTO_A_LANGUAGE = re.compile(
    rf"(?:translat\w+|\b(?:put|need|want|have|get|do|turn|convert|redo|same|now)\b|^(?=in|to))"
    rf".*?\b(?:in|into|to) ({_LANGUAGE})\b(?! \w+(?:ings?|ers?|ice)\b)"
    rf"|(?<!plain )(?<!my )\b({_LANGUAGE}) (?:version|copy|translation|please|pls)\b"
)


def asked_of_a_file(message: str) -> Rewrite | None:
    words = " ".join(message.casefold().replace("’", "'").split())
    if len(words) > _LONGEST_REQUEST or "\n" in message.strip() or re.search(r": \S", words):
        return None
    if _ABOUT_ITS_CONTENT.search(words) or _ON_SOMETHING_ELSE.search(words):
        return None
    if (found := _INTO_A_LANGUAGE.search(words)) and not re.match(r"(?:is|are|has)\b", words):
        return Rewrite("translate", (found[1] or found[2]).title())
    for operation, asks in _ASKS.items():
        is_a_question = operation != "proofread" and re.match(r"(?:is|are|do|does)\b", words)
        if re.search(asks, words) and not is_a_question:
            return Rewrite(operation)
    return None
