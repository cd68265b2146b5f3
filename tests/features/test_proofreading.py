"""Which of a model's changes proofreading takes."""

import pytest

from hearthside.domain.messages import Token
from hearthside.features.rewrite.proofreading.corrections import corrected, unknown_words
from hearthside.features.rewrite.proofreading.english import english
from hearthside.features.rewrite.proofreading.misspellings import mend_misspellings


@pytest.mark.parametrize(
    ("before", "suggested", "expected"),
    [
        ("Teh bill have come to to us.", "The bill has come to us.", "The bill has come to us."),
        ("We owe 1,250 now.", "We owe 1,205 now.", None),
        ("It is never paid.", "It is ever paid.", None),
        ("We owe seventeen million now.", "We owe seventy billion now.", None),
        ("We owe a milion now.", "We owe a million now.", "We owe a million now."),
        ("It fell to -5 today.", "It fell to 5 today.", None),
        ("It is not paid.", "It is paid.", None),
        ("We are able to pay.", "We are unable to pay.", None),
        ("Write to the government ofice.", "Write to the government.", None),
        ("We apologise for the colour.", "We apologize for the color.", None),
        ("It’s for Katharyn.", "It's for Katherine.", None),
        ("Quotation for Roof Repairs", "Quotation for roof repair", None),
        ("MARLOW & FINCH LLP", "Marlow and Finch LLP", None),
        ("Dear Mr Smyth,", "Dear Mr. Smith,", None),
        ("Show her round when it is spoilt.", "Show her around, where it is spoiled.", None),
        ("We practise with a licence.", "We practice with a license.", None),
        ("We can’t take the new borings.", "We cannot take the new borings.", None),
        (
            "It is late becuase of snow.",
            "It is late becuase of snow.",
            "It is late because of snow.",
        ),
        ("It is now due.", "It is not due.", None),
        ("Use nitrile gloves.", "Use nitrile gloves.", None),
        ("See www.recieve.example now.", "See www.receive.example now.", None),
        (
            "Let us no if their is more.",
            "Let us know if there is more.",
            "Let us know if there is more.",
        ),
        ("We except your offer.", "We accept your offer.", "We accept your offer."),
        (
            "It’s late and he doesnt pay.",
            "It's late and he does not pay.",
            "It’s late and he doesn’t pay.",
        ),
        (
            "Please let know by tuesday.",
            "Please let me know by Tuesday,",
            "Please let me know by Tuesday.",
        ),
        (
            "The rate that is currenly due.",
            "The rate currently due.",
            "The rate that is currently due.",
        ),
        ("Quotaton for Repairs", "Quotation for repairs.", "Quotation for Repairs"),
        ("Thanks ,we paid alot.", "Thanks, we paid a lot.", "Thanks, we paid a lot."),
        ("So everybody agreed.", "So everyone agreed.", None),
    ],
)
def test_proofreading_takes_only_corrections(before, suggested, expected):
    assert corrected(before, suggested, english()) == (expected or before)


@pytest.mark.parametrize(
    ("before", "suggested", "expected"),
    [
        ("Dear custmer,", "Dear customer.", "Dear customer,"),
        ("Hello all,", "Hello all!", "Hello all,"),
        ("Kind regards", "Kind regards.", "Kind regards"),
        (
            "Chairs that we will pay for",
            "Chairs that we will pay for.",
            "Chairs that we will pay for",
        ),
        ("Yes. We will pay it", "Yes. We will pay it.", "Yes. We will pay it."),
    ],
)
def test_only_a_sentence_is_given_a_full_stop(before, suggested, expected):
    assert corrected(before, suggested, english()) == expected


def test_a_word_that_the_model_nearly_mended_is_mended():
    def written(chance):
        return [
            Token("New", 1),
            Token(" furn", 2, 0.8, ((" furniture", chance),)),
            Token("itura", 3),
        ]

    assert mend_misspellings(written(0.1), "New furnitura", english()) == "New furniture"
    assert mend_misspellings(written(0.002), "New furnitura", english()) == "New furnitura"


def test_a_real_word_needs_better_odds_and_the_same_sound():
    def mended(rival, chance):
        tokens = [Token("We", 1), Token(" except", 2, 0.6, ((rival, chance),))]
        return mend_misspellings(tokens, "We except", english())

    assert mended(" accept", 0.3) == "We accept"
    assert mended(" accept", 0.05) == mended(" expect", 0.3) == "We except"


def test_the_grammar_checker_mends_what_the_model_copies():
    text = "It is cheaper then the the last one, and you should of said so."
    expected = "It is cheaper than the last one, and you should have said so."
    assert corrected(text, text, english()) == expected


def test_another_language_is_corrected_without_the_dictionary():
    before = "Wir haben Ihre Rechnug erhalten und danken Ihnen."
    suggested = "Wir haben Ihre Rechnung bekommen und danken Ihnen."
    assert corrected(before, suggested, None) == before.replace("Rechnug", "Rechnung")


def test_words_that_the_dictionary_lacks_are_named():
    text = "Ms Wojcik’s colour and color of drayage, at ops@acme.example, isn’t qwzrty."
    assert unknown_words(text, english()) == ["drayage", "qwzrty"]
