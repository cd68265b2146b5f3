"""The English words that name an operation. They are patterns over `words.words_in`'s words."""

from hearthside.documents.analysis.figures import COUNT_WORDS

COUNT = rf"\d{{1,3}}|{'|'.join(COUNT_WORDS)}"
SUM = (
    r"total(?:s|led)?|sum|adds?(?: \S+){0,2} up|comes? to|altogether|combined|together|in all"
    r"|overall|plus"
)
AVERAGE = r"(?<!weighted )averages?|avg|mean|typical(?:ly)?"
HOW_MANY = r"how many(?: times)?|number of|count(?: of)?|headcount|how often|no of"
LARGEST = (
    r"largest|biggest|highest|greatest|max(?:imum)?|top|best|(?<!at )most|dearest|priciest"
    r"|costliest|longest|busiest|slowest|peak|furthest"
)
SMALLEST = (
    r"smallest|lowest|(?<!at )least|min(?:imum)?|bottom|worst|cheapest|shortest|fewest|quickest"
    r"|fastest|quietest"
)
LATEST = (
    r"latest|most recent|newest|closing|final|last(?! (?:week|month|quarter|year|\d|\w+ (?:days"
    r"|weeks|months)))"
)
EARLIEST = r"earliest|oldest|first(?! (?:\w+ )?(?:days?|weeks?|months?))"
CHANGE = (
    r"chang\w+|increas\w+|decreas\w+|grow\w*|grew|ris(?:e|es|en|ing)|rose|fall(?:s|en"
    r"|ing)?(?! due)|fell(?! due)|drop\w*"
    r"|declin\w+|movement|improv\w+|reduc\w+|(?:go|goes|gone|went) (?:up|down)|(?:come|came) down"
)
DIFFERENCE = (
    r"differ(?:s|ences?)?|gap|compar\w+|versus|vs|minus"
    r"|(?:more|less|fewer|higher|lower|bigger|larger|smaller|greater|dearer"
    r"|cheaper)(?! than \d)(?=.* than|.* _ or _)"
)
SHARE = (
    r"%(?! points?)|(?<!per )share(?! (?:price|capital|based|options?|awards?))|proportion|fraction"
)
RATIO = r"ratio|divided by"
NEGATION = (
    r"not|non|no|never|except|excluding|exclude|excl|without|apart from|other than|besides"
    r"|leave out|leaving out|ignoring|ignore|ex|outside"
)
ABOVE = (
    r"over|above|more than|greater than|higher than|bigger than|larger than|exceeds?|exceeding"
    r"|older than|longer than"
)
BELOW = r"under|below|less than|fewer than|lower than|smaller than|cheaper than|shorter than"
MONEY_OUT = (
    r"spen[dt]\w*|outgoings?|(?:go|goes|gone|went|paid|pay|payments?|money) out|we (?:pay|paid)"
    r"|costs?|bills?|expenses?|debits?|withdrawals?"
)
MONEY_IN = (
    r"(?:come|comes|came|paid|money) in|income|receiv\w+|(?:paid|pay|pays) us|deposits?|takings"
)
GROUPING = r"by|per|each|every"
BREAKDOWN = r"break(?: \S+)? down|breakdown|split|group(?:ed)?|chart|graph|plot"
# What no query here can do. A question with one of these is refused, and not answered as another.
BEYOND = (
    r"median|mode|deviation|percentile|correlat\w+|trend|predict\w*|why|cagr|compound|cumulative"
    r"|sort(?:ed)?(?! out| of)|alphabetical\w*|remove|delete|weighted|duplicat\w+|if(?! you)"
    r"|suppose|unusual|outliers?"
)
ANY = "|".join(
    (SUM, AVERAGE, HOW_MANY, LARGEST, SMALLEST, CHANGE, DIFFERENCE, SHARE, RATIO, BREAKDOWN)
)


def count_of(word: str) -> int:
    return int(word) if word.isdecimal() else COUNT_WORDS[word]
