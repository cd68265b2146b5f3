"""Says what to do with the kinds of file that Hearthside cannot read."""

_PRINT_IT = "Open it in {}, print or export it as a PDF, and add that file."
# By suffix: what such a file is, and what to do about it.
_ADVICE = {
    "pst ost olm": (
        "a whole Outlook mailbox",
        "In Outlook, drag the messages that you need to a folder, and add that folder.",
    ),
    "one onepkg onetoc2": ("a OneNote notebook", _PRINT_IT.format("OneNote")),
    "pub": ("a Publisher file", _PRINT_IT.format("Publisher")),
    "vsd vsdx": ("a Visio drawing", _PRINT_IT.format("Visio")),
    "mpp": ("a Project plan", _PRINT_IT.format("Project")),
    "xps oxps": ("an XPS document", _PRINT_IT.format("XPS Viewer")),
    "dwg odg psd indd": ("a drawing or a layout", _PRINT_IT.format("the program that made it")),
    "wpd wps": (
        "from an older word processor",
        "Open it in Word, choose File › Save As › Word Document, and add that file.",
    ),
    "mdb accdb": (
        "an Access database",
        "In Access, select a table, choose External Data › Excel, and add that file.",
    ),
    "gdoc gsheet gslides": (
        "only a link to a file in Google Drive",
        "Open it, choose File › Download and a Microsoft format, and add that file.",
    ),
    "lnk": ("only a shortcut", "Right-click it, choose Open file location, and add that file."),
}
ADVICE_BY_SUFFIX = {f".{each}": words for some, words in _ADVICE.items() for each in some.split()}
