"""The profiles of those who share the device."""

from web.catalogue import t
from web.schema.kinds import FIRST_PROFILE
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import faces
from web.view.controls import Controls, pressed
from web.view.markup import esc, field, h, note, tiles
from web.view.people import in_order, labels

_HOW_FAR = ("step", "helped", "deal", "done")  # of a route's parameters


class ProfilesSheet(Sheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self._scope, self._open_class_menu = scope, services.open_class_menu
        self._navigation, self._notices = services.navigation, services.notices
        self._profiles, self._games = services.profiles, services.games
        self._restrictions = services.restrictions
        self._labels: dict[str, str] = {}

    def open(self) -> None:
        self._scope.on_end(self._profiles.watch(self._list))
        self._list("")

    def _list(self, _: str) -> None:
        everyone = self._profiles.everyone()
        self._labels = labels([(identifier, profile.name) for identifier, profile in everyone])
        self._faces = {identifier: profile.face for identifier, profile in everyone}

    def _set_face(self, face: int) -> None:
        profile = self._profiles.active()
        profile.face = face
        self._profiles.save(profile)

    def _use(self, identifier: str) -> None:
        """An open lesson or puzzle starts again for the new player."""
        navigation = self._navigation
        route, is_new = navigation.need_screen().route(), identifier != self._profiles.active_id
        self._profiles.use(identifier)
        if is_new and self._restrictions.tasks:
            navigation.open_from_home("homework")
        elif is_new and route.view in ("lesson", "puzzle", "exercise"):
            which = {key: it for key, it in route.parameters.items() if key not in _HOW_FAR}
            navigation.open_from_home(route.view, **which)
        else:
            navigation.close_sheets()

    def _add(self, values: list[str]) -> None:
        taken = list(self._faces.values())
        rarest = min([(taken.count(face), face) for face in range(1, faces.PEOPLE)])[1]
        self._use(self._profiles.add(values[0], rarest))

    def _rename(self, values: list[str]) -> None:
        self._profiles.rename(values[0])
        self._notices.confirm("saved")

    def _remove(self) -> None:
        """Only a profile with no games can go, so that one tap never loses any."""
        profiles, games = self._profiles, self._games
        identifier, profile = profiles.active_id, profiles.active()
        if games.has_played(identifier):
            self._notices.show("profiles.has-games")
            return

        def restore() -> None:
            profiles.put(identifier, profile)
            self._use(identifier)

        self._use(FIRST_PROFILE)
        profiles.remove(identifier)
        for game, _ in list(games.with_field("profile", identifier)):
            games.remove(game)
        self._notices.show("profiles.removed").offer("undo", restore)

    def title(self) -> str:
        return t("profiles")

    def _row(self, ui: Controls, identifier: str) -> str:
        used = identifier == self._profiles.active_id
        inside = faces.portrait(faces.person(self._faces[identifier]))
        inside += f'<span dir="auto">{esc(self._labels[identifier])}</span>'
        return ui.control(
            "use " + identifier, inside, lambda: self._use(identifier), "", pressed(used)
        )

    def body(self, ui: Controls) -> str:
        own = field(t("profiles.own"), "own-name", self._profiles.active().name)
        removable = self._profiles.active_id != FIRST_PROFILE
        people = [(face, _face(face)) for face in range(1, faces.PEOPLE)]
        face = self._profiles.active().face
        return (
            note(t("profiles.about"))
            + tiles(*[self._row(ui, identifier) for identifier in in_order(self._labels)])
            + ui.choice("profiles.faces", people, face, self._set_face, "animals")
            + ui.form("save", own, self._rename)
            + ui.form("profiles.add", field(t("profiles.new"), "new-name"), self._add)
            + (ui.button("profiles.remove", self._remove, "trash") if removable else "")
            + ui.button("teachers", self._open_class_menu, "learn")
        )


def _face(face: int) -> str:
    name = f'<small class="unseen">{h("profiles.face", n=face)}</small>'
    return faces.portrait(faces.person(face)) + name
