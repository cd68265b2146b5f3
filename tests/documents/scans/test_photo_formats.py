"""Photos as phones store them."""

import base64
from email.message import EmailMessage

import pytest

from hearthside.common.errors import DocumentError
from support.sample_documents import saved, scan

# “Total paid 31.40”, stored on its side with a rotation. The decoder's package has no encoder.
HEIC = base64.b64decode("""
AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAA
AAAAADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAABEUAAgAAAAAGCgABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVp
bmZlAgAAAAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHho
dmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAA
AwAAAwAeoCCA4WW6kkprm4CGgwIAAAMAMgAAAwACEGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAA
AAAAAABAAAAA4AAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUAAAAaaXJlZgAAAAAA
AAAOY2RzYwACAAEAAQAABHFtZGF0AAAEQSgBrwhgDHHsAVuarwkGf1EIdd/vyi7O1kbYfRLj4VNUmNXV3Au1Do9rLBUWSkFN
GFzGi/MHJafkbLG5ALswx1pHcsvnkrIcK+dsRm44LpYRm05PAhVH45a9PcXIEwUNw3BqMuCMbJNEFOHOZZ3ZKtdfuwUUiZMg
yqLVjihnezUNEwKeAvfzxEyjeiHzQ3oHb6JnU7RcMi2YCDf+LD9JVngGtm2610zofuOuHv+E+HsyqsQk0iedDtXlU4m4OZp8
nqys1Cur6u2WtZa+vkh1ELeqC7knDuhptmy3tKGhD5pdaBJzO1Y3yOsgk6BVGYdOmHld6YbL/8BpPI3KwxIgv9pTN/ZqwWg1
nbaevzfGnVUEi7RrOmdxXVJEBDNd1bf2LARVhReuPmfXb0djpgMVrJaUECJ+YtMUPD0HU5B+Z9QNghHUfA7Z/NNe6rSj5aWH
CK5+G8mGZMAXZ/TvIn99PASf60G/Y4wmW0AW0/lmfxiom5nI8NWLmBPoHOlpRCYPxyfVsEXVZ/g/f4xgm17QddyS3nR0LIR+
Yq4lknm9Zy7FbWviHnR3l4eCwT5JUv7PvrFhPXc85sR9akY7MX4Bajh1pHvxbjWT3yWmT7no9mBigS+0n+LY3y3h8BfPdjxs
+sdEujsv5PpPghaPTrt7j4KCXeYk9Th9ZBv1eu2M2u02lWB0Q/1j3D+auw/33Gp/FmpaLC/sTdPIPzcipfXU9bkR42yQZzM5
gfkp0UM452VimdE9B21qX2rxTunk/UgTRk1/PxaoOvjHgfExJI0LwU62Ifmdj1SqekGE5rEFzcMnKOgsdOOKX7zmdOkWrzej
wp9TI+V54hFqkdAHgqtPTzRQPOGmMlfzRMkw4q3k1LDV31V4H5kQ2v/EaNFD4/xp2HmEqTazQ/kgz7j7AEntpwfgrYSeCW/X
8yac8xCDYgEm7rZcTlhpRsDYjuoP0MdS6FSdLzrLM4kNWTydSiuLVsdCQPxdOmdLcJnn41m3UyIxfilyikYxazMRFezGbpnj
L+gD8nB72eJ4SzhTbX6rdacxasfGyjFJtx4R0BQKrVgtQFVUyk2ecC/Kj++CNXiIriY5T1tLlT2uaypyVqk+QSnib9HMvTTE
sy1AszL4Fbn2WNOTKY2Zah331S/TlQgeJ8IqeutyA+DbUfWsN8ybiUPVUyaQae2CDJbdV1etg9JjRQ19kpx/l67H2H/Xbk5H
rQxKJDZxs9Abn6Ri3CnYbeYsNG3eVx2vH/mGR/xanm334pqQLuoAJ73zLVSwMPCsVhiuL9uy8+CuAWTR6sErb+3LfQbC6jrr
tzCDaVymu9kae3P2EhdoWz/ej0h//+eP/T9FJYpe20mA3uggG9OyYMYe2CxZUfWtnGOtZ9TlhxTY+/f69sxhAPIzbemz2WbC
SymYk9xsKyTy6Pw8TLQp39HCy8pK03YSRI8hQv69gkIXgAAAAAZFeGlmAABNTQAqAAAACAABARIAAwAAAAEABgAAAAAAAA==
""")


def test_a_heic_photo_is_read_with_a_note(reader):
    document = reader.read("IMG_0042.HEIC", HEIC)
    assert [(part.place, part.text) for part in document.parts] == [("p. 1", "Total paid 31.40")]
    assert ["Only the words" in note.text for note in document.notes] == [True]


def test_attached_photos_are_read_with_one_note(reader):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "ann@example.org", "Receipts"
    mail.set_content("Both are attached.")
    avif = saved(scan("Taxi 18.00", size=(320, 160)), format="AVIF")
    for kind, data in (("heic", HEIC), ("avif", avif)):
        mail.add_attachment(data, "image", kind, filename=f"a.{kind}")
    document = reader.read("a.eml", mail.as_bytes())
    assert [part.text for part in document.parts[1:]] == ["Total paid 31.40", "Taxi 18.00"]
    assert len(document.notes) == 1


def test_a_heic_photo_that_is_cut_short_is_refused(reader):
    with pytest.raises(DocumentError, match="damaged or cut short"):
        reader.read("a.heic", HEIC[:700])
