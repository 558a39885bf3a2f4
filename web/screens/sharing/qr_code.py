"""A link's QR code."""

from web.platform import load_library

LONGEST_TEXT = 1732  # letters. A longer one needs a code too fine for a cheap camera


def svg(text: str, label: str) -> str:
    """Empty if the text is too long."""
    if len(text) > LONGEST_TEXT:
        return ""
    # The smallest size that fits, with the least error correction.
    code = load_library("qrcode-generator.js").qrcode(0, "L")
    code.addData(text)
    code.make()
    drawing: str = code.createSvgTag(1, 4).partition(">")[2]  # cells of 1, in a margin of 4
    size = code.getModuleCount() + 8
    style = f'class="qr" viewBox="0 0 {size} {size}" shape-rendering="crispEdges"'
    return f'<svg {style} role="img" aria-label="{label}">{drawing}'
