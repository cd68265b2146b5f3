"""Short texts with facts in them, for tests to put into documents."""

RENT = "The tenant must pay the rent of £1,200 by 3 May 2027."
PAGES = (
    "The company is moving its head office from the old mill to the harbour. The new building has"
    " a canteen and a roof garden. Staff were asked for their views, and most want more desks.",
    "The delivery vans are old and often break down. Drivers say that the brakes are worn.\n"
    "The board approved £48,200 for two electric vans, to be bought by 14 March 2027.\n"
    "The garage will fit a charging point beside the gate.",
    "The summer party will be held in the park. There will be music and a barbecue.",
)
