"""Draws pages for the tests of layout."""


def drawn(*texts, size=10, rules=()):
    """Makes a page of (x, y from the top, text), where a negative x is the text's right edge."""

    def draw(canvas):
        canvas.setFont("Helvetica", size)
        for x, y, text in texts:
            (canvas.drawString if x > 0 else canvas.drawRightString)(abs(x), 800 - y, text)
        for left, top, right, bottom in rules:
            canvas.line(left, 800 - top, right, 800 - bottom)

    return draw


def grid(rows, xs, top=100, pitch=16):
    """Places rows of cells, to be drawn line by line."""
    return [
        (x, top + pitch * number, cell)
        for number, row in enumerate(rows)
        for x, cell in zip(xs, row, strict=False)
        if cell
    ]


def frame(xs, top, count, pitch):
    """Gives the rules around the cells of `count` rows."""
    level = [(xs[0], top + pitch * at, xs[-1], top + pitch * at) for at in range(count + 1)]
    return level + [(x, top, x, top + pitch * count) for x in xs]
