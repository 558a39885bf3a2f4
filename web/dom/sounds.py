"""Quiet sounds, made in the browser: each is a few short, fading notes."""

from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each note: its delay and its length in seconds, and its pitch in hertz.
_NOTES = {
    "move": ((0.05, 0.07, 240),),
    "capture": ((0.05, 0.07, 240), (0.19, 0.12, 440)),
    "refuse": ((0, 0.12, 140),),
    "end": ((0.2, 0.3, 392), (0.36, 0.3, 494), (0.52, 0.5, 587)),
}
_LOUDNESS = 0.09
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
    for delay, length, pitch in _NOTES[name]:
        start = context.currentTime + delay
        tone, volume = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.value = pitch
        volume.gain.setValueAtTime(_LOUDNESS, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(volume).connect(context.destination)
        tone.start(start)
        tone.stop(start + length)
