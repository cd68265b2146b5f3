"""Addresses and signs a letter or a reply. The model writes only what stands in between."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.chat.calculator.dates import in_words
from hearthside.common.formatting import capitalized
from hearthside.common.i18n import tr
from hearthside.documents.analysis.claims import figures_in
from hearthside.documents.analysis.genres.genre import genre_of, title_of
from hearthside.documents.analysis.genres.parties import parties_to, reference_of
from hearthside.documents.analysis.genres.threads import mails_in
from hearthside.documents.analysis.sentences import split_text
from hearthside.documents.analysis.terms import TermExtractor
from hearthside.documents.analysis.text import Text
from hearthside.runtime.options import Author

_GREETING = re.compile(
    r"^[^\w\n]*(?:dear|hi|hello|to whom|good (?:morning|afternoon))\b[^\n.!?]{0,80}$", re.I | re.M
)
_SIGN_OFF = re.compile(
    r"^[^\w\n]*(?:yours(?: \w+)?|sincerely(?: yours)?|(?:kind|best|warm|with) (?:regards|wishes)"
    r"|regards|best|cheers|(?:many )?thanks|thank you|\[your \w+\])[^\w\n]*$",
    re.I | re.M,
)
_BUYER = re.compile(
    r"customer|client|tenant|lessee|buyer|purchaser|hirer|licensee|subscriber|employee|borrower",
    re.I,
)
_TITLE = r"(?i:mrs?|ms|miss|mx|dr)\.? "
_ADDRESSEE = re.compile(rf"\bto (?:the |our |my |{_TITLE})?((?:[\w&'’.-]+ ?){{1,3}})")
_TITLED_ADDRESSEE = re.compile(rf"\bto ({_TITLE})([\w'’-]+)\b(?! [A-Z])")
_ALSO_ASKS = re.compile(r",? and (?:ask|tell|remind)(?:ing)? (?:him|her|them) to ")
_THANKS = "Thank you for your message."
_TO_AN_OUTSIDER = re.compile(
    r"\b(?:letter|e-?mail|write) to (?:(?:my|our|the|all) (?!other\b)|staff\b|(?-i:[A-Z]))", re.I
)
_OWN_WORDS = re.compile(
    r"\b(?:(?:saying|say|telling \w+|tell (?:him|her|them))(?: that)?:?|notice that) "
    r"(?P<words>(?:i|we|they|you|the|it|our|my|there|yes|no|thanks|sorry)\b.{6,})",
    re.I | re.S,
)
# What any letter may say without having been told to.
_STOCK = (
    "write inform advise confirm notify notice give provide formal formally hereby request like"
    " wish happy pleased thank message letter regarding accordance pursuant agreement contract"
    " clause terminate termination end intend intention decide decision behalf please make sure"
    " ensure send let know prefer also take care handle update soon possible accordingly due"
)
# A small model adds this to any notice, whatever period the contract sets.
_TAKES_EFFECT = re.compile(r",? (?:effective|with (?:immediate )?effect)\b[^.]*")
_TERMS = TermExtractor("English")
_MOST_ADDED_TERMS = 1
_LEAST_COVERED = 0.6
_BARE_WORDS = 6
_NO_NAME = "[Your name]"


@dataclass(frozen=True)
class Letter:
    """Says who a draft is from and to. Its own words are English, as the request was."""

    sender: str
    recipient: str
    greeting: str
    closing: str
    signature: tuple[str, ...]
    # The paragraphs above the greeting: an address, a date and a subject.
    head: tuple[str, ...] = ()
    # What had to be assumed.
    warning: str = ""
    is_reply: bool = False
    # How a small model's first sentence is begun, or it would write as the other side.
    lead: str = "We are writing to"
    # What the user has said that it is to say, as a body. It stands in for one that strays.
    dictated: str = ""

    @property
    def request(self) -> str:
        """Words what the model is told, in front of the user's own request."""
        return (
            f"You are {self.sender}, writing to {self.recipient}. Write one short paragraph. Add no"
            " facts or figures of your own.\n\n"
        )

    def is_long_enough(self, written: str) -> bool:
        """Tells whether a small model has got past the sentences that can be kept."""
        return len(split_text(self.body_of(written))) > self._most_sentences

    def without_inventions(
        self, body: str, given: str, outdated: set[str]
    ) -> tuple[str, list[str]]:
        """Cuts a small model's body off where it leaves what it was `given`.

        If that is in the first sentence, this is kept, and the words that it adds are returned too.
        """
        known = set(_TERMS(f"{given} {_STOCK} {self.request}"))

        def added(words: str) -> list[str]:
            return [each for each in re.findall(r"[^\W\d]+", words) if set(_TERMS(each)) - known]

        body = _TAKES_EFFECT.sub(lambda found: "" if added(found[0]) else found[0], body)
        sentences = [each.text for each in split_text(body)[: self._most_sentences]]
        kept = " ".join(
            takewhile(
                lambda each: (
                    len(added(each)) <= _MOST_ADDED_TERMS and not figures_in(each) & outdated
                ),
                sentences,
            )
        )
        wanted = set(_TERMS(self.dictated)) - set(_TERMS(_STOCK))
        if len(wanted.intersection(_TERMS(kept))) < _LEAST_COVERED * len(wanted):
            return self.dictated, []
        return (kept, []) if kept else ("".join(sentences[:1]), added("".join(sentences[:1])))

    @property
    def _most_sentences(self) -> int:
        return 4 if self.is_reply else 2

    def framed(self, body: str) -> str:
        """Puts a body between this letter's own beginning and end."""
        end = "\n".join([self.closing, *self.signature])
        # Two spaces keep a line break in Markdown.
        frame = [each.replace("\n", "  \n") for each in (*self.head, self.greeting, end)]
        return "\n\n".join([*frame[:-1], body, frame[-1]])

    @staticmethod
    def says_nothing(body: str) -> bool:
        return body in ("", _THANKS)

    @staticmethod
    def body_of(written: str) -> str:
        body = written[found.end() :] if (found := _GREETING.search(written)) else written
        return (body[: found.start()] if (found := _SIGN_OFF.search(body)) else body).strip()


