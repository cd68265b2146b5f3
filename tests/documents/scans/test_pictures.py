import random

import numpy as np
import pytest
from PIL import Image

from hearthside.common.errors import DocumentError
from support.sample_documents import saved, scan

LETTER = ("The tenant shall pay 4,200 euros", "before the first of March.")


def noise(size):
    return Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1]))


@pytest.mark.parametrize("angle", [90, 180, 270, 4])
def test_a_turned_scan_is_read_upright(places, angle):
    turned = scan(*LETTER, size=(700, 300)).rotate(angle, expand=True, fillcolor="white")
    assert places("scan.png", saved(turned, format="PNG")) == {"p. 1": "\n".join(LETTER)}


def test_a_line_on_a_curved_page_is_read(places):
    sentence = "Payment falls due within thirty days of the date of this invoice"
    flat = np.asarray(scan("", sentence, size=(1050, 300)))
    sag = np.rint(26 * np.linspace(-1, 1, 1050) ** 2).astype(int)
    bent = flat[(np.arange(300)[:, None] + sag) % 300, np.arange(1050)]
    assert places("photo.png", saved(Image.fromarray(bent), format="PNG")) == {"p. 1": sentence}


def test_every_page_of_a_fax_is_read(places):
    first, second = (scan(f"Fax page {word}", size=(500, 200)) for word in ("one", "two"))
    fax = saved(first, format="TIFF", save_all=True, append_images=[second])
    assert places("fax.tif", fax) == {"p. 1": "Fax page one", "p. 2": "Fax page two"}


def test_a_photo_with_no_text_is_refused_with_the_reason(reader):
    with pytest.raises(DocumentError, match=r"No text was found.*could be made out"):
        reader.read("photo.jpg", saved(noise((300, 300)), format="JPEG"))
