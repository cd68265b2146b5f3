"""The entry point, and the only place that chooses between the window and a command."""

import sys


def main() -> int:
    # Imported late: a command must not load Qt, nor the window wait for the commands.
    if sys.argv[1:]:
        from hearthside.cli.main import run_command

        return run_command(sys.argv[1:])

    from hearthside.ui.launch import run_window

    return run_window()


if __name__ == "__main__":
    sys.exit(main())
