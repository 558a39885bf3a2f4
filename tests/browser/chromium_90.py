"""A real Chromium 90, which PyQt's wheels hold. Run as a program, this is that browser.

It reads one order a line, in JSON, and answers each with a line.
"""

import json
import sys

WHEELS = (
    "PyQt6-WebEngine-Qt6==6.2.4",
    "PyQt6-WebEngine==6.2.1",
    "PyQt6-Qt6==6.2.4",
    "PyQt6==6.2.3",
    "PyQt6-sip==13.13.2",
)


def run(storage):
    from PyQt6.QtCore import QPoint, QSocketNotifier, Qt, QUrl
    from PyQt6.QtTest import QTest
    from PyQt6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
    from PyQt6.QtWebEngineWidgets import QWebEngineView
    from PyQt6.QtWidgets import QApplication

    errors = []

    class Page(QWebEnginePage):
        def javaScriptConsoleMessage(self, level, message, line, source):
            if level == self.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
                errors.append(message)

    app = QApplication(["chromium-90"])
    profile = QWebEngineProfile("phone")
    profile.setPersistentStoragePath(storage)
    profile.setCachePath(storage)
    profile.setHttpCacheType(QWebEngineProfile.HttpCacheType.NoCache)
    view, page = QWebEngineView(), Page(profile)
    view.setPage(page)
    view.resize(360, 640)
    view.show()

    def answer(value=None):
        print(json.dumps([value, errors]), flush=True)

    def loaded(_):
        page.loadFinished.disconnect(loaded)
        answer()

    def obey():
        match json.loads(sys.stdin.readline() or "[]"):
            case ["open", url]:
                page.loadFinished.connect(loaded)
                page.load(QUrl(url))
            case ["reload"]:
                page.loadFinished.connect(loaded)
                view.reload()
            case ["evaluate", script]:
                page.runJavaScript(script, answer)
            case ["tap", x, y]:
                spot = QPoint(round(x), round(y))
                QTest.mouseClick(view.focusProxy(), Qt.MouseButton.LeftButton, pos=spot)
                answer()
            case ["picture", path]:
                answer(view.grab().save(path))
            case _:
                app.quit()

    orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    orders.activated.connect(obey)
    app.exec()


if __name__ == "__main__":
    run(sys.argv[1])
