"""Which voice reads, and when."""

import pytest

from tests.page.harness.browser import Voice
from tests.page.player import Page

APPLE = "com.apple."
LISTS = {
    "android": [Voice("fr_BE"), Voice("fr_CA"), Voice("fr_FR"), Voice("fr_CH")],
    "safari": [
        Voice("fr-FR", APPLE + "eloquence.fr-FR.Grandpa", True),
        Voice("fr-FR", APPLE + "speech.synthesis.voice.Zarvox", True),
        Voice("fr-FR", APPLE + "voice.compact.fr-FR.Thomas", True),
        Voice("fr-CA", APPLE + "voice.compact.fr-CA.Amelie", True),
        Voice("fr-FR", APPLE + "eloquence.fr-FR.Rocko", True),
    ],
    "firefox": [Voice("eng-USA"), Voice("fra-CAN"), Voice("fra-FRA"), Voice(""), Voice("x-y")],
    "remote": [Voice("fr-FR", local=False), Voice("fr-CA")],
}


@pytest.mark.parametrize(
    ("browser", "device", "chosen"),
    [
        ("android", "fr-FR", 2),
        ("android", "fr-CA", 1),
        ("android", "fr-SN", 2),
        ("android", "en-US", 2),
        ("safari", "fr-FR", 2),
        ("firefox", "fr", 2),
        ("remote", "fr-FR", 1),
    ],
)
def test_the_device_s_own_region_comes_first_and_no_novelty_voice(browser, device, chosen):
    page = Page("#moves=c3", language="fr")
    page.voices, page.device_tags = LISTS[browser], [device]
    page.wait(1500)
    page.do("read-aloud")
    assert page.last_voice is LISTS[browser][chosen]


def test_a_first_tap_with_nothing_to_read_still_unlocks_speech_on_ios():
    page = Page("#opponent=3")
    page.services.settings.toggle("aloud")
    page.voices, page.can_speak = [Voice("en-US")], False
    page.wait(1500)
    page.can_speak = True
    page.tap("c3")
    assert page.read_aloud == [" "]


def test_an_instruction_that_ios_dropped_is_spoken_at_the_first_tap():
    page = Page("#moves=c3")
    page.services.settings.toggle("aloud")
    page.voices, page.can_speak = [Voice("en-US")], False
    page.wait(1500)
    page.can_speak = True
    page.tap_hand()
    page.tap_hand()
    assert page.read_aloud == [page.text("status")]
