"""Spots letters that were damaged before the text got here, so that the reader can warn of them."""

from yote.notation import is_ascii

# UTF-8 that is mistaken for Windows-1252 turns each letter into a lead and then followers: "ï"
# becomes "Ã¯". These are the leads of Latin and Arabic letters, accents, punctuation and emoji.
_LEADS = ("Â", "Ã", "Ä", "Å", "Æ", "É", "Ì", "Ø", "Ù", "á¸", "á¹", "áº", "á»", "â€", "ðŸ")
_FOLLOWERS = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ"  # and U+0080 to U+00BF
_PUNCTUATION = "…’”–—»\u00a0"  # followers that may also come after a word in capitals


def garbled_word(text: str) -> str:
    """The first word that holds U+FFFD or mojibake, or ""."""
    if is_ascii(text):
        return ""
    places = [text.find("\ufffd")] + [_find_mojibake(text, lead) for lead in _LEADS if lead in text]
    places = [at for at in places if at >= 0]
    if not places:
        return ""
    at = min(places)
    words = text.replace('"', " ")
    return words[:at].split(" ")[-1][-20:] + words[at:].split(" ")[0]


def _find_mojibake(text: str, lead: str) -> int:
    at = text.find(lead)
    while at >= 0:
        end = at + len(lead)
        before, follower, after = text[at - 1 : at], text[end : end + 1], text[end + 1 : end + 2]
        if follower and (follower in _FOLLOWERS or "\x80" <= follower <= "\xbf"):
            in_lower_case = "a" <= before <= "z" or "a" <= after <= "z"
            if follower not in _PUNCTUATION or in_lower_case or lead == "â€":  # not «CAFÉ»
                return at
        at = text.find(lead, end)
    return -1
