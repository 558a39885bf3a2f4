"""Sending a game's link to a distant friend, as a message."""

from web.catalogue import t
from web.links import talk
from web.links.matches import move_link
from web.shell.services import Services
from web.view import words


class Sender:
    """Sends the current game. Moves that have been sent cannot be undone."""

    def __init__(self, services: Services) -> None:
        self._services, self._outside = services, services.browser.outside()
        self._current, self._profiles = services.current, services.profiles

    def name(self) -> str:
        match = self._current.match
        owner = self._profiles.get(match.profile)
        return match.names[match.side] or (owner.name if owner else "")

    def link(self) -> str:
        return self._outside.public_address() + move_link(self._current.match, self.name())

    def message(self) -> str:
        match, name = self._current.match, self.name() or t("send.someone")
        rules = match.game.rules
        game = words.rules_name(rules)
        if match.outcome:
            return t("send.says.over", name=name, game=game)
        if match.offer == match.side:
            return t("send.says.offer", name=name)
        if not match.linked and len(match.notation) <= (not match.kept):
            unnamed = ["\n• " + t("rule." + it) for it in rules.house_rules if not rules.variant]
            return t("send.says.invite", name=name, game=game) + "".join(unnamed)
        return t("send.says.move" if talk.tells_a_move(match) else "send.says.on", name=name)

    def mark_as_sent(self) -> None:
        match = self._current.match
        if talk.has_news(match) or not match.kept:
            match.sent, match.kept, match.talk = len(match.notation), True, talk.talk_of(match)
            self._current.save()

    def send(self) -> None:
        """Uses the device's share sheet, or else the clipboard. If that fails, opens "send"."""

        def done(has_worked: bool) -> None:
            if not has_worked:
                self._services.navigation.open("send")
            elif not outside.can_share():
                self._services.notices.show("send.copied")

        outside, loop, link = self._outside, self._services.loop, self.link()
        if not link.startswith("http"):
            done(False)  # the sheet says what the friend must do with such a link
            return
        message = self.message()
        self.mark_as_sent()
        if outside.can_share():
            outside.share(message, link, lambda it: loop.run(lambda: done(it)))
        else:
            outside.copy(message + "\n" + link, lambda it: loop.run(lambda: done(it)))
