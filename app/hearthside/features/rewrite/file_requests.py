"""Recognizes a request, in ordinary words, to proofread, reword or translate a whole file."""

import re

from hearthside.documents.analysis.language import LANGUAGE_NAMES
from hearthside.features.rewrite.operations import Operation
from hearthside.features.rewrite.task import Rewrite

_LONGEST_REQUEST = 160
# A question about what the file says, whatever other words it has.
_ABOUT_ITS_CONTENT = re.compile(
    r"^(?:who|when|where|why|which|how (?:much|many|long|do)|what (?!about)|did (?!i\b)"
    r"|does (?:it|the \w+) (?:say|mention)|do they|was|were)\b|\b(?:mention\w*|say(?:s)? about)\b"
)
# A job on the whole file would not be what is wanted.
_ON_SOMETHING_ELSE = re.compile(
    r"\b(?:paragraph|clause|section|sentence|line|slide \d|page \d|phrase|the word|title|summar\w+"
    r"|answer|reply|respon\w+|draft (?:an?|me)|write (?:an?|me)|explain|means?|list"
    r"|\d+ words|figures|numbers|sums?|maths?|totals?|facts?|legal)\b|[\"“]"
)
_MISTAKES = r"(?:mistakes?|errors?|typos?|slips|wrong words)"
_MAKE = r"\b(?:make|sound|more|put|re-?write|re-?word|turn|say|be|needs?|in|into|use)\b.*"
_ASKS: dict[Operation, str] = {
    "proofread": (
        r"\bproof ?-?(?:read\w*)?\b(?! of)|spell ?-?check"
        r"|\b(?:spellings?|grammar|typos?|mis-?spel\w+)\b"
        rf"|\b(?:check|fix|correct|find|spot|catch|look|any|there|mark|clean|for)\b.*\b{_MISTAKES}"
        r"|\bcopy-?edit|once.over|pair of eyes|\bcorrect my\b"
        r"|\b(?:check|look|read|go) (?:(?:it|this|my \w+|th[ei]s? \w+) )?(?:over|through)\b"
    ),
    "shorten": (
        r"\b(?:shorten|condense|tighten|halve|trim)\b|\bcut (?:\w+ ){0,2}down|\btoo (?:long|wordy)"
        rf"|{_MAKE}\b(?:shorter|concise|briefer)\b|less wordy|\bshorter version"
    ),
    "formal": (
        rf"{_MAKE}\b(?:formal|professional|official|business-?like)|\bformali[sz]e"
        r"|\b(?:too|less) (?:chatty|casual|informal)"
    ),
    "plain": (
        r"\bplain(?:er)? (?:english|language|words)|\bsimplify"
        r"|\b(?:rid of|remove|no|less|cut).* jargon"
        rf"|{_MAKE}\b(?:simpler|plainer|easier to (?:read|understand)"
        r"|(?:everyday|simple) (?:language|words))"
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
    rf"|\b({_LANGUAGE}) (?:version|copy|translation|please|pls)\b"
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
