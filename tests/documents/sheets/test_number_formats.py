from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.documents.readers.number_formats.codes import formatter, shown_text, stored_number

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
MILLIONS = '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0'


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1e-7, "General", "0.0000001"),
        (4111111111111111, "General", "4111111111111111"),
        (0.075, "0.0%", "7.5%"),
        (7.5, '0.0"%"', "7.5%"),
        (5, "0.0_%", "5.0"),
        (2.675, "0.00", "2.68"),
        (-0.004, "0.00", "0.00"),
        (12, '0" kg"', "12 kg"),
        (12, "0 days", "12 days"),
        (42, '"INV-"0000', "INV-0042"),
        (501, "00000", "00501"),
        (5551234, "[<=9999999]###-####;(###) ###-####", "555-1234"),
        (2125551234, "[<=9999999]###-####;(###) ###-####", "(212) 555-1234"),
        (-1234.5, "[$€-407]#,##0.00", "-€1,234.50"),
        (1234.5, "[$-409]#,##0.00", "1,234.50"),
        (-1234.5, ACCOUNTING, "$(1,234.50)"),
        (0, ACCOUNTING, "$-"),
        (-5, '0" Cr";0" Dr"', "5 Dr"),
        (-5, "0.00;[Red]0.00", "-5.00"),
        (-5, "0.00;[Red]-0.00", "-5.00"),
        (-5, "[<1]0.00;0", "-5.00"),
        (-5000, '[<-1000]0.0,"k";0', "-5.0k"),
        (1234567, "#,##0,", "1,235"),
        (1250000, MILLIONS, "1.3M"),
        (-12, MILLIONS, "-12"),
        (1, '"Yes";"Yes";"No"', "Yes"),
        (0, "0;-0;;@", ""),
        (7, ";;;", "[hidden: 7]"),
        (2.75, "# ?/?", "2 3/4"),
        (0.5, "# ?/8", "4/8"),
        (0.25, "# ??/100", "25/100"),
        (999.999, "0.00E+00", "1.00E+03"),
        (0.00012, "##0.0E+0", "120.0E-6"),
        (12, "@", "12"),
        (1e12, "yyyy-mm-dd", "1000000000000"),
    ],
)
def test_a_number_is_shown_in_its_format(number, code, shown):
    value = stored_number(repr(number))
    assert formatter(code)(value) == (shown, value)


@pytest.mark.parametrize(
    ("serial", "code", "shown", "value"),
    [
        ("45323", "dd/mm/yyyy", "2024-02-01", date(2024, 2, 1)),
        ("45323.5", "m/d/yy;@", "2024-02-01", datetime(2024, 2, 1, 12)),
        ("45323.3958333333", "m/d/yy h:mm", "2024-02-01 09:30", datetime(2024, 2, 1, 9, 30)),
        ("45323", "mmm-yy", "2024-02", date(2024, 2, 1)),
        ("45323", "dd/mm", "01 February", date(2024, 2, 1)),
        ("45323", "ddd", "Thursday", date(2024, 2, 1)),
        ("45323", '"Due "d mmm yyyy', "Due 2024-02-01", date(2024, 2, 1)),
        ("45323", 'yyyy"年"m"月"d"日"', "2024-02-01", date(2024, 2, 1)),
        ("1", "yyyy-mm-dd", "1900-01-01", date(1900, 1, 1)),
        ("-1", "yyyy-mm-dd", "1899-12-29", date(1899, 12, 29)),
        ("0.75", "h:mm AM/PM", "18:00", time(18)),
        ("1.5625", "[h]:mm", "37:30", timedelta(hours=37.5)),
        ("-0.0625", "[h]:mm;-[h]:mm", "-1:30", timedelta(hours=-1.5)),
        ("0.0625", '[mm]" min"', "90 min", timedelta(minutes=90)),
        ("0.001", "mm:ss.0", "01:26.4", timedelta(seconds=86.4)),
    ],
)
def test_a_date_claims_no_more_than_it_shows(serial, code, shown, value):
    assert formatter(code)(Decimal(serial)) == (shown, value)


def test_dates_can_count_from_1904():
    assert formatter("d/m/yy", is_1904=True)(Decimal(43861))[0] == "2024-02-01"


def test_text_has_the_words_of_its_format():
    assert shown_text("A7", '"Ref. "@') == "Ref. A7"
    assert shown_text("n/a", ACCOUNTING) == shown_text("n/a", '0" @ "') == "n/a"


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text('0#?.,%/;@E+-"[]<=1 hmsdy\\_', max_size=12), st.floats())
def test_any_code_shows_any_number(code, number):
    assert isinstance(formatter(code)(stored_number(repr(number)))[0], str)
