"""Model-written sheets and bills, with figures that are small enough to check by eye."""

import io
from datetime import date

import openpyxl

CLAIMS = """Staff expenses 2026
Date,Ref,Employee,Department,Category,Amount,Status
2026-01-05,C-101,Ana Ruiz,Finance,Travel,120.10,Approved
2026-01-19,C-102,Ben Oyelaran,IT,Software,640.00,Pending
2026-02-02,C-103,Ana Ruiz,finance,Meals,35.20,Approved
2026-02-27,C-104,Cleo Marsh,Sales,Travel,910.45,Rejected
2026-03-03,C-105,Ben Oyelaran,IT,Travel,(20.00),Approved
2026-03-16,C-106,Cleo Marsh,Sales,Meals,88.80,
2026-03-31,C-107,Dev Anand,Finance,Software,300.00,Pending
2026-04-08,C-108,Cleo Marsh,Sales,Travel,25.45,Approved
Total,,,,,2100.00,
"""

ACCOUNTS = """,Year ended 31 March,,
,2024,2025,2026
,£'000,£'000,£'000
Income,,,
Product sales,800,900,"1,200"
Service contracts,200,300,300
Total income,"1,000","1,200","1,500"
Costs,,,
Wages,(400),(450),(540)
Rent,(100),(100),—
Total costs,(500),(550),(540)
Profit before tax,500,650,960
Profit after tax,400,520,768
Margin,40.0%,43.3%,51.2%
"""


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(written := io.BytesIO())
    return written.getvalue()


def invoice(supplier, day, net, currency="£", number="1001", more=""):
    day = day if isinstance(day, str) else date(2026, 11, day).strftime("%d %B %Y")
    return f"""{supplier}
Invoice {number}
Date: {day}
Bill to: Marlow & Finch LLP
Description | Amount
Work done | {currency}{net:,.2f}
Tax 20% | {currency}{net * 0.2:,.2f}
Total due | {currency}{net * 1.2:,.2f}
{more}"""


BILLS = [
    ("a.txt", invoice("Quill Stationers Ltd", 3, 100, number="Q-17")),
    ("b.txt", invoice("Harbour Couriers", 9, 1250.5, number="HC-2")),
    ("c.txt", invoice("Oak Catering", 21, 40, number="88")),
]
