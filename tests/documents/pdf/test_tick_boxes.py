import pytest

from support.sample_documents import pdf


def rectangle(canvas, x, y):
    canvas.rect(x, y, 10, 10)


def four_lines(canvas, x, y):
    corners = [(x, y), (x + 10, y), (x + 10, y + 10), (x, y + 10)]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        canvas.line(*start, *end)


def rounded(canvas, x, y):
    canvas.roundRect(x, y, 10, 10, 2)


def circle(canvas, x, y):
    canvas.circle(x + 5, y + 5, 5)


def cross(canvas, x, y):
    canvas.lines([(x, y, x + 10, y + 10), (x, y + 10, x + 10, y)])


def tick(canvas, x, y):
    canvas.lines([(x + 2, y + 5, x + 4, y + 2), (x + 4, y + 2, x + 9, y + 9)])


def letter(canvas, x, y):
    canvas.drawString(x + 1.5, y + 1.5, "X")


def dot(canvas, x, y):
    canvas.circle(x + 5, y + 5, 3, fill=1)


@pytest.mark.parametrize("mark", [cross, tick, letter, dot])
@pytest.mark.parametrize("box", [rectangle, four_lines, rounded, circle])
def test_a_drawn_box_is_read_with_its_mark(places, box, mark):
    def form(canvas):
        canvas.setFontSize(10)
        canvas.drawString(50, 700, "Is a van needed?")
        for x, answer in ((250, "Yes"), (320, "No")):
            box(canvas, x, 699)
            canvas.drawString(x + 15, 700, answer)
        mark(canvas, 320, 699)

    assert places("a.pdf", pdf(form)) == {"p. 1": "Is a van needed? | ☐ Yes ☒ No"}


def test_a_form_field_is_read_beside_its_label(places):
    def form(canvas):
        for y, answer in ((700, "By email"), (680, "By post")):
            canvas.acroForm.checkbox(name=f"c{y}", checked=y == 680, x=50, y=y - 2, size=12)
            canvas.drawString(70, y, answer)

    assert places("a.pdf", pdf(form))["p. 1"] == "☐ By email\n☒ By post"


def test_bullets_and_boxes_for_single_digits_are_no_tick_boxes(places):
    def page(canvas):
        canvas.rect(50, 700, 7, 7, fill=1)
        canvas.drawString(65, 700, "Bring your pass")
        canvas.drawString(50, 650, "Number of people")
        canvas.rect(160, 646, 15, 15)
        canvas.drawString(164, 650, "4")

    text = places("a.pdf", pdf(page))["p. 1"]
    assert text == "Bring your pass\nNumber of people | 4"
