"""The class's sheets, by their routes' names."""

from web.screens.classroom import assign, goal, homework, hub, pupils, table, tournament, worksheet
from web.screens.classroom.desk import ClassSheet

SHEETS: dict[str, type[ClassSheet]] = {
    "class": hub.Hub, "plan": hub.Plan, "roster": pupils.Roster, "pupils": pupils.Picker,
    "pair": pupils.Pair, "assign": assign.Assign, "goal": goal.GoalSheet,
    "worksheet": worksheet.Worksheet, "homework": homework.Homework, "table": table.Table,
    "report": table.Intake, "tournament": tournament.Tournament, "standings": tournament.Standings,
}  # fmt: skip
