"""Folders of an invented office, and ways to remember them from a test."""

HANDBOOK = """Staff Handbook

Staff may carry over up to 6 days of annual leave into the next year.

The office car park has 14 spaces, which are booked at reception.

Bicycles are kept in the locked shed behind the kitchen.
"""


def contract(supplier, goods, notice_days):
    return f"""SUPPLY AGREEMENT

This agreement is made between {supplier} Ltd (the "Supplier") and Wexcombe Dental Ltd (the "Customer").

1. The Supplier shall provide {goods} to the Customer.

2. Either party may terminate this agreement on {notice_days} days' written notice.

3. The Customer shall pay each invoice by bank transfer.

4. The Supplier shall keep its records confidential.
"""  # noqa: E501


OFFICE = {
    "Handbook.txt": HANDBOOK,
    "suppliers/Tarnwick.txt": contract("Tarnwick", "cleaning", 30),
    "suppliers/scan0042.txt": contract("Oxlade", "photocopiers", 90),
    "minutes/2026-03-04.txt": "Minutes of the board\n\nThe board approved a roof for the annex.",
    "minutes/2026-04-08.txt": "Minutes of the board\n\nThe board approved a lift for the annex.",
}


def write(folder, files=OFFICE):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def update(app, folder):
    """Returns how many files had to be read."""
    return app.remembered.update(folder, lambda step: None)


def remember(app, path, files=OFFICE):
    folder = app.remembered.add(write(path, files))
    update(app, folder)
    return folder


def texts(app, folder):
    """Maps each file's path to the text that the index has for it."""
    index = app.remembered.index(folder)
    with index.file.reading() as connection:
        files = index.files_where(connection, "document NOTNULL")
    parts = {each.path: index.parts(each.attachment.id.rpartition(":")[2]) for each in files}
    return {path: " ".join(" ".join(p.text for p in own).split()) for path, own in parts.items()}
