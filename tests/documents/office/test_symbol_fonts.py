import pytest

from hearthside.documents.readers.symbol_fonts import to_unicode


@pytest.mark.parametrize(
    ("font", "text", "shown"),
    [
        ("Symbol", "10 m", "10 µ"),
        ("SymbolMT", "\uf06d\uf0a3\uf0b3\uf0b1\uf0b0", "µ≤≥±°"),
        ("Symbol", "µ ≤", "µ ≤"),
        ("Wingdings-Regular", "þ¨ü\uf0fb", "☒☐✓✗"),
        ("ABCDEF+Wingdings2", "R£P", "☒☐✓"),
        ("Wingdings 3", "\uf0c7", "🡅"),
        ("Webdings", "a", "✓"),
        ("ZapfDingbats", "4o8", "✓☐✗"),
        ("Segoe UI Symbol", "10 mg", "10 mg"),
        ("OpenSymbol", "m", "m"),
        ("BAAAAA+OpenSymbol", "\uf0a3\uf0b0\uf0a8\uf0fe\uf06d", "≤°☐☒\uf06d"),
    ],
)
def test_a_symbol_font_is_read_as_it_is_drawn(font, text, shown):
    assert to_unicode(font, text) == shown
