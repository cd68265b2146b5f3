"""Takes from a question the words that say what is to be done with a list's rows."""

from hearthside.documents.datasets.dataset import Dataset
from hearthside.features.tables import cues
from hearthside.features.tables.lists.request import Request
from hearthside.features.tables.words import Question, root, vocabulary

_BY_COUNT = "common|frequent(?:ly)?|(?<=most )often|popular|fewest|busiest"
# These also say which column is meant, and so are left for that.
_NAMES_A_COLUMN = "dearest|priciest|cheapest|longest|slowest|quickest|fastest|furthest"
_VERBS = "is|are|was|were|went|go|goes|come|comes|came|have|has|had|do|does|did"
_ALL_TIME = "(?:across |for |in |over )?(?:all|every)(?: of)?(?: the)? (?:months|years|sheets|time)"


def take_operations(question: Question, dataset: Dataset, request: Request) -> None:
    if beyond := question.take(rf"{cues.BEYOND}|both(?=(?: _)+ and _)"):
        request.beyond = beyond[0].match[0]
    is_in = question.has(cues.MONEY_IN, among_taken=True)
    request.direction = 1 if is_in else -question.has(cues.MONEY_OUT, among_taken=True)
    _take_comparison(question, request, not any("rate" in c.name.lower() for c in dataset.columns))
    is_latest, is_earliest = question.take(cues.LATEST), question.take(cues.EARLIEST)
    request.end = 1 if is_latest else -bool(is_earliest)
    if not is_latest:
        _take_ranking(question, request)
    is_sum, is_average = question.take(cues.SUM), question.take(cues.AVERAGE)
    is_count = question.take(f"{cues.HOW_MANY}|{_BY_COUNT}")
    question.take(f"(?!{_NAMES_A_COLUMN})(?:{cues.LARGEST}|{cues.SMALLEST})|{cues.BREAKDOWN}")
    if question.take("different|distinct|unique"):
        request.function = "distinct"
    elif is_average or is_count or is_sum:
        request.function = "average" if is_average else "count" if is_count else "sum"
    request.is_for_all_time = bool(question.take(_ALL_TIME))
    request.wants_rows = question.has(r"^(?:\S+ ){0,2}(?:list|show)|which|who|whose|where|when")
    known = vocabulary()
    request.names_rows = any(root(word) in known.rows - {"one"} for word in question.words)
    request.wants_money |= question.has("how much|sales", among_taken=True) or any(
        root(word) in known.money - known.rows for word in question.words
    )


def _take_ranking(question: Question, request: Request) -> None:
    is_smallest = question.has(cues.SMALLEST)
    if is_smallest or question.has(cues.LARGEST):
        counts = question.take(cues.COUNT)
        count = max(1, cues.count_of(counts[0].match[0])) if counts else 1
        request.top = -count if is_smallest else count


def _take_comparison(question: Question, request: Request, is_rate_free: bool) -> None:
    # A "pass rate" is a share, where "pass" is a value and no column is called a rate.
    share = question.take(rf"{cues.SHARE}|(?<=_ )rate" if is_rate_free else cues.SHARE)
    if question.take(cues.CHANGE):
        request.comparison = "percent change" if share else "change"
    elif question.take(cues.DIFFERENCE):
        request.comparison = "percent more" if share else "difference"
    elif question.take(cues.RATIO):
        request.comparison = "ratio"
    elif share:
        request.comparison = "share"
        whole = question.find(rf"(?:{cues.SHARE}) of(?: (?!(?:{_VERBS})\b)\S+)+", among_taken=True)
        request.whole = next((each.words for each in whole), range(0))
