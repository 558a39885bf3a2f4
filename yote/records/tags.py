"""Parses tags in their many spellings, and chooses between those that mean the same."""

from yote.errors import Refusal, excerpt
from yote.notation import lower_ascii, plain_spaces
from yote.records.words import folded, looks_like_play, result_in, split_words
from yote.rules import GAMES, split_house_rules
from yote.rules.house_rules import HOUSE_RULES

DOUBLE_QUOTES = '"“”„«'
QUOTES = DOUBLE_QUOTES + "»‘’'"
ESSENTIAL = ("Game", "HouseRules", "Position", "Result")  # a Record holds these in its game
_OURS = ESSENTIAL + ("Termination", "Date", "Sticks", "Pebbles")
_NAMES = {name.lower(): name for name in _OURS}
_NAMES.update({"variant": "Game", "fen": "Position", "white": "Sticks", "black": "Pebbles"})
_TRANSLATED = {
    spelling: name
    for name, spellings in (
        ("Game", "jeu jogo variante"),
        ("HouseRules", "rules regles reglesmaison reglesdelamaison regras regrasdacasa"),
        ("Position", "posicao"),
        ("Result", "resultat resultado"),
        ("Termination", "fin terminaison fim termino terminacao"),
        ("Date", "data"),
        ("Sticks", "batons blancs blanc gravetos palitos paus brancas"),
        ("Pebbles", "cailloux noirs noir pedras pedrinhas seixos pretas"),
    )
    for spelling in spellings.split()
}
_COMMON = ("event", "site", "round")


class Tag:
    """A tag as it is written.

    `meaning` is our name for it, or "". `loose` means that it had no brackets, so it may be only a
    title. `translated` means that its name is not names as in English; the first release kept those
    as unknown tags. `familiar` means that it has a meaning, or is one of chess's usual tags.
    """

    def __init__(self, name: str, value: str, loose: bool = False) -> None:
        key = lower_ascii(name)
        self.translated = key not in _NAMES
        if self.translated:
            key = folded(name[:40]).rstrip(":=").replace(" ", "").replace("-", "").replace("_", "")
        self.name, self.value, self.loose = name, value, loose
        self.line = 0
        self.meaning = _NAMES.get(key) or _TRANSLATED.get(key, "")
        self.familiar = bool(self.meaning) or key in _COMMON

    def normal_value(self) -> "str | None":
        """The value in one spelling, or None if it makes no sense for this tag."""
        if self.meaning == "Game":
            name = folded(self.value)
            return name if name in GAMES else None
        if self.meaning == "Result":
            return result_in(self.value)
        if self.meaning == "Position":
            return self.value if "/" in self.value or self.value == "startpos" else None
        if self.meaning == "HouseRules":
            named = split_house_rules(self.value)
            return self.value if any(rule in HOUSE_RULES for rule in named) else None
        return self.value


def quoted_tag(text: str) -> "tuple[Tag, int] | None":
    """Reads `[Name "value"]` and its length: it ends at the first `]` after a closing quote."""
    openings = [text.find(quote) for quote in QUOTES if quote in text]
    if not openings:
        return None
    opening = min(openings)
    start = opening + 1
    for part in text[start:].split("]")[:-1]:
        body = plain_spaces(part).rstrip()
        backslashes = len(body) - 1 - len(body[:-1].rstrip("\\"))
        if body and body[-1] in QUOTES and (body[-1] != '"' or backslashes % 2 == 0):
            value = text[opening + 1 : start + len(body) - 1]
            tag = _unescaped_tag(text[1:opening], text[opening], value)
            return (tag, start + len(part) + 1) if tag else None
        start += len(part) + 1
    return None


def _unescaped_tag(name: str, quote: str, value: str) -> "Tag | None":
    name = plain_spaces(name).strip()
    if not name:
        return None
    if quote == "«":
        value = plain_spaces(value).strip()
    value = "\\".join([part.replace('\\"', '"') for part in value.split("\\\\")])
    tag = Tag(name, value)
    if len(tag.name.split()) > 1:
        tag.name = "".join(tag.name.split())
        return tag if tag.meaning else None
    return tag


def unquoted_tag(text: str) -> "Tag | None":
    """Reads the inside of `[Name value]`."""
    plain = plain_spaces(text)
    if ":" in text.split(" ")[0]:
        plain = plain.replace(":", " ", 1)
    both = plain.strip().split(None, 1)
    if len(both) < 2 or any(quote in both[0] for quote in QUOTES) or '"' in text:
        return None
    return Tag(both[0], both[1].lstrip(":= "))


def loose_tag(line: str) -> "Tag | None":
    """Reads a line such as `Name: value`, if the name is familiar."""
    line = plain_spaces(line).strip(' \t",;|')
    marked = [line.find(mark) for mark in ':=\t;,|"“«' if mark in line[:24]]
    at = min(marked) if marked else line.find(" ")
    tag = Tag("".join(line[: max(at, 0)].split()), "", True)
    if not (tag.familiar if marked else tag.meaning in ESSENTIAL):
        return None
    value = line[at + 1 :].strip(' \t:=;,|"')
    for quote in "“”«»":
        value = value.replace(quote, "")
    tag.value, words = value.strip(), split_words(value)
    return tag if words and not Tag(words[0], "").meaning else None  # not a sheet's heading


def resolve_tags(tags: list[Tag]) -> tuple[dict[str, str], list[tuple[str, str]], list[Tag]]:
    """Returns the values by our names, the tags for the Record, and those that were overruled."""
    names = [tag.name for tag in tags if not tag.loose]
    complete = "Game" in names and "Result" in names  # as we write it, so `Jeu` is not Game
    chosen: dict[str, Tag] = {}
    for tag in tags:
        best = chosen.get(tag.meaning)
        ignored = tag.translated and not tag.loose and (complete or not tag.normal_value())
        if tag.meaning and not ignored and (not best or _rank(tag) < _rank(best)):
            chosen[tag.meaning] = tag
    kept, overruled = [], []
    for tag in tags:
        best = chosen.get(tag.meaning)
        if tag is best:
            if tag.meaning not in ESSENTIAL:
                kept.append((tag.meaning, tag.value))
            continue
        differs = not best or (tag.normal_value() or tag.value) != (
            best.normal_value() or best.value
        )
        if best and differs and not tag.loose and not tag.translated and _rank(tag) == _rank(best):
            raise Refusal("conflicting-tag", name=excerpt(tag.meaning))
        if not tag.meaning or (tag.translated and not tag.loose):
            kept.append((tag.name, tag.value))
        elif differs and tag.meaning == "Game" and not tag.normal_value():
            kept.append(("Variant", tag.value))
        has_play = tag.meaning and tag.loose and any(map(looks_like_play, split_words(tag.value)))
        if differs and (tag.meaning in ESSENTIAL or has_play):
            overruled.append(tag)
    return {name: tag.value for name, tag in chosen.items()}, kept, overruled


def _rank(tag: Tag) -> tuple[bool, bool, bool]:
    """Of two tags with one meaning, the one with the lower rank is used."""
    return tag.meaning == "Game" and not tag.normal_value(), tag.loose, tag.translated
