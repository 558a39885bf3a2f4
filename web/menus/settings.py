"""The device's settings, and the profiles of those who share it."""

from web.saving import formats
from web.screen import Sheet
from web.texts import t
from web.view.markup import button, choice, control, esc, field, form, h, icon, menu, note, switch

_SWITCHES = ("sound", "coach", "plain", "facing")
_THEMES = ("auto", "light", "dark")


class Settings(Sheet):
    def do_language(self, language: str) -> None:
        self.app.saves.set("language", language)
        self.app.set_language(language)

    def do_theme(self, theme: str) -> None:
        self.app.saves.set("theme", theme)

    def do_switch(self, name: str) -> None:
        self.app.saves.set(name, not self.app.saves.settings[name])

    def title(self) -> str:
        return t("settings")

    def body(self) -> str:
        browser, settings = self.app.browser, self.app.saves.settings
        languages = [
            (code, f'<span lang="{code}">{esc(browser.language_name(code))}</span>')
            for code in browser.languages
        ]
        themes = [(theme, h("theme." + theme)) for theme in _THEMES]
        switches = [
            switch("setting." + name, "switch " + name, settings[name]) for name in _SWITCHES
        ]
        licences = (
            f'<a href="{browser.licences_address()}" download="licences.txt">{h("licences")}</a>'
        )
        return (
            choice("setting.language", "language", languages, self.app.language)
            + choice("setting.theme", "theme", themes, settings["theme"])
            + f"<div>{''.join(switches)}</div>"
            + menu(button("profiles", "go profiles", "person"))
            + f'<p class="note">{h("about.texts")} {licences}</p>'
        )


class Profiles(Sheet):
    def do_use(self, identifier: str) -> None:
        self.app.saves.set("profile", identifier)
        self.app.navigation.go("play", replace=True)

    def do_add(self, _: str) -> None:
        name = self.app.browser.value("new-name").strip()
        if not name:
            self.app.notify(t("profiles.unnamed"))
            return
        identifier = self.app.browser.random_id()
        self.app.saves.store.write("profile:" + identifier, formats.new_profile(name))
        self.do_use(identifier)

    def do_rename(self, _: str) -> None:
        self.app.saves.update_profile(name=self.app.browser.value("own-name").strip())

    def do_remove(self, _: str) -> None:
        """Only a profile with no games can go, so that one tap never loses any."""
        saves = self.app.saves
        identifier, profile = saves.settings["profile"], saves.profile()
        saves.drop_untouched()
        mark = f'"profile":"{identifier}"'  # parsing thousands of games would freeze the page
        if any(mark in (saves.store.text(key) or "") for key in saves.store.keys("game:")):
            self.app.notify(t("profiles.has-games"))
            return

        def restore() -> None:
            saves.store.write("profile:" + identifier, profile)
            self.do_use(identifier)

        saves.store.remove("profile:" + identifier)
        self.do_use(formats.FIRST_PROFILE)
        self.app.notify(t("profiles.removed"), "undo", restore)

    def open(self) -> None:
        self._keys = self.app.saves.store.keys("profile:")

    def title(self) -> str:
        return t("profiles")

    def body(self) -> str:
        saves, rows = self.app.saves, []
        for key in self._keys:
            profile, identifier = saves.store.read(key), key.split(":")[1]
            if profile:
                used = identifier == saves.settings["profile"]
                inside = (
                    f"{icon('person')}<span>{esc(profile['name'] or t('profiles.first'))}</span>"
                )
                inside += f'<span class="done">{icon("check")}</span>' * used
                rows.append(control(inside, "use " + identifier, "", ' aria-current="true"' * used))
        removable = saves.settings["profile"] != formats.FIRST_PROFILE
        return (
            note(t("profiles.about"))
            + menu(*rows)
            + form("rename", field(t("profiles.own"), "own-name", saves.profile()["name"]), "save")
            + form("add", field(t("profiles.new"), "new-name"), "profiles.add")
            + (button("profiles.remove", "remove", "trash") if removable else "")
        )
