"""Describes a spreadsheet by computing: its size, columns, dates, totals and largest groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.common.date_words import day_in_words
from hearthside.common.i18n import tr
from hearthside.documents.datasets.building import datasets_of
from hearthside.documents.datasets.dataset import Dataset
from hearthside.documents.datasets.query import Key, Query, run
from hearthside.documents.money import written
from hearthside.features.summary.task import Point

_MOST_TABLES, _MOST_TOTALS, _MOST_GROUPINGS, _LARGEST_GROUPS = 8, 4, 3, 3
_MOST_COLUMNS, _MOST_GROUPS = 30, 60


@dataclass(frozen=True)
class Profile:
    points: tuple[Point, ...]
    # Some that the first table can answer. They are sent as they are, and so are in English.
    questions: tuple[str, ...]


def profile_of(document: AnalyzedDocument) -> Profile | None:
    """Profiles each of a file's tables, or returns None if it has none."""
    whole = document.text.document
    datasets = datasets_of(whole)
    points = []
    for dataset in datasets[:_MOST_TABLES]:
        heading = dataset.name if datasets[1:] else tr("The table")
        points += [
            Point(
                text,
                () if row is None else (dataset.quote(row, document.attachment, whole),),
                "fact",
                False,
                False,
                document.name,
                heading,
                True,
            )
            for text, row in _facts(dataset)
        ]
    if rest := [each.name for each in datasets[_MOST_TABLES:]]:
        text = tr(
            "Not described here, though you can ask about them: {names}.", names=", ".join(rest)
        )
        points.append(
            Point(text, (), "fact", False, False, document.name, tr("Other tables"), True)
        )
    return Profile(tuple(points), tuple(_questions(datasets[0]))) if datasets else None


def _facts(dataset: Dataset) -> Iterator[tuple[str, int | None]]:
    """Yields each fact, with the row that it is to cite."""
    columns = dataset.columns
    names = [each.name for each in columns if each.name]
    listed = ", ".join(names[:_MOST_COLUMNS]) + "…" * (len(names) > _MOST_COLUMNS)
    size = tr("{n:,} row(s), with the columns {names}.", "", len(dataset.data_rows), names=listed)
    yield (
        f"{dataset.title[:200].rstrip('. ')}. {size}" if dataset.title else size,
        dataset.data_rows[0],
    )
    for at in dataset.of_kind("date")[:2]:
        if days := [
            each for row in dataset.data_rows if isinstance(each := columns[at].values[row], date)
        ]:
            first, last = day_in_words(min(days)), day_in_words(max(days))
            yield (
                tr(
                    "{column} runs from {first} to {last}.",
                    column=columns[at].name,
                    first=first,
                    last=last,
                ),
                None,
            )
    if dataset.scale:
        yield tr("The table’s unit: {unit}.", unit=dataset.scale), None
    if dataset.label_column is not None and (dataset.total_rows or dataset.main_measure is None):
        # A statement's rows are not of one kind, so its own totals say more than a sum would.
        for row in (dataset.total_rows or dataset.data_rows)[-2 * _MOST_TOTALS :]:
            cells = [
                f"{columns[at].texts[row]} ({columns[at].name})"
                for at in dataset.measures
                if columns[at].texts[row]
            ]
            label = columns[dataset.label_column].texts[row] or tr("Total")
            yield f"{label}: {', '.join(cells[:12])}{'…' * (len(cells) > 12)}", row
        return
    yield from ((text, None) for text in (*_totals(dataset), *_largest_groups(dataset)))


def _totals(dataset: Dataset) -> Iterator[str]:
    main = dataset.main_measure
    summed = [at for at in dataset.measures if not dataset.columns[at].is_rate]
    summed = (
        summed
        if main is None
        else [main, *(at for at in summed if dataset.columns[at].is_quantity)]
    )
    keys = () if dataset.currency_column is None else (Key(dataset.currency_column),)
    for at in list(dict.fromkeys(summed))[:_MOST_TOTALS]:
        column = dataset.columns[at]
        if column.is_rate:
            continue
        sums = [
            written(
                each.figure,
                column.places,
                dataset.currency_of(each.rows[0]) if each.keys else column.unit,
            )
            for each in run(
                dataset, Query("sum", (at,), keys=keys if dataset.follows_currency(at) else ())
            )
            if each.figure is not None
        ]
        if sums:
            text = tr(
                "{column} comes to {total} in all.",
                column=column.name,
                total=tr(" and ").join(sums),
            )
            yield " ".join(filter(None, (text, column.doubt, _uncounted(dataset, at))))


def _uncounted(dataset: Dataset, at: int) -> str:
    count = sum(dataset.figure(row, at) is None for row in dataset.data_rows)
    return tr("That is without {n:,} row(s) with no figure there.", "", count) if count else ""


def _largest_groups(dataset: Dataset) -> Iterator[str]:
    main = dataset.main_measure
    is_summed = (
        main is not None and not dataset.columns[main].is_rate and dataset.currency_column is None
    )
    measure = dataset.columns[main] if main is not None and is_summed else None
    for at in _groupings(dataset)[:_MOST_GROUPINGS]:
        column = dataset.columns[at]
        query = (
            Query("sum", (main,), keys=(Key(at),))
            if measure and main is not None
            else Query("count", keys=(Key(at),))
        )
        groups = [each for each in run(dataset, query) if each.keys[0] and each.figure is not None]
        groups.sort(key=lambda each: -abs(each.figure or Decimal(0)))
        listed = ", ".join(
            f"{column.spellings[each.keys[0]]}"
            f" ({measure.written(each.figure) if measure else each.figure})"
            for each in groups[:_LARGEST_GROUPS]
            if each.figure is not None
        )
        by = measure.name if measure else tr("rows")
        if listed:
            yield tr(
                "{column} has {n:,} value(s). The largest by {by}: {groups}.",
                "",
                dataset.distinct(at),
                column=column.name,
                by=by,
                groups=listed,
            )


def _groupings(dataset: Dataset) -> list[int]:
    """Lists the columns that sort rows into a few groups, those with the fewest first."""
    counts = {
        at: dataset.distinct(at) for at in dataset.of_kind("text") if dataset.columns[at].name
    }
    few = [
        at
        for at, count in counts.items()
        if 1 < count <= min(_MOST_GROUPS, len(dataset.data_rows) / 2)
    ]
    return sorted(few, key=lambda at: (counts[at] < 3, counts[at] > 12))


def _questions(dataset: Dataset) -> Iterator[str]:
    main = dataset.main_measure
    if dataset.label_column is not None and main is None:
        return
    figure = "Number of rows" if main is None else f"Total {dataset.columns[main].name}"
    figure = figure.replace("Total Total", "Total")
    for at in _groupings(dataset)[:1]:
        yield f"{figure} by {dataset.columns[at].name}"
    if dataset.of_kind("date"):
        yield f"{figure} by month"
    if main is not None:
        yield f"Top 5 rows by {dataset.columns[main].name}"
