"""The type of the generators that a summary's plan is made of."""

from collections.abc import Generator
from typing import TypeVar

from hearthside.features.summary.prompts import SummaryPrompt

Result = TypeVar("Result")
# Such a generator yields a prompt, and is sent the reply. It is sent None if time ran out before
# the prompt was prefilled.
SummarySteps = Generator[SummaryPrompt, str | None, Result]
