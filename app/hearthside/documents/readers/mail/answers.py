"""Gives answers that were typed into a quoted message back to the person who typed them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from hearthside.documents.outline import Block, text_of
from hearthside.documents.readers.html_colours import MARK, named_in, unmarked
from hearthside.documents.readers.mail.introductions import display_name
from hearthside.documents.readers.mail.letters import ANSWERS, ANSWERS_BELOW, Letter, Remark

# Outlook can put the writer's name before each answer.
_TAG = re.compile(r"(?:\[in \w+: )?\[([^\[\]]{2,40})\] ?(?=\S)")
# "My answers are in red", but not "your answers" or "the answers from Legal".
_OWN_ANSWERS = re.compile(
    r"(?:^|[.,:!] |\b(?:my|our|see|find|meine|unsere|mes|nos|mis|nuestr[ao]s) )"
    rf"{ANSWERS}(?! (?:from|of|by|von|de|du|del)\b)[^.\n]{{0,60}}",
    re.I | re.M,
)
_LONGEST_QUESTION = 200


def sort_out_answers(letters: Sequence[Letter]) -> None:
    """Moves the answers whose writer is known, and warns of others. Each letter quotes the next."""
    for letter in letters:
        _unmark_own_ink(letter)
    texts = [unmarked(_text(each)) for each in letters]
    claims = [named_in(". ".join(_OWN_ANSWERS.findall(text))) for text in texts]
    claimed = Counter(colour for colours in claims for colour in colours)
    for at, (later, earlier) in enumerate(pairwise(letters)):
        # A colour that two people claim tells nothing.
        colours = {each for each in claims[at] if claimed[each] == 1}
        _move_answers(later, earlier, colours)
        # A second round of answers goes beside the first, one message further down.
        below = at + 1
        while colours and claims[below] and below + 1 < len(letters):
            below += 1
            _move_answers(later, letters[below], colours)
        _warn(later, earlier, texts[at])


def answering(quoted: Letter, blocks: Sequence[Block]) -> Remark:
    paragraph = "\n".join(text_of(each).strip() for each in blocks).strip().rpartition("\n\n")[2]
    words = " ".join(paragraph.split())
    if len(words) > _LONGEST_QUESTION:
        words = "… " + words[-_LONGEST_QUESTION:].partition(" ")[2]
    return Remark(f"[In answer to {display_name(quoted.sender)}: “{words}”]")


def _text(letter: Letter) -> str:
    return "\n".join(map(text_of, letter.body)).strip()


def _unmark_own_ink(letter: Letter) -> None:
    """The colour in which a message opens is its writer's own, as is Outlook's blue for replies."""
    if opening := MARK.fullmatch(_text(letter).partition("\n")[0]):
        ink = {opening["colour"]}
        letter.body = [unmarked(each, ink) if type(each) is str else each for each in letter.body]


def _move_answers(later: Letter, earlier: Letter, colours: set[str]) -> None:
    tags, signatures = _names(later), _names(earlier)
    kept: list[Block] = []
    start = 0
    for block in earlier.body:
        if type(block) is str and _plain(unmarked(block)) in signatures:
            colours = set()  # A signature has colours of its own.
        if type(block) is not str or (at := _start_of_answer(block, tags, colours)) is None:
            kept.append(block)
            continue
        kept += filter(None, [block[:at]])
        if any(text_of(each).strip() for each in kept[start:]):
            later.body.append(answering(earlier, kept[start:]))
        later.body.append(block[at:])
        start = len(kept)
    earlier.body = kept


def _start_of_answer(line: str, tags: set[str], colours: set[str]) -> int | None:
    if (tag := _TAG.search(line)) and _plain(tag[1]) in tags:
        return tag.start()
    for mark in MARK.finditer(line):
        if mark["colour"] in colours and mark.end() == len(line):
            # Colour on a sentence's last words may be its own writer's stress.
            follows_a_sentence = re.search(r"(?:^|[.?!:)–-])\s*$", line[: mark.start()])
            return mark.start() if follows_a_sentence or mark["words"][0] in "-–" else None
    return None


def _warn(later: Letter, earlier: Letter, words: str) -> None:
    name, named = display_name(later.sender), named_in(words)
    left = named & {mark["colour"] for mark in MARK.finditer(_text(earlier))}
    is_announced = ANSWERS_BELOW.search(words) or (named and re.search(ANSWERS, words, re.I))
    if left:
        colours = " or ".join(sorted(left))
        earlier.head.append(f"[What is in {colours} may have been added by {name}, who quotes it.]")
    elif is_announced and not any(isinstance(each, Remark) for each in later.body):
        earlier.head.append(f"[{name} may have typed answers into this copy of the message.]")


def _names(letter: Letter) -> set[str]:
    """Returns the ways in which a sender may sign: the name, either half, or the initials."""
    words = _plain(display_name(letter.sender)).split()
    return {" ".join(words), " ".join(words[::-1]), "".join(w[0] for w in words), *words} - {""}


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
