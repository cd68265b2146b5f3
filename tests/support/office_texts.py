"""A contract, a thread, a meeting, a report and a policy. All are model-written."""

CLEANING = "The Contractor shall provide daily cleaning services at the Client's two warehouses."
TERM = "This Agreement commences on 1 March 2027 and continues for 24 months."
RENEWAL = (
    "It shall then renew for further periods of 12 months, unless either party gives 60 days'"
    " written notice."
)
FEE = "The Client shall pay a fee of £2,400 per month, exclusive of VAT."
WAY_OUT = (
    "The Client may terminate this Agreement for convenience after the first year, on 30 days'"
    " written notice."
)
CAP = "The Contractor's total liability under this Agreement shall not exceed £80,000."
CONTRACT = f"""Cleaning Services Agreement

Contract number CS-4417

This Agreement is made between Osprey Hygiene Ltd of 4 Dock Road, Hull HU1 2AB (the "Contractor") \
and Tern Logistics Ltd of 18 Mill Lane, Leeds LS2 7QP (the "Client").

1. Services

{CLEANING} The Contractor shall supply all materials and machines at its own cost.

2. Term

{TERM} {RENEWAL}

3. Charges

{FEE} Invoices are payable within 21 days of their date.

4. Access

The Client shall give the Contractor's staff keys and alarm codes. The Contractor shall not \
subcontract any of the work without written consent.

5. Termination

{WAY_OUT}

6. Liability

{CAP}

7. Law

This Agreement is governed by the law of England and Wales.
"""

THREAD = """From: Nadia Okoro <nadia@tern.example>
To: Sam Whitlock <sam@tern.example>
Subject: RE: Stock count
Date: Tue, 09 Mar 2027 14:00:00 +0000
Content-Type: text/plain; charset=utf-8

Sam,

The stock count has moved to 26 March, not 19 March. Please send me the rota by 17 March. Don't \
hire the scanners after all, as the Leeds site will lend us theirs.

Thanks,
Nadia

________________________________
From: Sam Whitlock
Sent: 02 March 2027 11:15
To: Nadia Okoro
Subject: RE: Stock count

I will warn the drivers about the closed yard. The Annexe won't do, as it is being painted.

From: Nadia Okoro
Sent: 01 March 2027 09:00
To: Sam Whitlock
Subject: Stock count

The stock count is on 19 March. Please hire twelve scanners for the day. We meet in the Annexe.
"""

_TALK = (
    ("Ines Roca", "Morning all. First, the gate lock."),
    ("Ben Adair", "Lockwise and Securo have both quoted."),
    ("Ines Roca", "Then we're going with Securo."),
    ("Ben Adair", "Should we lease a second forklift for the spring?"),
    ("Carl Moss", "The old one has had its service, though."),
    ("Ines Roca", "No, not this quarter."),
    ("Carl Moss", "Maybe we could repaint the canteen, if there is money left."),
    ("Ines Roca", "We have decided to open the yard at six from Monday."),
    ("Ines Roca", "Carl, could you order the new gloves by Friday?"),
    ("Carl Moss", "Sorry, I am on leave."),
    ("Ben Adair", "I'll order them then, by Thursday."),
    ("Ines Roca", "Carl, can you update the safety notices by 12 April?"),
    ("Carl Moss", "Yes, no problem."),
    ("Ines Roca", "The next meeting is on 3 May."),
)
MEETING = "WEBVTT\n\n" + "\n\n".join(
    f"{at:02}:00.000 --> {at:02}:30.000\n<v {speaker}>{words}</v>"
    for at, (speaker, words) in enumerate(_TALK)
)

REPORT = """Review of the van fleet

Prepared by the transport office

Purpose

This report examines whether the fleet should go electric.

Method

We read the fuel cards of all 42 vans for the year.

Findings

Fuel cost £96,000 last year. An electric van would save 35% on each route. Drivers like the idea.

Recommendations

The board should lease six electric vans for the town routes.
"""

POLICY = """Travel policy

This policy applies to all staff who travel for work.

A hotel may cost up to £110 a night. Claims are to be sent in within 30 days of the trip. Staff \
must not book first class. Managers must approve every flight. The office is near the station.
"""

FILES = {
    "contract": ("contract.txt", CONTRACT),
    "thread": ("thread.eml", THREAD),
    "meeting": ("meeting.vtt", MEETING),
    "report": ("report.txt", REPORT),
    "policy": ("policy.txt", POLICY),
}
