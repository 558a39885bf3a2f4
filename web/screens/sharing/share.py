"""Sharing a link: of a game, a position, a puzzle, a move by link, or the app itself."""

from web.catalogue import Problem, t
from web.links.fields import write_fields
from web.links.matches import move_fields
from web.screens.sharing import qr
from web.shell.loop import Scope
from web.shell.views import Screen, Sheet
from web.shell.voice import Voice
from web.storage.seat import Seat
from web.view.controls import Controls
from web.view.markup import field, h, note, row
from web.view.picture import diagram, drawing, view_box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from web.shell.types import Outside


class _LinkSheet(Sheet):
    """The link follows what it is of. What was said or drawn of an older one is not shown."""

    def __init__(self, scope: Scope, voice: Voice, outside: "Outside") -> None:
        self._scope, self._voice, self._outside = scope, voice, outside
        self._said = self._code = ("", "")  # each with the link that it is about

    def link(self) -> str:
        return self._outside.public_address()

    def _leaving(self) -> None:
        """Called when the link is about to leave the page."""

    def _share(self) -> None:
        self._leaving()
        self._outside.share(self.link(), lambda _: None)

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            self._said = (link, t("share.copied" if copied else "share.by-hand"))
            self._voice.say(self._said[1])

        self._leaving()
        link = self.link()
        self._outside.copy(link, self._scope.guard(done))

    def _toggle_code(self) -> None:
        self._leaving()
        link = self.link()
        if self._code[0] == link:
            self._code = ("", "")
        else:
            self._code = (link, qr.svg(link, h("share.code")) or note(t("share.too-long")))

    def _ways(self, ui: Controls) -> str:
        link, native = self.link(), self._outside.can_share()
        return (
            field(t("share.link"), "link", link, "readonly" + ui.action("link", self._leaving))
            + row(
                ui.button("share", self._share, "share", "primary") if native else "",
                ui.button("share.copy", self._copy, "copy", "" if native else "primary"),
                ui.button("share.code", self._toggle_code),
            )
            + (note(self._said[1]) if self._said[0] == link else "")
            + (self._code[1] if self._code[0] == link else "")
            + ("" if link.startswith("http") else note(t("share.paste-it")))
        )


class Share(_LinkSheet):
    def __init__(self, scope: Scope, voice: Voice, outside: "Outside", screen: Screen) -> None:
        super().__init__(scope, voice, outside)
        self._screen = screen
        self._chosen = screen.shareable()[0][0]
        self._still = (
            ""  # the picture, shown too, since some browsers save nothing and give no sign
        )

    def link(self) -> str:
        return super().link() + write_fields(dict(self._screen.shareable())[self._chosen])

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _picture(self) -> None:
        board = self._screen.board
        if board:
            picture = board.picture()
            picture.motion, picture.marks, picture.arrows = None, {}, []
            box = view_box(board.rules.grid)
            self._outside.share_picture(board.rules.name + ".png", box, drawing(picture))
            caption = note(t("share.picture.by-hand"))
            self._still = f"{caption}<figure>{diagram(picture)}</figure>"

    def title(self) -> str:
        return t("share")

    def body(self, ui: Controls) -> str:
        options = [(name, h("share." + name)) for name, _ in self._screen.shareable()]
        what = ui.choice("share", options, self._chosen, self._choose, "bare")
        picture = ui.button("share.picture", self._picture, "picture")
        return (what if len(options) > 1 else "") + self._ways(ui) + picture + self._still


class ShareApp(_LinkSheet):
    def __init__(self, scope: Scope, voice: Voice, outside: "Outside") -> None:
        super().__init__(scope, voice, outside)
        self._saving: Literal["idle", "making", "saved"] | Problem = "idle"

    def _save(self) -> None:
        def done(cause: str) -> None:
            self._saving = Problem(cause) if cause else "saved"
            self._voice.say(self._news())

        if self._saving != "making":
            self._saving = "making"
            self._outside.save_one_file(self._scope.guard(done))

    def _news(self) -> str:
        if isinstance(self._saving, Problem):
            return t("share.file.failed", cause=self._saving)
        return t("share.file." + self._saving)

    def title(self) -> str:
        return t("share-app")

    def body(self, ui: Controls) -> str:
        iphone = " " + t("share.file.iphone")
        if self._outside.is_one_file():
            ways = self._ways(ui) if self.link().startswith("http") else ""
            return note(t("share.this-file") + iphone) + ways
        # Browsers inside other apps ignore a file made on the page, and give no sign of it.
        direct = f'<a class="button" href="yote.html" download>{h("share.file.direct")}</a>'
        return (
            self._ways(ui)
            + ui.button("share.file", self._save, "download")
            + ("" if self._saving == "idle" else note(self._news()))
            + (direct if self._saving == "saved" else "")
            + note(t("share.file.about") + iphone)
        )


class Send(_LinkSheet):
    """Once its link has been copied, shared or shown as a code, a move cannot be taken back."""

    def __init__(self, scope: Scope, voice: Voice, outside: "Outside", seat: Seat) -> None:
        super().__init__(scope, voice, outside)
        if not seat.match.opponent.by_link:
            raise Problem("no-such-game")
        self._seat = seat

    def link(self) -> str:
        return super().link() + write_fields(move_fields(self._seat.match))

    def _leaving(self) -> None:
        match = self._seat.match
        if match.sent != len(match.notation) or not match.kept:
            match.sent, match.kept = len(match.notation), True
            self._seat.save()

    def title(self) -> str:
        return t("send.title")

    def body(self, ui: Controls) -> str:
        return note(t("send.about")) + self._ways(ui)
