"""Links to folders, as each system's users make them."""

import sys


def link_folder(link, folder):
    """A junction on Windows, where a symbolic link needs an administrator."""
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(folder), str(link))
    else:
        link.symlink_to(folder)
