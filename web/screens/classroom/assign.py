"""Choosing tasks, for one link or one worksheet."""

from web.catalogue import Problem, t
from web.course import homework
from web.course.collection import LONGEST, collection
from web.screens.classroom.context import ClassContext, ClassSheet, task_row
from web.shell.loop import Scope
from web.shell.services import Services
from web.view.controls import REPEATS, Controls, pressed
from web.view.markup import esc, h, heading, icon, menu, note, row, tiles
from web.view.picture import Picture, diagram
from yote.rules import rules_for

_PAGE = 6  # puzzles


def change_tasks(context: ClassContext, gone: list[str], added: list[list[str]]) -> None:
    stored = context.classroom.get()
    gone = gone + [text for text, _ in added]
    stored.tasks = [task for task in stored.tasks if task[0] not in gone] + added
    if added and len(stored.tasks) > homework.MOST_TASKS:
        raise Problem("class-tasks", n=homework.MOST_TASKS)
    context.classroom.put(stored)


class Assign(ClassSheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = context = ClassContext(services, scope)
        self._game = context.current.match.game.rules.name
        self._kind, self._moves, self._page = "path", 1, 0

    def _chosen(self) -> list[str]:
        return [task.text for task in self.context.chosen_tasks()]

    def _toggle(self, text: str) -> None:
        change_tasks(self.context, [text], [] if text in self._chosen() else [[text, ""]])

    def _fill(self, stretch: list[str]) -> None:
        change_tasks(self.context, [], [[text, ""] for text in stretch])

    def _clear(self) -> None:
        context, before = self.context, self.context.classroom.get().tasks
        change_tasks(context, self._chosen(), [])
        context.notices.show("class.assign.cleared").offer(
            "undo", lambda: change_tasks(context, [], before)
        )

    def _toggle_hints(self) -> None:
        stored = self.context.classroom.get()
        stored.hints = not stored.hints
        self.context.classroom.put(stored)

    def _set(self, game: str, kind: str, moves: int, page: int = 0) -> None:
        self._game, self._kind, self._moves, self._page = game, kind, moves, page

    def _toggler(self, ui: Controls, text: str, inside: str, more: str) -> str:
        return ui.control("task " + text, inside, lambda: self._toggle(text), "", more)

    def _path(self, ui: Controls, chosen: list[str]) -> str:
        path = homework.path_of(self._game)
        stops = [
            self._toggler(
                ui, it, f"{n}. {esc(self.context.task(it).title())}", pressed(it in chosen)
            )
            for n, it in enumerate(path, 1)
        ]
        ends = [at for at, text in enumerate(path) if text in chosen]
        stretch = path[ends[0] : ends[-1] + 1] if ends else []
        has_gap = len(stretch) > len(ends)
        fill = ui.button("class.assign.fill", lambda: self._fill(stretch), "", "", has_gap)
        return f'<div class="row stops">{"".join(stops)}</div>{fill}'

    def _puzzles(self, ui: Controls, chosen: list[str]) -> str:
        game, moves, page, shown = self._game, self._moves, self._page, []
        puzzles = collection(game)
        positions = puzzles.of_length(moves)
        for at in range(_PAGE * page, min(len(positions), _PAGE * (page + 1))):
            text = homework.puzzle(puzzles.key(positions[at]))
            inside = (
                diagram(Picture(puzzles.start(positions[at]).position)) + f"{h('puzzle')} {at + 1}"
            )
            shown.append(self._toggler(ui, text, inside, pressed(text in chosen)))

        def turn(key: str, by: int, picture: str) -> str:
            is_on = 0 <= _PAGE * (page + by) < len(positions)
            return ui.button(
                key,
                lambda: self._set(game, "puzzles", moves, page + by),
                picture,
                "",
                is_on,
                REPEATS,
            )

        lengths = [(n, str(n)) for n in range(1, LONGEST + 1)]
        return (
            ui.choice("class.moves", lengths, moves, lambda n: self._set(game, "puzzles", n))
            + tiles(*shown)
            + row(turn("step.back", -1, "previous"), turn("step.forward", 1, "next"))
        )

    def _own(self, ui: Controls) -> str:
        start = str(rules_for(self._game).start((0, 0)))
        editor = self.context.navigation.opener("editor", game=self._game, position=start)
        return note(t("class.assign.own.how")) + ui.button("editor", editor, "edit")

    def title(self) -> str:
        return t("class.assign")

    def body(self, ui: Controls) -> str:
        game, kind, moves, tasks = self._game, self._kind, self._moves, self.context.chosen_tasks()
        kinds = [(it, h("class.assign." + it)) for it in ("path", "puzzles", "own")]
        chosen = [task.text for task in tasks]
        shown = ui.game_choice(game, lambda it: self._set(it, kind, moves))
        shown += ui.choice(
            "class.assign", kinds, kind, lambda it: self._set(game, it, moves), "bare"
        )
        shown += (
            self._own(ui)
            if kind == "own"
            else (self._path if kind == "path" else self._puzzles)(ui, chosen)
        )
        if not tasks:
            return shown
        rows = [self._row(ui, task) for task in tasks]
        hints = ui.switch("allow.hints", self.context.classroom.get().hints, self._toggle_hints)
        return (
            shown
            + heading("class.assign.chosen")
            + menu(*rows)
            + hints
            + ui.button("clear", self._clear, "trash")
        )

    def _row(self, ui: Controls, task: homework.Task) -> str:
        cross = f'<span class="done" role="img" aria-label="{h("delete")}">{icon("close")}</span>'
        return ui.control(
            "drop " + task.text, task_row(task) + cross, lambda: self._toggle(task.text), "task"
        )

    def foot(self, ui: Controls) -> str:
        opener, tasks = self.context.navigation.opener, self.context.chosen_tasks()
        link = homework.link_to([task.text for task in tasks], self.context.classroom.get().hints)
        share = opener("link", fragment=link, title=t("homework"))
        has_boards = any(task.start for task in tasks)
        return note(t("class.assign.count", n=len(tasks))) + row(
            ui.button("share.link", share, "share", "primary", bool(tasks)),
            ui.button("class.worksheet", opener("worksheet"), "print", "", has_boards),
        )
