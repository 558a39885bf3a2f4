"""Each bundled library runs from its text alone, with nothing of Node's in reach."""

import json
import subprocess

from yote.site.runtime import libraries, node

RUN = """const source = require("fs").readFileSync(0, "utf8");
const code = `const library = new Function(source + ";return library")(); ${process.argv[1]}`;
console.log(JSON.stringify(require("vm").runInNewContext(code, { source })));"""


def evaluate(name, expression):
    return json.loads(
        subprocess.check_output([node(), "-e", RUN, expression], input=libraries()[name])
    )


def test_chardet_tells_utf_8_from_windows_1252():
    text = "Aïcha a gagné la première partie à l’école, après une très belle prise."
    for encoding in ("UTF-8", "windows-1252"):
        data = f"new Uint8Array({list(text.encode(encoding))})"
        assert evaluate("chardet.js", f"library.analyse({data})[0].name") == encoding


def test_qrcode_generator_makes_the_smallest_code_for_a_short_text():
    script = "const qr = library.qrcode(0, 'L'); qr.addData('yote'); qr.make(); qr.getModuleCount()"
    assert evaluate("qrcode-generator.js", script) == 21
