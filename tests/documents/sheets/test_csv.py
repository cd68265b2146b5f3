import pytest


def test_an_export_with_tabs_that_is_named_as_a_workbook_is_a_table(places):
    assert places("a.xls", b"Name\tIn\tOut\nAnn\t\t5\n") == {
        "rows 1–2": "Name | In | Out\nAnn |  | 5"
    }


@pytest.mark.parametrize(
    ("text", "place", "shown"),
    [
        ("a,b\n\n1,2\n", "rows 1–3", "a | b\n1 | 2"),
        ('a, b\n"Birch, Sons", "1,200"', "rows 1–2", "a | b\nBirch, Sons | 1,200"),
        ('a,b\n="00123",2', "rows 1–2", "a | b\n00123 | 2"),
        ('Amount\n12,50\n"3,99"', "rows 1–3", "Amount\n12,50\n3,99"),
    ],
)
def test_a_csv_file_is_a_table_without_values(reader, text, place, shown):
    (part,) = reader.read("a.csv", text.encode()).parts
    assert (part.place, part.text) == (place, shown)
    assert sum(each.count for each in part.tables) == shown.count("\n") + 1
    assert not any(each.values for each in part.tables)
