"""Sharing a link: of a game, a position, a puzzle, a move by link, or the app itself."""

from web.play.screen import Play
from web.saving import links
from web.screen import Sheet
from web.sharing import qr
from web.texts import Problem, t
from web.view.markup import button, choice, field, h, icon, note, row
from web.view.picture import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class _LinkSheet(Sheet):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.link = app.browser.public_address()
        self._code = ""  # the QR code, once asked for
        self._said = ""

    def set_link(self, fields: dict[str, str]) -> None:
        self.link = self.app.browser.public_address() + links.write_fields(fields)
        self._code = self._said = ""

    def do_share(self, _: str) -> None:
        self.app.browser.outside.share(self.link, lambda _: None)

    def do_copy(self, _: str) -> None:
        def done(copied: bool) -> None:
            self._said = t("share.copied" if copied else "share.by-hand")
            self.app.handle(lambda: self.app.announce(self._said))

        self.app.browser.outside.copy(self.link, done)

    def do_code(self, _: str) -> None:
        self._code = (
            "" if self._code else qr.svg(self.link, h("share.code")) or note(t("share.too-long"))
        )

    def ways(self) -> str:
        native = self.app.browser.outside.can_share()
        return (
            field(t("share.link"), "link", self.link, "readonly")
            + row(
                button("share", "share", "share", "primary") if native else "",
                button("share.copy", "copy", "copy", "" if native else "primary"),
                button("share.code", "code"),
            )
            + (note(self._said) if self._said else "")
            + self._code
            + ("" if self.link.startswith("http") else note(t("share.paste-it")))
        )


class Share(_LinkSheet):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._offers = [] if argument == "app" else app.navigation.screen.shareable()
        self._chosen = ""
        if self._offers:
            self.do_what(self._offers[0][0])

    def do_what(self, name: str) -> None:
        self._chosen = name
        self.set_link(dict(self._offers)[name])

    def do_picture(self, _: str) -> None:
        screen = self.app.navigation.screen
        picture = screen.picture()
        picture.motion, picture.marks, picture.arrows = None, {}, []
        self.app.browser.outside.share_picture(screen.game.rules.name + ".png", drawing(picture))

    def title(self) -> str:
        return t("share" if self._offers else "share-app")

    def body(self) -> str:
        if not self._offers:
            return self._app_body()
        options = [(name, h("share." + name)) for name, _ in self._offers]
        what = choice("share", "what", options, self._chosen, "bare") if len(options) > 1 else ""
        return what + self.ways() + button("share.picture", "picture", "picture")

    def _app_body(self) -> str:
        if self.app.browser.is_one_file():
            return note(t("share.this-file")) + (
                self.ways() if self.link.startswith("http") else ""
            )
        download = (
            f'<a class="button" href="yote.html" download>{icon("download")}{h("share.file")}</a>'
        )
        return self.ways() + download + note(t("share.file.about"))


class Send(_LinkSheet):
    """Once its link has been seen, a move counts as sent and cannot be taken back."""

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        play = app.navigation.screen
        if not isinstance(play, Play):
            raise Problem("no-such-game")
        play.match.sent = len(play.match.texts)
        play.save()
        self.set_link(links.move_fields(play.match))

    def title(self) -> str:
        return t("send.title")

    def body(self) -> str:
        return note(t("send.about")) + self.ways()
