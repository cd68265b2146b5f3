import os

from hearthside.cli.console import Console


def test_progress_survives_the_null_device_that_windows_calls_a_terminal(monkeypatch, capsys):
    """The setup program runs commands with no console."""

    def no_size(descriptor):
        raise ValueError("bad file descriptor")

    console = Console()
    with monkeypatch.context() as patch:
        patch.setattr("sys.stderr.isatty", lambda: True)
        patch.setattr("sys.stderr.fileno", lambda: 3)
        patch.setattr(os, "get_terminal_size", no_size)
        console.status("Copying")
    assert "Copying" in capsys.readouterr().err
