"""Who has done what, and taking in a pupil's progress from another device."""

from web.catalogue import t
from web.course.homework import Task, exercise_stars, path_of
from web.course.lists import csv
from web.course.progress_link import ProgressLink
from web.match.match import results_for
from web.schema.kinds import StoredProfile
from web.screens.classroom.context import ClassContext, ClassSheet, Pupil, face_after, pupil_tile
from web.screens.classroom.homework import send_progress
from web.screens.classroom.pupils import nobody
from web.shell.export import Export
from web.shell.job import Job
from web.shell.loop import Scope
from web.shell.services import Services
from web.storage.profiles import new_profile
from web.view.controls import Controls
from web.view.markup import esc, h, note, row, tiles
from yote.rules import GAME_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Cells = list[int | None]

_SUMS = ("lessons", "class.assign.puzzles", "results.won", "results.drawn", "results.lost")
_SLICE = 100  # saved games


class _Unlisted:
    """An exercise that is known here only by its marks."""

    def __init__(self, key: str) -> None:
        self.key = key

    def title(self) -> str:
        return t("editor.exercise")

    def stars(self, profile: StoredProfile) -> "int | None":
        return exercise_stars(profile, self.key)


class ProgressTable(ClassSheet):
    style = "table"

    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = context = ClassContext(services, scope)
        self._job = Job(context.scope, context.services.announcer)
        self._export = Export(services, scope)
        self._view = "homework" if self._tasks("homework") else "sums"
        self._results: dict[str, list[int]] = {}  # by identity

    def open(self) -> None:
        super().open()
        self._job.run(self._count_games(), self._results.update)

    def _count_games(self) -> "Generator[int, None, dict[str, list[int]]]":
        games, ids = self.context.games, self.context.games.ids()
        results: dict[str, list[int]] = {}
        for index, identifier in enumerate(ids):
            value = (
                games.readable(identifier)
                if '"players"' in (games.text(identifier) or "")
                else None
            )
            for side, identity in enumerate(value.players if value else ()):
                outcomes = results_for(side)
                if value and value.result in outcomes:
                    results.setdefault(identity, [0, 0, 0])[outcomes.index(value.result)] += 1
            if index % _SLICE == _SLICE - 1:
                yield 100 * index // len(ids)
        return results

    def _tasks(self, view: str) -> "list[Task | _Unlisted]":
        """A game's path or, for "homework", the chosen and open tasks and any exercise tried."""
        context = self.context
        if view != "homework":
            return [context.task(text) for text in path_of(view)]
        tasks, given = context.chosen_tasks(), context.services.restrictions.tasks
        tasks += [
            it for it in map(context.task, given.split(",") if given else []) if it not in tasks
        ]
        tried = {key for it in context.pupils() for key in it.profile.marks}
        found: list[Task | _Unlisted] = list(tasks)
        found.extend([_Unlisted(key) for key in sorted(tried - {task.key for task in tasks})])
        return found

    def _columns(self, view: str) -> "tuple[list[str], list[Cells]]":
        """The heads, and each pupil's cells."""
        profiles = [it.profile for it in self.context.pupils()]
        if view != "sums":
            tasks = self._tasks(view)
            heads = [f"{number}. {task.title()}" for number, task in enumerate(tasks, 1)]
            return heads, [[task.stars(profile) for task in tasks] for profile in profiles]
        rows: list[Cells] = [[len(it.stars), len(it.puzzles)] for it in profiles]
        for cells, profile in zip(rows, profiles):
            cells.extend(self._results.get(profile.identity, (0, 0, 0)))
        return [t(key) for key in _SUMS], rows

    def _save(self) -> None:
        heads = [t("class.table.name")]
        rows: list[list[str | int | None]] = [[it.name] for it in self.context.pupils()]
        for view in ("sums", "homework") + GAME_NAMES:
            more, cells = self._columns(view)
            heads += more if view == "sums" else [t(view) + " " + head for head in more]
            for whole, part in zip(rows, cells):
                whole.extend(part)
        self._export.save(
            t("class.table.file") + ".csv", csv(heads, rows, t("class.table.separator"))
        )

    def _cell(self, value: "int | None") -> str:
        if self._view == "sums" or value is None:
            return f"<td>{'' if value is None else value}</td>"
        label = h("path.stars", n=value) if value else h("class.table.begun")
        return f'<td><span role="img" aria-label="{label}">{"★" * value or "…"}</span></td>'

    def _row(self, ui: Controls, pupil: Pupil, cells: "Cells") -> str:
        name = ui.control(
            "pupil " + pupil.id, esc(pupil.name), lambda: send_progress(self.context, pupil.id)
        )
        return f'<tr><th scope="row">{name}</th>{"".join([self._cell(it) for it in cells])}</tr>'

    def _show(self, view: str) -> None:
        self._view = view

    def title(self) -> str:
        return t("class.table")

    def body(self, ui: Controls) -> str:
        pupils = self.context.pupils()
        if self._job.state is not None or not pupils:
            return self._job.report() or nobody(ui, self.context)
        views = [("sums", h("summary"))] + (
            [("homework", h("homework"))] if self._tasks("homework") else []
        )
        heads, cells = self._columns(self._view)
        top = "".join([f'<th scope="col"><span>{esc(head)}</span></th>' for head in heads])
        rows = "".join([self._row(ui, pupil, own) for pupil, own in zip(pupils, cells)])
        return (
            ui.choice(
                "class.table",
                views + [(it, h(it)) for it in GAME_NAMES],
                self._view,
                self._show,
                "bare",
            )
            + f'<div class="marks"><table><tr><td></td>{top}</tr>{rows}</table></div>'
            + note(t("class.table.sums" if self._view == "sums" else "class.table.stars"))
            + row(
                ui.button("class.table.save", self._save, "download"),
                ui.button("import", self.context.navigation.opener("import"), "open"),
            )
            + self._export.report(ui)
            + note(t("class.table.how"))
        )


