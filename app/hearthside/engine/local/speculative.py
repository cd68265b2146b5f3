"""Speculative decoding by prompt lookup: drafts a reply's next tokens from earlier text.

One batch then verifies several tokens, and no draft is taken on trust. The sampler chooses after
each drafted token just as it would have, and the draft is accepted only as far as the two agree.
So the output's distribution is the same.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

# The prior chance that a draft's first token is accepted, by how many tokens before it match. The
# rates that are seen with this model gradually replace these.
_PRIOR_CHANCE = {1: 0.1, 2: 0.3, 3: 0.45, 5: 0.65, 9: 0.8, 16: 0.9}
_PRIOR_RESUMED_CHANCE = 0.5
# The prior weighs as much as this many observations.
_PRIOR_WEIGHT = 4.0
# Each new observation multiplies the weight of the older ones by this.
_DECAY = 0.985
_LONGEST_MATCH = max(_PRIOR_CHANCE)
# For each length of match, the key of _PRIOR_CHANCE that it falls under.
_BUCKETS = [max(bucket for bucket in _PRIOR_CHANCE if bucket <= max(1, n)) for n in range(17)]
# A text that is being copied with changes goes on within this many tokens of where it left off.
_RESUMES_WITHIN = 12
# A match of this many tokens shows that the model is copying.
_COPYING_MATCH = 4
# The batch sizes to choose from. A batch is the last real token and its draft.
_BATCH_ROWS = (2, 4, 8, 12, 16, 24, 32)
# A draft must promise this speed-up over plain decoding.
_MARGIN = 1.05


@dataclass(frozen=True)
class Candidate:
    """The tokens that followed an earlier copy of the text's ending."""

    tokens: Sequence[int]
    # Where they were found, and how many tokens before that match.
    source: int
    matched: int
    # Whether they carry on a passage that was being copied.
    resumes: bool


class AcceptanceRates:
    """Tracks how often recent candidates of each kind were right, whether drafted or not."""

    def __init__(self) -> None:
        self._counts = {
            (bucket, resumes): (0.0, 0.0) for bucket in _PRIOR_CHANCE for resumes in (False, True)
        }

    def chance(self, matched: int, resumes: bool) -> float:
        bucket = _BUCKETS[min(matched, _LONGEST_MATCH)]
        prior = max(_PRIOR_CHANCE[bucket], _PRIOR_RESUMED_CHANCE * resumes)
        right, tried = self._counts[bucket, resumes]
        return (right + prior * _PRIOR_WEIGHT) / (tried + _PRIOR_WEIGHT)

    def note(self, matched: int, resumes: bool, was_right: bool) -> None:
        key = (_BUCKETS[min(matched, _LONGEST_MATCH)], resumes)
        right, tried = self._counts[key]
        self._counts[key] = (right * _DECAY + was_right, tried * _DECAY + 1)


class Drafter:
    """Drafts tokens for one reply.

    Follow each `draft` with `extend`, giving what the model really wrote.
    """

    def __init__(self, prompt: Sequence[int], acceptance: AcceptanceRates) -> None:
        # One character for each token, since searching a string is quick and needs no index.
        self._text = "".join(map(chr, prompt))
        self._acceptance = acceptance
        self._candidate: Candidate | None = None
        # The position that the model had reached in the passage that it was copying.
        self._copy_position: int | None = None

    def draft(self, most: int, seconds: Callable[[int], float]) -> Sequence[int]:
        """Return the draft, of at most `most` tokens, that promises the most tokens a second.

        `seconds` predicts the time of a batch from its number of rows.
        """
        candidate = self._candidate = self._look_up() if most else None
        if candidate is None:
            return ()
        best = 0
        best_rate = _MARGIN / seconds(1)
        expected = all_right = 1.0
        available = min(most, len(candidate.tokens))
        for length in range(1, available + 1):
            all_right *= self._acceptance.chance(candidate.matched + length - 1, candidate.resumes)
            expected += all_right
            if length + 1 in _BATCH_ROWS or length == available:
                if (rate := expected / seconds(length + 1)) > best_rate:
                    best = length
                    best_rate = rate
                elif all_right < 0.2:
                    break
        return candidate.tokens[:best]

    def extend(self, written: Sequence[int]) -> None:
        """Add what the model wrote, and score the last candidate against it."""
        self._text += "".join(map(chr, written))
        candidate = self._candidate
        self._candidate = None
        if candidate is None:
            return
        right = 0
        for guessed, real in zip(candidate.tokens, written, strict=False):
            self._acceptance.note(candidate.matched + right, candidate.resumes, guessed == real)
            if guessed != real:
                break
            right += 1
        if candidate.resumes or candidate.matched + right >= _COPYING_MATCH:
            self._copy_position = (
                candidate.source + right if right or candidate.matched > 1 else self._copy_position
            )

    def _look_up(self) -> Candidate | None:
        found = self._search(0, len(self._text) - 1, str.rfind)
        resumes = False
        if self._copy_position is not None:
            end = min(self._copy_position + _RESUMES_WITHIN, len(self._text) - 1)
            near = self._search(self._copy_position - 1, end, str.find)
            if near and found and near[1] + _COPYING_MATCH > found[1]:
                found = near
                resumes = True
        if found is None:
            return None
        source, matched = found
        following = self._text[source : source + _BATCH_ROWS[-1]]
        return Candidate(list(map(ord, following)), source, matched, resumes)

    def _search(
        self, start: int, end: int, find: Callable[[str, str, int, int], int]
    ) -> tuple[int, int] | None:
        """Find the longest copy of the text's ending that ends in this range.

        Returns its end and its length.
        """
        text = self._text
        found = None
        for length in range(1, min(_LONGEST_MATCH, len(text)) + 1):
            if found and found[0] >= length and text[found[0] - length] == text[-length]:
                found = (found[0], length)
            elif (at := find(text, text[-length:], max(0, start - length + 1), end)) >= 0:
                found = (at + length, length)
            else:
                break
        return found
