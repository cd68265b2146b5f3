"""Colours, type sizes and icons, for the light and the dark theme."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from hearthside.storage.settings import ThemeChoice

# How much larger the conversation's text is than the controls' text.
_READING_SCALE = 1.1
_SMALLEST_POINT_SIZE = 10.0
ZOOM_STEPS = (80, 90, 100, 110, 125, 150, 175, 200)
# A grey that shows in both themes: for fields' edges, and for icons that are never repainted.
EITHER_THEME_GREY = "#8a8177"


@dataclass(frozen=True)
class Colors:
    """One theme's colours, by the names that assets/style.qss uses."""

    name: str
    page: str
    panel: str
    surface: str
    bubble: str
    hover: str
    border: str
    outline: str
    text: str
    muted: str
    accent: str
    accent_hover: str
    on_accent: str
    danger: str
    danger_tint: str
    danger_edge: str
    # These four colour the context gauge's parts, and code.
    blue: str
    green: str
    gold: str
    purple: str


LIGHT = Colors(
    name="light",
    page="#fcfaf7",
    panel="#f4f0ea",
    surface="#ffffff",
    bubble="#f1eae0",
    hover="#e9e2d8",
    border="#e4ddd2",
    outline="#cfc6b9",
    text="#27221d",
    muted="#665e54",
    accent="#b4491b",
    accent_hover="#9c3d14",
    on_accent="#ffffff",
    danger="#b3261e",
    danger_tint="#fdf0ee",
    danger_edge="#ecc2bd",
    blue="#3b6596",
    green="#2b7252",
    gold="#86650a",
    purple="#7d4a9e",
)
DARK = Colors(
    name="dark",
    page="#1f1c1a",
    panel="#181614",
    surface="#292623",
    bubble="#332e2a",
    hover="#37322d",
    border="#35302c",
    outline="#524b44",
    text="#ede8e2",
    muted="#aca399",
    accent="#f0935f",
    accent_hover="#f5a87c",
    on_accent="#24130a",
    danger="#f79b92",
    danger_tint="#36211f",
    danger_edge="#6b3833",
    blue="#8cb4e2",
    green="#7fc7a4",
    gold="#e2c36f",
    purple="#c9a3e6",
)

_current = LIGHT


def colors() -> Colors:
    return _current


def apply_theme(choice: ThemeChoice) -> None:
    global _current
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if wanted == _current and application.styleSheet():
        return
    _current = wanted
    if not application.styleSheet():
        # Fusion is the one style that looks the same under a style sheet on every system.
        application.setStyle("Fusion")
        font = application.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINT_SIZE))
        application.setFont(font)
    application.setPalette(_palette(wanted))
    size = application.font().pointSizeF()
    sheet = Template(files("hearthside.assets").joinpath("style.qss").read_text("utf-8"))
    application.setStyleSheet(
        sheet.substitute(
            asdict(wanted),
            edge=EITHER_THEME_GREY,
            icons=Path(str(files("hearthside.assets").joinpath("icons"))).as_posix(),
            small=round(size * 0.9),
            title=round(size * 1.3),
            hero=round(size * 2.1),
        )
    )


def reading_font(zoom_percent: int) -> QFont:
    """Returns the font for the conversation's text at this zoom."""
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * _READING_SCALE * zoom_percent / 100)
    return font


@cache
def code_families() -> list[str]:
    """Lists the fixed-width font families for code, best first."""
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    # Windows gives Courier New as its fixed font, so look for a better one first.
    better = [name for name in ("Cascadia Mono", "Consolas") if QFontDatabase.hasFamily(name)]
    return [*better, system]


@cache
def icon(name: str, color: str = "", size: int = 18) -> QIcon:
    drawing = files("hearthside.assets").joinpath("icons", f"{name}.svg").read_text("utf-8")
    renderer = QSvgRenderer(QByteArray(drawing.replace("currentColor", color).encode()))
    result = QIcon()
    for scale in (1, 2, 3):
        pixmap = QPixmap(size * scale, size * scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        result.addPixmap(pixmap)
    return result


def _palette(theme: Colors) -> QPalette:
    palette = QPalette(QColor(theme.surface), QColor(theme.page))
    role = QPalette.ColorRole
    for roles, color in (
        ((role.Base,), theme.surface),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    return palette
