"""Every screen of the window in turn, for checks that apply to them all."""

from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

from hearthside.common.i18n import tr
from support.editing import LETTER, editor, mended
from support.prose import faithful, report
from support.remembered import write


def controls(screen):
    found = screen.findChildren(QWidget)
    return [each for each in found if each.isVisible() and each.window() is screen]


def cut_off(screen):
    """Names the buttons and the scrolling pages that are too wide for their room."""
    names = []
    for each in controls(screen):
        if isinstance(each, QScrollArea):
            names += [each.accessibleName()] * (each.widget().width() > each.viewport().width())
        elif isinstance(each, QAbstractButton):
            right = each.mapTo(screen, each.rect().topRight()).x()
            is_whole = each.width() >= min(each.sizeHint().width() - 8, each.maximumWidth())
            names += [each.accessibleName()] * (not is_whole or right >= screen.width())
    return names


def screens(user, script, folder):
    """Yields each one's name and its window or dialog. It writes some documents in `folder`.

    Where a small window hides a button, the tour presses its keys.
    """

    def dialog(name):
        yield name, user.focus_dialog()
        user.dismiss_dialog()

    def drop(name, text):
        (folder / name).write_text(text, "utf-8")
        user.drop(folder / name)

    user.wait_until_idle()
    yield "welcome", user.screen()
    user.click("Your own…")
    yield from dialog("prompts")
    user.press("Ctrl+I")
    yield from dialog("instructions")
    user.press("Ctrl+,")
    user.click("Advanced")
    yield from dialog("settings")
    user.ask("What is 12 * 4?")
    yield "chat", user.screen()
    user.click("Look inside")
    yield from dialog("inside")
    user.new_chat(private=True)
    script.respond = editor(mended)
    user.click("Proofread")
    drop("letter.txt", LETTER)
    user.box.wait_until_files_are_read()
    user.send("")
    user.wait_for_task()
    user.wait_until_idle()
    yield "proofreading", user.screen()
    user.new_chat()
    script.respond = faithful
    drop("report.txt", report(200))
    user.wait_for_task()
    user.wait_until_idle()
    yield "summary", user.screen()
    user.chat.scroll_to(0)
    user.click(tr("Open {name}", name="report.txt"))
    user.document.wait_until_open()
    yield "document", user.screen()
    user.click("Close the document (Esc)")
    user.press("Ctrl+Shift+O")
    user.drop(write(folder / "Office", {"a.txt": "A note.", "mail.pst": "x"}))
    user.wait(lambda: user.buttons(tr("{n:,} not read in full", "", 1)))
    yield "folders", user.screen()
    user.press("Ctrl+M")
    user.models.wait_for_overview()
    yield "models", user.screen()
    user.click("Office server…")
    yield from dialog("server")
    user.click("Size a rollout")
    yield "sizing", user.screen()
