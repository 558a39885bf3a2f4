"""The whole page as plain data. The browser applies what differs from the last frame."""


class Frame:
    def __init__(self) -> None:
        self.regions: dict[str, str] = {}  # HTML, by element id
        self.lists: dict[str, list[str]] = {}  # the same, with each child apart
        self.attributes: dict[tuple[str, str], str | None] = {}  # by element id and name
        self.labels: list[str] = []  # by square
        self.title = ""
        self.screen = ""  # the screen's name
        self.sheet = ""  # the sheet's route, if one is open
