"""Small pieces of HTML. Every text passes through `esc`, so that it stays text."""

from web.catalogue import t


def esc(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def h(key: str, **values: object) -> str:
    return esc(t(key, **values))


def classes(**conditions: object) -> str:
    """The names whose condition holds, for a `class` attribute."""
    return " ".join([name for name in sorted(conditions) if conditions[name]])


def icon(name: str, style: str = "") -> str:
    return f'<svg class="icon {style}" aria-hidden="true"><use href="#i-{name}"/></svg>'


def piece_icon(side: str) -> str:
    return (
        f'<svg class="piece" viewBox="-48 -48 96 96" aria-hidden="true"><use href="#{side}"/></svg>'
    )


def row(*controls: str) -> str:
    return '<div class="row">' + "".join(controls) + "</div>"


def menu(*controls: str) -> str:
    return '<div class="list">' + "".join(controls) + "</div>" if any(controls) else ""


def tiles(*controls: str) -> str:
    return '<div class="tiles">' + "".join(controls) + "</div>"


def note(text: str) -> str:
    return f'<p class="note">{esc(text)}</p>'


def heading(key: str) -> str:
    return f"<h3>{h(key)}</h3>"


def field(label: str, name: str, value: str = "", more: str = 'maxlength="100"') -> str:
    return (
        f'<label class="field"><span>{esc(label)}</span><input id="{name}" value="{esc(value)}" '
        f'autocomplete="off" {more}></label>'
    )


def progress(key: str, done: int, total: int) -> str:
    return f'<progress aria-label="{h(key)}" value="{done}" max="{total}"></progress>'
