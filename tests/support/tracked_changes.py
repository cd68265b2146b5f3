"""Reads a Word file as Word would show it, with tracked changes accepted or rejected.

It shares no code with the product, so that it can judge what the product writes.
"""

import io
import zipfile
from copy import deepcopy

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
OURS = "Hearthside"


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def changed_members(before, after):
    old, new = members(before), members(after)
    assert list(old) == list(new)
    return [name for name in old if old[name] != new[name]]


def body(data, part="word/document.xml"):
    return etree.fromstring(members(data)[part])


def our_revisions(root, kind):
    return [each for each in root.iter(W + kind) if each.get(W + "author") == OURS]


def revised_words(data, kind):
    return [text for each in our_revisions(body(data), kind) if (text := "".join(each.itertext()))]


def resolved(root, accept):
    """Accepts or rejects our changes, and leaves those of other authors."""
    root = deepcopy(root)
    dropped, kept = ("del", "ins") if accept else ("ins", "del")
    for each in our_revisions(root, dropped):
        holder = each.getparent()
        if holder.tag == W + "trPr":
            row = holder.getparent()
            row.getparent().remove(row)
        elif holder.tag == W + "rPr":
            holder.getparent().getparent().set("joins", "1")
        holder.remove(each)
    for each in our_revisions(root, kept):
        for text in each.iter(W + "delText"):
            text.tag = W + "t"
        each.tag = "unwrap"
    etree.strip_tags(root, "unwrap")
    return root


def characters(root):
    """Lists each character with its formatting and all that it is inside, and all else there is."""
    found = []

    def walk(element, context):
        if element.tag == W + "r":
            look = tuple(map(_described, element.iterfind(W + "rPr//*")))
            for each in element:
                if each.tag == W + "t":
                    found.extend((letter, look, context) for letter in each.text or "")
                elif each.tag != W + "rPr":
                    found.append((_described(each), look, context))
                    for inner in each:
                        walk(inner, (*context, each.tag))
            return
        if element.tag not in (W + "ins", W + "moveTo") or not len(element):
            found.append((_described(element), context))
        for each in element:
            walk(each, (*context, _described(element)))

    walk(root, ())
    return found


def _described(element):
    is_revision = element.get(W + "author") is not None
    attributes = [each for each in element.items() if not (is_revision and each[0] == W + "id")]
    return element.tag, tuple(sorted(attributes)), (element.text or "").strip()


def paragraphs(root):
    texts, text = [], ""
    for paragraph in root.iter(W + "p"):
        own = (e for e in paragraph.iter(W + "t", W + "tab") if e.getparent().tag == W + "r")
        text += "".join(each.text or "\t" * (each.tag == W + "tab") for each in own)
        if not paragraph.get("joins"):
            texts.append(text)
            text = ""
    return [each for each in (*texts, text) if each.strip()]


def words_in(root, wanted):
    """Joins the text of the runs that have a property, such as "b", or are in an element."""
    runs = root.xpath(
        f"//w:r[w:rPr/w:{wanted} or ancestor::w:{wanted}]", namespaces={"w": W.strip("{}")}
    )
    return "".join(each.text for run in runs for each in run.iter(W + "t"))
