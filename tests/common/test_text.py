import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.common.text import without_overrides

CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
texts = st.text(st.sampled_from([*CONTROLS, *"09a., \n\u200bאع٣"]), max_size=16)


@given(texts)
def test_only_direction_controls_go_and_none_can_reverse_a_number(text):
    safe = without_overrides(text)
    assert re.sub(f"[{CONTROLS}]", "", safe) == re.sub(f"[{CONTROLS}]", "", text)
    assert not re.search(f"[\u202d\u202e]|[\\da][.,\u200b]*[{CONTROLS}]+[.,\u200b]*[\\da]", safe)
    for line in safe.split("\n"):
        assert set(line) & set("אع") or not set(line) & set(CONTROLS)
    assert without_overrides(safe) == safe
    assert len(without_overrides(text, filler="?")) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "הקובץ \u2066report 2.pdf\u2069 נשמר",
        "התקשרו אל \u202a+972 3 123 4567\u202c!\u200f",
        "التاريخ ٢٩\u200f/١٢\u200f/٢٠٢٦",
        "می\u200cخواهم 👩\u200d💻",
    ],
)
def test_real_arabic_hebrew_and_persian_stay_as_they_are(text):
    assert without_overrides(text) == text
