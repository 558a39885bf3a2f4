"""Small pieces of HTML. Every text passes through `esc`, so that it stays text.

A control carries `data-do="action argument"`, and the app calls `do_action(argument)`.
"""

from web.texts import t


def esc(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def h(key: str, **values: object) -> str:
    return esc(t(key, **values))


def icon(name: str) -> str:
    return f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>'


def piece_icon(side: str) -> str:
    return (
        f'<svg class="piece" viewBox="-48 -48 96 96" aria-hidden="true"><use href="#{side}"/></svg>'
    )


def button(key: str, action: str, picture: str = "", style: str = "", enabled: bool = True) -> str:
    """A button that is off keeps its place in the tab order, so that the focus is never lost."""
    inside = (icon(picture) if picture else "") + f"<span>{h(key)}</span>"
    return control(inside, action, style, "" if enabled else ' aria-disabled="true"')


def control(inside: str, action: str, style: str = "", more: str = "") -> str:
    return f'<button type="button" class="{style}" data-do="{esc(action)}"{more}>{inside}</button>'


def row(*controls: str) -> str:
    return '<div class="row">' + "".join(controls) + "</div>"


def menu(*controls: str) -> str:
    return '<div class="list">' + "".join(controls) + "</div>"


def counter(label: str, action: str, value: int) -> str:
    less = control("−", action + " -1", "", f' aria-label="{h("fewer", name=label)}"')
    more = control("+", action + " 1", "", f' aria-label="{h("one-more", name=label)}"')
    return f'<div class="counter"><span>{esc(label)}</span>{less}<b>{value}</b>{more}</div>'


def game_choice(action: str, chosen: str) -> str:
    return choice(
        "new.game", action, [(name, h(name)) for name in ("yote", "wali")], chosen, "bare"
    )


def note(text: str) -> str:
    return f'<p class="note">{esc(text)}</p>'


def heading(key: str) -> str:
    return f"<h3>{h(key)}</h3>"


def choice(
    key: str, action: str, options: list[tuple[str, str]], chosen: str, style: str = ""
) -> str:
    """Radio buttons, from (value, HTML) pairs, under the legend `key`."""
    radios = "".join(
        f'<label><input type="radio" name="{action}" data-do="{action} {esc(value)}"'
        + (" checked" if value == chosen else "")
        + f"><span>{inside}</span></label>"
        for value, inside in options
    )
    return (
        f'<fieldset class="choice {style}"><legend>{h(key)}</legend><div>{radios}</div></fieldset>'
    )


def switch(key: str, action: str, on: bool) -> str:
    return (
        f'<label class="switch"><input type="checkbox" data-do="{action}"'
        + (" checked" if on else "")
        + f"><span>{h(key)}</span></label>"
    )


def field(label: str, name: str, value: str = "", more: str = 'maxlength="40"') -> str:
    return (
        f'<label class="field"><span>{esc(label)}</span><input id="{name}" value="{esc(value)}" '
        f'autocomplete="off" {more}></label>'
    )


def form(action: str, inside: str, key: str) -> str:
    return f'<form data-do="{esc(action)}">{inside}<button>{h(key)}</button></form>'


def progress(key: str, done: int, total: int) -> str:
    return f'<progress aria-label="{h(key)}" value="{done}" max="{total}"></progress>'
