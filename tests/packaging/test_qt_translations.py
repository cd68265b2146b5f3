"""Qt's own translations are kept when the installers cut Qt down."""

import pytest

from installers import python_packages


@pytest.mark.parametrize("place", ["Qt/translations", "translations"])
def test_qts_texts_are_kept_in_the_windows_languages_alone(tmp_path, monkeypatch, place):
    monkeypatch.setattr(python_packages, "ROOT", tmp_path)
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/hearthside_de.qm").touch()
    (folder := tmp_path / "PySide6" / place).mkdir(parents=True)
    for name in ("qtbase_de.qm", "qtbase_it.qm", "designer_de.qm"):
        (folder / name).touch()
    python_packages._trim_qt(tmp_path / "PySide6")
    assert [file.name for file in folder.iterdir()] == ["qtbase_de.qm"]
