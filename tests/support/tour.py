"""Every screen of the window in turn, for checks that apply to them all."""

from PySide6.QtWidgets import QApplication, QDialog

from hearthside.attachments.input_files import InputFile
from hearthside.features.rewrite.task import Rewrite
from support.editing import LETTER, editor, mended
from support.prose import faithful, report


def screens(window, script, wait):
    """Yields each one's name and its window or dialog. `wait` takes a condition."""
    page, replies = window.chat, window.application.replies

    def done():
        wait(lambda: page.conversation.path() and not page.live_conversation(page.conversation.id))

    def dialog(name, show):
        show()
        [shown] = [each for each in window.findChildren(QDialog) if each.isVisible()]
        shown.activateWindow()
        wait(shown.isActiveWindow)
        yield name, shown
        shown.close()
        window.activateWindow()
        wait(window.isActiveWindow)

    wait(lambda: page.model.is_ready)
    yield "welcome", window
    yield from dialog("prompts", page.welcome.prompts_requested.emit)
    yield from dialog("instructions", page.edit_instructions)
    yield from dialog("settings", lambda: window.open_settings(advanced=True))
    page.ask(lambda chat, options: replies.send(chat, "What is 12 * 4?", options))
    done()
    yield "chat", window
    yield from dialog("inside", lambda: page.inspect(page.conversation.path()[-1]))
    window.navigator.new(private=True)
    script.respond = editor(mended)
    page.attacher.add(
        [InputFile("letter.txt", LETTER.encode())],
        lambda _: page.ask(lambda c, o: replies.send(c, "", o, rewrite=Rewrite("proofread"))),
    )
    done()
    yield "proofreading", window
    window.navigator.new()
    script.respond = faithful
    window.take_files([InputFile("report.txt", report(200).encode())])
    done()
    yield "summary", window
    page.open_document(page.conversation.path()[0].attachments[0].id)
    wait(page.side.document.title.text)
    yield "document", window
    page.side.close_document()
    window.show_library()
    wait(lambda: window.library.list.overview)
    QApplication.processEvents()
    yield "models", window
    yield from dialog("server", window.library.edit_server)
    window.show_load_test()
    yield "sizing", window
