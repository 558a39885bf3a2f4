"""Quiet sounds, made in the browser: wood, stone, and a few bars of a balafon."""

from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A thing that is struck rings at a few pitches. Each: its multiple, its loudness, and its seconds.
_WOOD = ((1, 1.0, 0.07), (2.6, 0.5, 0.035), (5.2, 0.25, 0.015))
_STONE = ((1, 0.5, 0.03), (1.55, 0.4, 0.02), (0.11, 0.7, 0.05))
_BAR = ((1, 1.0, 0.55), (4, 0.3, 0.12), (10, 0.08, 0.03))
_SCALE = (196, 220, 262, 294, 330, 392, 440, 523, 587, 659, 784)  # five notes to the octave


def _tune(start: float, beat: float, notes: str) -> "list[Any]":
    """`notes` holds a place in the scale, in hexadecimal, for each beat, or a dash for none."""
    placed = [(start + beat * at, notes[at]) for at in range(len(notes)) if notes[at] != "-"]
    return [(time, _BAR, _SCALE[int(note, 16)]) for time, note in placed]


# Each stroke: its delay in seconds, what is struck, and its pitch in hertz.
_SOUNDS: "dict[str, list[Any]]" = {
    "sticks": [(0.08, _WOOD, 380)],
    "pebbles": [(0.08, _STONE, 1900)],
    "capture": [(0.1, _WOOD, 380), (0.22, _STONE, 2100), (0.29, _WOOD, 520)] + _tune(0.4, 1, "7"),
    "refuse": [(0, _WOOD, 170), (0.11, _WOOD, 150)],
    "hurry": [(0.2 * n, _WOOD, 900 - 200 * (n % 2)) for n in range(4)],
    "right": _tune(0.35, 0.11, "579"),
    "horse": [(0.3 + 0.3 * (n // 3) + 0.08 * (n % 3), _WOOD, 460 + 90 * (n % 3)) for n in range(9)]
    + _tune(1.25, 0.11, "78a"),
    "win": _tune(0.8, 0.12, "4579-79a-9a") + _tune(0.8, 0.48, "2-2"),
    "lose": _tune(0.8, 0.26, "542-3"),
    "draw": _tune(0.8, 0.2, "55-77"),
}
_LOUDNESS = 0.11
_contexts: "list[Any]" = []


def play(name: str) -> None:
    activation = getattr(window.navigator, "userActivation", None)
    if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
        return
    devices = getattr(window.navigator, "mediaDevices", None)
    if _contexts or not devices:
        _ring(name)
    else:
        # The first context blocks the page until the browser has found its loudspeaker. Asking for
        # the devices does that search in the background, with no prompt; the answer is not read.
        devices.enumerateDevices().then(lambda _: _ring(name), lambda _: _ring(name))


def _ring(name: str) -> None:
    if not _contexts:
        _contexts.append(window.AudioContext.new())
    context = _contexts[0]
    if context.state != "running":
        context.resume().then(None, lambda _: None)
        if context.currentTime:
            return
    now = context.currentTime
    for delay, partials, pitch in _SOUNDS[name]:
        for multiple, loudness, length in partials:
            start, tone, volume = now + delay, context.createOscillator(), context.createGain()
            tone.frequency.value = pitch * multiple
            volume.gain.setValueAtTime(_LOUDNESS * loudness, start)
            volume.gain.exponentialRampToValueAtTime(0.0005, start + length)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
