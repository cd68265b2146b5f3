"""Draws the app's icon in the forms that installers need."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from setup_steps import ROOT

SVG = ROOT / "assets/icons/hearthside.svg"
_WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
# Twice the size of the setup program's side picture, for sharp screens.
_PANEL, _PANEL_COLOUR = (328, 628), "#f6efe6"


def save(file: Path) -> Path:
    """Saves the icon as .ico or .icns, by the file's suffix."""
    _picture(1024).save(file, sizes=[(size, size) for size in _WINDOWS_SIZES])
    return file


def save_panel(file: Path) -> Path:
    panel, icon = Image.new("RGB", _PANEL, _PANEL_COLOUR), _picture(168)
    panel.paste(icon, ((panel.width - icon.width) // 2, 72), icon)
    panel.save(file)
    return file


def _picture(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
