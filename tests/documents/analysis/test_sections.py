from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.sections import even_shares, split_sections
from support.analysis import PARTS, text_of


@given(PARTS.filter(lambda pages: "".join(pages).strip()), st.integers(24, 700))
def test_sections_hold_every_sentence_once_and_in_order(pages, tokens):
    text = text_of(*pages)
    sections = split_sections(text, tokens)
    assert [at for section in sections for at in section] == list(text.everything)
    assert all(text.tokens_in(each) <= 1.3 * tokens + 2 * max(text.tokens) for each in sections)
    assert sum(text.words) >= text.total_words


@given(st.lists(st.integers(0, 900), min_size=1, max_size=60), st.integers(1, 20))
def test_even_shares_are_never_empty_and_leave_nothing_out(sizes, count):
    shares = even_shares(sizes, count)
    assert len(shares) == min(count, len(sizes)) and all(shares)
    assert [at for share in shares for at in share] == list(range(len(sizes)))


def test_rows_are_given_to_the_model_under_their_tables_head():
    text = text_of(
        "Firm | Budget | Spent\n" + "\n".join(f"F{n} | {n}00 | 9{n}" for n in range(300))
    )
    sections = [text.wording(section) for section in split_sections(text, 650)]
    assert sections[1:] and all(each.startswith("Firm | Budget | Spent\n") for each in sections)