class ReceiveProgress(ClassSheet):
    """Asks whose progress this is, since adding it cannot be undone. It suggests a pupil."""

    def __init__(self, services: Services, scope: Scope, progress: str) -> None:
        self.context = context = ClassContext(services, scope)
        self._report = ProgressLink(progress)
        report, pupils = self._report, context.pupils()
        found = [it.id for it in pupils if report.is_of(it.profile)]
        found += [it.id for it in pupils if report.is_named(it.profile.name)]
        self._chosen = found[0] if found else ""

    def _choose(self, identifier: str) -> None:
        self._chosen = "" if identifier == self._chosen else identifier

    def _add(self) -> None:
        context, profiles = self.context, self.context.profiles
        face = face_after(len(context.pupils()))
        identifier = self._chosen or profiles.create(self._name(), face)
        profile = profiles.get(identifier) or new_profile(self._name())
        self._report.add_to(profile)
        profiles.put(identifier, profile)
        context.navigation.replace("table")
        context.notices.confirm("class.report.added", name=profile.name)

    def _name(self) -> str:
        return self._report.name or t("player.person")

    def _tile(self, ui: Controls, pupil: Pupil) -> str:
        return pupil_tile(ui, pupil, lambda: self._choose(pupil.id), pupil.id == self._chosen)

    def title(self) -> str:
        return t("class.report", name=self._name())

    def body(self, ui: Controls) -> str:
        report, pupils = self._report, self.context.pupils()
        counts = h(
            "class.report.counts",
            lessons=len(report.lessons),
            puzzles=len(report.puzzles),
            exercises=len(report.marks),
        )
        whose = note(t("class.report.whose")) + tiles(*[self._tile(ui, it) for it in pupils])
        return f"<p>{counts}</p>" + (whose if pupils else "")

    def foot(self, ui: Controls) -> str:
        names = [it.name for it in self.context.pupils() if it.id == self._chosen]
        label = (
            h("class.report.add", name=names[0])
            if names
            else h("class.report.new", name=self._name())
        )
        return ui.control("class.report.add", f"<span>{label}</span>", self._add, "primary")
