"""Opens links, and passes files and pasted texts on to the import sheet."""

from web.catalogue import Phrase, Problem, t
from web.links.fields import read_fields
from web.links.matches import read_match, read_switches, switch_fields
from web.match.opponents import FRIEND
from web.routes import Route
from web.shell.downloads import Language
from web.shell.navigation import Navigation
from web.shell.notices import Notices
from web.storage.brought_file import BroughtFile
from web.storage.current_game import CurrentGame
from web.storage.games import Games
from web.storage.profiles import Profiles, new_profile
from web.view import words
from web.watched import Watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action


class LinkHandler(Watched):
    """It announces each file that is brought, so that an open import sheet can `take` it."""

    def __init__(
        self,
        games: Games,
        profiles: Profiles,
        current: CurrentGame,
        navigation: Navigation,
        notices: Notices,
        language: Language,
        look_for_update: "Action",
    ) -> None:
        super().__init__()
        self._games, self._current, self._navigation = games, current, navigation
        self._notices, self._language, self._look_for_update = notices, language, look_for_update
        self._profiles = profiles
        self._brought: BroughtFile | None = None
        current.watch(lambda _: notices.withdraw("link."))  # they were about another game

    def bring(self, source: BroughtFile) -> None:
        self._brought = source
        self.announce()
        if self._brought:
            self._navigation.open("import")

    def take(self) -> "BroughtFile | None":
        source, self._brought = self._brought, None
        return source

    def follow_link(self, link: str) -> bool:
        """False if the link has no known key. A bad one raises a Refusal and changes nothing."""
        try:
            fields = read_fields(link)
        except Problem as problem:
            if problem.code == "link-newer":
                self._look_for_update()
            raise
        if not fields:
            return False
        hints, undo = read_switches(fields)
        self._notices.withdraw("link.")
        self._notices.withdraw("send.copied")
        brought: dict[str, str] = {
            key: fields[key] for key in ("records", "progress", "tasks") if key in fields
        }
        if brought:
            self._navigation.open_from_home(
                "receive", **dict(brought, **switch_fields(hints, undo))
            )
        elif "puzzle" in fields or "lesson" in fields:
            which = fields.get("puzzle", "")
            start = dict(fields, position="" if which == "daily" else which)
            name = read_match(start).game.rules.name
            if which:
                route = Route("puzzle", game=name, position=which)
            else:
                route = Route("lesson", game=name, lesson=fields["lesson"])
            self._navigation.visit(route, lambda: self._current.restrictions.set(hints, undo))
        else:
            self._open_game(fields)
            if not self._current.match.opponent.by_link:
                self._current.restrictions.set(hints, undo)
        self._language.choose(fields.get("lang", "").lower().split("-")[0])
        return True

    def _open_game(self, fields: dict[str, str], is_claimed: bool = False) -> None:
        from web.links import arrivals

        profiles = self._profiles
        match, verdict = arrivals.receive(self._games, profiles, fields, is_claimed)
        rules = match.game.rules
        see_rules = self._navigation.opener(
            "rules", game=rules.name, rules=",".join(rules.house_rules)
        )
        self._current.games_to_demonstrate = []  # a link shows its own board, and no demonstration
        self._current.take(match)
        self._navigation.home()
        if verdict == "diverges":
            copy = dict(fields, opponent=FRIEND.code)
            notice = self._notices.show("link.diverges")
            notice.offer("link.keep-copy", lambda: self._open_game(copy))
        elif verdict == "ahead":
            notice = self._notices.show("link.ahead")
            notice.offer("link.catch-up", lambda: self._open_game(fields, True))
        elif verdict == "watching":
            notice = self._notices.show(
                "link.watching", name=fields.get("from") or t("player.friend")
            )
            notice.offer("link.claim", lambda: self._open_game(fields, True))
        elif match.profile != profiles.active_id:
            owner = (profiles.get(match.profile) or new_profile()).name or t("profiles.first")
            notice = self._notices.show("link.other-owner", name=owner)
            notice.offer("link.make-mine", lambda: self._games.move(match.id, profiles.active_id))
        elif verdict not in ("new", "moved"):
            self._notices.show("link." + verdict).lasts = verdict in ("crossed", "missed")
        elif (
            verdict == "new"
            and "from" in fields
            and len(match.notation) < 2
            and not (match.invited or match.outcome)
        ):
            variant = Phrase(words.variant_key(rules))
            notice = self._notices.show("link.invite", name=fields["from"], game=variant)
            if rules.house_rules:
                notice.offer("link.see-rules", see_rules)
            elif not profiles.active().name:
                notice.offer("profiles.own", self._navigation.opener("profiles"))
            notice.lasts = False
        elif rules.house_rules and not (match.opponent.by_link and len(match.notation) > 2):
            variant = Phrase(words.variant_key(rules))
            notice = self._notices.show(
                "link.variant" if rules.variant else "link.rules", name=variant
            )
            notice.offer("link.see-rules", see_rules)
            notice.lasts = False
