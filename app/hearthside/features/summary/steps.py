"""The type of the generators that a summary's plan is made of."""

from collections.abc import Generator
from typing import TypeVar

from hearthside.features.summary.prompts import SummaryPrompt

Result = TypeVar("Result")
# It yields what to ask and is sent the reply: None, if time ran out before the prompt was read.
SummarySteps = Generator[SummaryPrompt, str | None, Result]
