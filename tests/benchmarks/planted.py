"""A long text with decisions planted evenly through it."""

import random
from dataclasses import dataclass

WORDS = 10_000
_WORDINGS = (
    "The board approved {amount} for {thing}, to be spent by {date}.",
    "It was agreed that {firm} will be paid {amount} for {thing} on {date}.",
    "Members voted to cap spending on {thing} at {amount} from {date}.",
    "{firm} gets the order for {thing}, worth {amount}, and delivers on {date}.",
    "After a long debate the committee decided to set aside {amount} for {thing} before {date}.",
    "The director signed off {amount} on {date} so that work on {thing} can begin.",
    "We are going ahead with {thing} at a cost of {amount}, starting {date}.",
    "A grant of {amount} towards {thing} was confirmed, and falls due on {date}.",
    "The trustees resolved to buy {thing} from {firm} for {amount} no later than {date}.",
    "Funding for {thing} is cut to {amount} as of {date}.",
)
_THINGS = "roof repairs, staff training, a new boiler, the archive move, two delivery vans, the audit, legal advice, the website, fire doors, translation".split(", ")  # noqa: E501, SIM905 # fmt: skip
_MONTHS = "January February March April June July August September October November".split()  # noqa: SIM905


@dataclass(frozen=True)
class Decision:
    sentence: str
    amount: str
    date: str


def plant(texts, seed=1):
    """Each decision goes in the middle of a paragraph, where nothing makes it stand out."""
    chance = random.Random(seed)
    paragraphs, size = [], 0
    for line in (line for text in texts for line in text.split("\n") if line.strip()):
        if size < WORDS:
            paragraphs.append(line)
            size += len(line.split())
    decisions = list(map(_decision, _WORDINGS, _THINGS, _MONTHS, [chance] * len(_WORDINGS)))
    chance.shuffle(decisions)
    waiting, done = list(decisions), 0
    for at, paragraph in enumerate(paragraphs):
        done += len(paragraph.split())
        if waiting and done >= size * (len(decisions) - len(waiting) + 0.5) / len(decisions):
            first, stop, rest = paragraph.partition(". The ")
            sentence = waiting.pop(0).sentence
            paragraphs[at] = f"{first}. {sentence} The {rest}" if stop else f"{first} {sentence}"
    return "\n\n".join(paragraphs) + "\n", decisions


def _decision(wording, thing, month, chance):
    amount, day = (
        f"{chance.choice('$£€')}{chance.randrange(1100, 990_000, 50):,}",
        chance.randint(1, 28),
    )
    date = chance.choice([f"{day} {month} 2027", f"{month} {day}, 2027"])
    firm = f"Supplier {chance.choice('ABCD')}{chance.choice('KLMN')}"
    return Decision(wording.format(amount=amount, date=date, thing=thing, firm=firm), amount, date)
