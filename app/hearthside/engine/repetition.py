"""Detects a reply that is stuck repeating itself."""

import re

# Characters that must have repeated exactly: more than any rule, table border or row of zeros
# in a real answer.
_REPEATED_CHARACTERS = 400
_REPEATED_ITEMS = 8
_LIST_NUMBER = re.compile(r"^\W*\d+[.)]\W*")


def is_looping(text: str) -> bool:
    return _ends_in_a_cycle(text) or _ends_in_one_item_renumbered(text)


def _ends_in_a_cycle(text: str) -> bool:
    ending = text[-_REPEATED_CHARACTERS:]
    earlier = text.rfind(ending, 0, len(text) - 1)
    if earlier < 0:
        return False
    period = len(text) - len(ending) - earlier
    # Twice can be a refrain, or a passage quoted and then corrected. Three times is a loop.
    return text.endswith(text[-period:] * 3)


def _ends_in_one_item_renumbered(text: str) -> bool:
    whole_lines = [line for line in text.split("\n")[:-1] if line.strip()][-_REPEATED_ITEMS:]
    items = {_LIST_NUMBER.sub("", line) for line in whole_lines}
    return len(whole_lines) == _REPEATED_ITEMS and len(items) == 1 and len(items.pop()) >= 20
