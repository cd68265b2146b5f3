"""What Hearthside says when it has guessed at a word, or cannot compute an answer."""

from collections.abc import Sequence

from hearthside.common.i18n import tr

# A message that a button sends, which is why it is not translated.
LEAVE_IT_OUT = "Leave that out."

WHICH_COLUMN = tr("Which column do you mean?")
WHICH_ROW = tr("Which row do you mean?")
WHICH_GROUP = tr("Which column should the rows be grouped by?")
WHICH_TABLE = tr("More than one table could answer this. Which do you mean?")
NO_FIGURES = tr("I cannot compute that: the table has no column of figures.")
NEEDS_TWO = tr("I cannot tell which two figures to compare. Name both, as the table does.")
ONE_STEP = tr("I cannot compute that in one step. Ask for one comparison at a time.")
NOTHING_TO_REFINE = tr("The last question had no answer to build on. Ask the whole of this one.")
DO_YOU_MEAN = tr("Do you mean one of these?")
HOW_TO_SAVE = tr(
    "Choose “Save as…” under a table, or “Show the rows” under an answer, to save it for Excel."
)
PART_PAID = tr("Rows that are partly paid were counted in full.")
WORST_IS_LOWEST = tr("“Worst” was taken to mean lowest. If more is worse, ask for the highest.")
NO_ROWS = tr("No row matches.")
BY_ZERO = tr("That cannot be computed, since it would divide by zero.")
ACROSS_CURRENCIES = tr("These amounts are in different currencies. Ask about one of them.")
_MOST_COLUMNS = 14


def not_in_the_table(words: str) -> str:
    return tr("I cannot compute that: nothing in the table matches “{words}”.", words=words)


def no_such_row(words: str) -> str:
    return tr("No row is called “{words}”. Do you mean one of these?", words=words)


def no_such_column(words: str) -> str:
    return tr("No column is called “{words}”.", words=words)


def its_columns(names: Sequence[str]) -> str:
    listed = ", ".join(names[:_MOST_COLUMNS]) + "…" * (len(names) > _MOST_COLUMNS)
    return tr("Its columns are {names}.", names=listed)


def cannot_compute(word: str) -> str:
    return tr(
        "I cannot compute that, because of “{word}”. I can look up, count, add up, average, rank"
        " and compare.",
        word=word,
    )


def stray_negation(word: str) -> str:
    return tr(
        "I cannot tell what “{word}” applies to. I can leave out rows by a value, or find empty"
        " cells, but not find what the table has no row for.",
        word=word,
    )


def without(words: str) -> str:
    return tr("Answer without “{words}”", words=words)


def left_out(words: str) -> str:
    return tr("Nothing in the table matches “{words}”, so that played no part.", words=words)


def taken_to_mean(words: str, name: str) -> str:
    return tr("“{words}” was taken to mean “{name}”.", words=words, name=name)


def other_rows_fit(label: str) -> str:
    return tr("Other rows fit the question as well as “{label}” does.", label=label)


def total_of(section: str) -> str:
    return tr("Total of {section}", section=section) if section else tr("Total")
