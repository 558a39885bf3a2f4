import subprocess

import pytest

from yote.site.patches import FOR_OLD_BROWSERS, FOR_ONE_FILE, patched, reencoded
from yote.site.runtime import node, node_modules, runtime_files

# Prints a digest of each module's instructions.
DISASSEMBLE = """require(process.argv[1])().then((wabt) => {
  for (const path of process.argv.slice(2)) {
    const text = wabt.readWasm(require("fs").readFileSync(path), {}).toText({});
    console.log(require("crypto").createHash("sha256").update(text).digest("hex"));
  }
})"""


def published(name):
    patterns = ("@pyscript/core/dist/", "@micropython/*/")
    (path,) = (path for folder in patterns for path in node_modules().glob(folder + name))
    return path


@pytest.fixture(scope="module")
def scripts():
    return {name: published(name).read_bytes() for name in runtime_files() if name.endswith("js")}


@pytest.mark.parametrize("patch", FOR_OLD_BROWSERS + FOR_ONE_FILE, ids=lambda it: it.reason[:20])
def test_a_patch_that_no_longer_matches_stops_the_build(scripts, patch):
    once = patched(scripts, (patch,))
    assert once != scripts
    for files in (once, {}):
        with pytest.raises(ValueError, match="no longer matches"):
            patched(files, (patch,))


def test_the_hosted_scripts_differ_only_by_the_listed_patches(scripts):
    assert patched(scripts, FOR_OLD_BROWSERS).items() <= runtime_files().items()


def test_the_reencoded_wasm_has_the_same_instructions_and_no_more_to_lose(tmp_path):
    wabt, shipped = node_modules() / "wabt", tmp_path / "shipped.wasm"
    shipped.write_bytes(runtime_files()["micropython.wasm"])
    command = [node(), "-e", DISASSEMBLE, wabt, published("micropython.wasm"), shipped]
    before, after = subprocess.check_output(command).split()
    assert before == after
    with pytest.raises(ValueError, match="no longer matches"):
        reencoded(shipped, node(), wabt)