def letter_for(
    request: str, documents: Sequence[AnalyzedDocument], author: Author, today: date
) -> Letter | None:
    """Works out the parties to a draft from the latest file that names them, if any does."""
    for text in (document.text for document in reversed(documents)):
        if genre_of(text) == "thread" and (letter := _reply(request, text, author)):
            return letter
        if genre_of(text) == "contract" and (
            letter := _under_contract(request, text, author, today)
        ):
            return letter
    return None


def is_signed_off(written: str) -> bool:
    """Tells whether a model has got to the end of a letter's body."""
    return bool(_SIGN_OFF.search(written.rpartition("\n")[0]))


def with_signature(written: str, author: Author) -> str:
    """Fills the blanks that a model leaves for its user's name, role and organization."""
    for blank, value in (
        ("(?:full )?name", author.name),
        ("(?:job )?(?:title|position|role)", author.role),
        ("(?:company|organi[sz]ation)(?:['’]s)?(?: name)?", author.organization),
    ):
        if value:
            written = value.join(re.split(rf"(?i)\[your {blank}\]", written))
    return written


def _reply(request: str, text: Text, author: Author) -> Letter | None:
    mails = mails_in(text)
    if not (mails and mails[-1].sender):
        return None
    last = mails[-1]
    people = [name for mail in reversed(mails) for name in (mail.sender, *mail.to) if name]
    others = [name for name in people if not author.is_called(name)]
    recipient = next((name for name in others if _is_addressed(name, request)), None)
    asks_for_a_reply = re.search(r"(?i)\b(?:reply|respon\w+|back)\b", request)
    titled = _TITLED_ADDRESSEE.search(request)
    is_addressed = titled or (_ADDRESSEE.search(request) and not asks_for_a_reply)
    if recipient is None and (not others or is_addressed):
        return None  # It is to somebody outside the thread.
    recipient = recipient or others[0]
    name, warning = author.name, ""
    if not name and len(last.to) == 1 and last.to[0] != recipient and "@" not in last.to[0]:
        name = last.to[0]
        warning = tr(
            "This is signed {name}, to whom the last message was sent. You can give your name in"
            " Settings.",
            name=name,
        )
    # Left to itself, it reports as done whatever it was asked to do.
    is_bare = len(request.split()) <= _BARE_WORDS
    words = _own_words(request)
    surname, _, given = recipient.partition(", ")
    greeting = "Hello," if "@" in recipient else f"Hi {(given or surname).split()[0]},"
    if titled and _is_addressed(recipient, titled[0]):
        greeting = f"Dear {titled[1].title()}{capitalized(titled[2])},"
    return Letter(
        name or "me",
        recipient,
        greeting,
        "Kind regards,",
        (name or _NO_NAME,),
        (),
        warning,
        is_reply=True,
        lead=f"{_THANKS} I" + " will" * is_bare,
        dictated=words and f"{_THANKS} {capitalized(words)}",
    )


def _under_contract(request: str, text: Text, author: Author, today: date) -> Letter | None:
    parties = parties_to(text)
    if len(parties) != 2:
        return None
    ours = [each for each in parties if author.works_for(each.name)]
    named = [each for each in parties if _is_addressed(f"{each.name} {each.role}", request)]
    if not named and _TO_AN_OUTSIDER.search(request):
        return None
    warning = ""
    if len(ours) != 1 and len(named) == 1:
        ours = [each for each in parties if each not in named]
    elif len(ours) != 1:
        ours = [each for each in parties if _BUYER.fullmatch(each.role)][:1] or parties[1:]
        warning = tr(
            "This takes it that you write for {name}. You can give your organization in Settings.",
            name=ours[0].name,
        )
    [theirs] = [each for each in parties if each not in ours]
    title, reference = title_of(text), reference_of(text)
    subject = [text.sentences[title].text] if title is not None else []
    subject += [f"reference {reference}"] if reference else []
    words = _own_words(request)
    head = [
        "\n".join([theirs.name, *filter(None, theirs.address.split(", "))]),
        in_words(today, False),
    ]
    return Letter(
        f"{ours[0].name} (the {ours[0].role})",
        f"{theirs.name} (the {theirs.role})",
        "Dear Sir or Madam,",
        "Yours faithfully,",
        tuple(filter(None, (author.name or _NO_NAME, author.role, ours[0].name))),
        (*head, *([f"Re: {', '.join(subject)}"] if subject else [])),
        warning,
        dictated=words and f"We are writing to say that {words}",
    )


def _own_words(request: str) -> str:
    """Returns what follows "saying that", turned towards the recipient, or "" if nothing does."""
    if not (found := _OWN_WORDS.search(request)):
        return ""
    words = _ALSO_ASKS.sub(". Please ", found["words"].strip())
    # Further on, "they" may well be somebody else.
    words = re.sub(r"\bi\b", "I", re.sub(r"^they\b", "you", words))
    return words if words[-1] in ".?!" else f"{words}."


def _is_addressed(name: str, request: str) -> bool:
    own = set(re.findall(r"\w{3,}", name.casefold())) - {"ltd", "limited", "the", "and"}
    return any(own & set(re.findall(r"\w+", e.casefold())[:1]) for e in _ADDRESSEE.findall(request))
