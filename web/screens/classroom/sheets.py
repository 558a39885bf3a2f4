"""The class's sheets, by their routes' names."""

from web.screens.classroom import (
    assign,
    class_menu,
    goal,
    homework,
    pupils,
    table,
    tournament,
    worksheet,
)
from web.screens.classroom.context import ClassSheet

SHEETS: dict[str, type[ClassSheet]] = {
    "class": class_menu.ClassMenu, "plan": class_menu.Plan, "roster": pupils.Roster, "pupils": pupils.Picker,
    "pair": pupils.Pair, "assign": assign.Assign, "goal": goal.GoalSheet,
    "worksheet": worksheet.Worksheet, "homework": homework.Homework, "table": table.ProgressTable,
    "report": table.ReceiveProgress, "tournament": tournament.Tournament, "standings": tournament.Standings,
}  # fmt: skip
