"""What the driver's parts have in common."""


class Part:
    """One area of the window. It finds its widgets at each use, so it outlives a restart."""

    def __init__(self, user):
        self._user = user

    @property
    def _window(self):
        return self._user.window

    @property
    def _internals(self):
        return self._user.internals
