"""Short, stable names for texts."""

import binascii
import hashlib


def checksum(text: str, length: int = 12) -> str:
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()).decode()[:length]
