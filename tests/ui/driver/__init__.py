"""Works the real window for a test, in a user's terms. Only this package knows how it is built."""

from ui.driver.internals import task_of
from ui.driver.user import User

__all__ = ["User", "task_of"]
