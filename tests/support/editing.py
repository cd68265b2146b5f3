"""A scripted model for text jobs."""

import re

LETTER = (
    "Dear Ms Supplier,\n\nWe recieved your invoice for 14 chairs on Tuesday. The total was $1,250,"
    " which is more than we had agreed.\n\n- Please send a seperate bill for the delivery.\n"
    "- We will pay it immediatly.\n\nKind regards"
)


def editor(change):
    """It replies with the text that it was last given, changed."""
    return lambda prompt: change(re.findall(r"user\n.*?\n\n(.*?)<\|im_end", prompt, re.S)[-1])


def mended(text):
    for wrong, right in (("recieved", "received"), ("seperate", "separate"), ("atly", "ately")):
        text = text.replace(wrong, right)
    return text
