"""What one message asks of a list, and how a follow-up changes that."""

from dataclasses import dataclass, field, replace

from hearthside.documents.datasets.query import Function, Key, Relation
from hearthside.features.tables.calculation import Comparison
from hearthside.features.tables.lists.filters import ALWAYS, Filter


@dataclass
class Request:
    """Is filled in by one step of `parsing` after another."""

    function: Function | None = None
    comparison: Comparison | None = None
    # Each is the columns of one figure. A comparison of two periods' columns has two.
    measures: list[tuple[int, ...]] = field(default_factory=list)
    # No other column that is named is a figure too.
    is_measure_fixed: bool = False
    relation: Relation | None = None
    filters: list[Filter] = field(default_factory=list)
    is_for_all_time: bool = False
    keys: list[Key] = field(default_factory=list)
    # The other columns that are named.
    shown: list[int] = field(default_factory=list)
    # As in `Figures` and `Listing`.
    top: int = 0
    end: int = 0
    # -1 for money that went out, and 1 for money that came in.
    direction: int = 0
    # For a share, the words that describe the whole.
    whole: range = range(0)
    wants_rows: bool = False
    wants_money: bool = False
    # It has a word for the rows themselves, such as "claims".
    names_rows: bool = False
    # Words that nothing accounts for: those that would change the result, and those that may not.
    unknown: str = ""
    ignored: str = ""
    # A word for an operation that no query has.
    beyond: str = ""
    # Columns of which the user has to pick one, as the figure or as the groups.
    tie: tuple[int, ...] = ()
    lacks_group: bool = False
    warnings: list[str] = field(default_factory=list)
    score: float = 0

    @property
    def computes(self) -> bool:
        return bool(self.function or self.comparison or self.relation or self.top or self.keys)

    @property
    def asks_anything(self) -> bool:
        is_named = self.filters or self.measures or self.tie or self.wants_money
        return bool(
            self.computes
            or is_named
            or self.end
            or (self.names_rows and (self.wants_rows or self.beyond))
        )


def refined(earlier: Request, later: Request) -> Request:
    """Applies a follow-up. What it names takes the place of the same in the question before."""
    changed = {each.condition.column for each in later.filters if not each.condition.is_negated}
    regrouped = [key for key in earlier.keys if key.column not in changed or key.grain != "value"]
    is_new_figure = later.function or later.comparison
    # After "how many?", a column of figures is to be added up.
    stays_a_count = not ((later.measures or later.wants_money) and earlier.function == "count")
    top = later.top or (0 if is_new_figure else earlier.top)
    if abs(later.top) == 1 and not earlier.keys:
        top *= abs(earlier.top or 1)  # "And the lowest?", after the top three.
    return replace(
        later,
        function=later.function or (earlier.function if stays_a_count else None),
        comparison=later.comparison
        or (None if later.function or later.top else earlier.comparison),
        measures=later.measures or earlier.measures,
        filters=_refined_filters(earlier, later, changed),
        relation=later.relation or (None if later.measures else earlier.relation),
        keys=later.keys or regrouped,
        shown=later.shown or ([] if later.measures else earlier.shown),
        top=top,
        end=later.end or (0 if is_new_figure else earlier.end),
        direction=later.direction or earlier.direction,
        whole=range(0),
        wants_rows=later.wants_rows or (earlier.wants_rows and not is_new_figure),
        wants_money=later.wants_money or earlier.wants_money,
        names_rows=later.names_rows or earlier.names_rows,
        tie=later.tie or (() if later.measures else earlier.tie),
    )


def _refined_filters(earlier: Request, later: Request, changed: set[int]) -> list[Filter]:
    if later.comparison not in (None, "share") and len(later.filters) == 1:
        # "How does that compare with April?"
        return [
            *(Filter(e.condition, 0) for e in earlier.filters),
            Filter(later.filters[0].condition, 1),
        ]
    kept = [each for each in earlier.filters if each.condition.column not in changed]
    # The whole of "what share of those is pending?" is what was asked about before.
    is_narrowed = later.comparison == "share" and later.filters
    was_whole = [each.position in earlier.whole or each.position == ALWAYS for each in kept]
    return [
        *(
            Filter(each.condition, ALWAYS if is_narrowed or was_whole[at] else at)
            for at, each in enumerate(kept)
        ),
        *(Filter(each.condition, len(kept) + each.position) for each in later.filters),
    ]
