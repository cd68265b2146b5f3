"""Made-up reports of any length, and a scripted model that summarizes them truthfully."""

import random
import re
import textwrap

from support.sample_documents import pdf

_SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in ("a", "e", "i", "o", "u", "ar", "en")]
_FRAMES = (
    "The {} team reviewed the {} {} and found it in {} order.",
    "A {} of the {} was moved to the {} {} during the visit.",
    "Staff at the {} {} reported that the {} had become {} again.",
    "Work on the {} {} went on beside the {} {} as planned.",
)


def report(words, seed=1):
    """English in form. Its other words are invented, so no two sentences say the same."""
    chance, paragraphs = random.Random(seed), []

    def sentence():
        invented = ("".join(chance.choices(_SYLLABLES, k=3)) for _ in range(4))
        return chance.choice(_FRAMES).format(*invented)

    while (words := words - 60) > -60:
        paragraphs.append(" ".join(sentence() for _ in range(5)))
    return "\n\n".join(paragraphs)


def as_pdf(*pages, **options):
    """Wrapped at the page's width, as real ones are."""
    wrapped = (
        "\n".join(textwrap.fill(paragraph, 85) for paragraph in page.split("\n")) for page in pages
    )
    return pdf(*wrapped, **options)


def text_in(prompt):
    return "\n".join(re.findall(r'(?:<text>|""")\n(.*?)\n(?:</text>|""")', prompt, re.S))


def faithful(prompt):
    """The first, middle and last sentences of its text, as the list that was begun for it."""
    sentences = re.findall(r"[A-Z][^\n]*?\.(?!\d)", text_in(prompt)) or ["Nothing is here."]
    picked = dict.fromkeys(sentences[at] for at in (0, len(sentences) // 2, -1))
    return "\n".join(f"{number}. {each}" for number, each in enumerate(picked, 1))[2:]
