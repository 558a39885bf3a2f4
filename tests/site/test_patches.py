import pytest

from yote.site.patches import FOR_ONE_FILE, patched
from yote.site.runtime import node_modules, runtime_files


@pytest.mark.parametrize("patch", FOR_ONE_FILE, ids=lambda patch: patch.files)
def test_a_patch_that_no_longer_matches_stops_the_build(patch):
    once = patched(runtime_files(), (patch,))
    assert once != runtime_files()
    for files in (once, {}):
        with pytest.raises(ValueError, match="no longer matches"):
            patched(files, (patch,))


def test_the_hosted_runtime_is_as_published():
    for name, content in runtime_files().items():
        if name != "licences.txt":
            assert content in [path.read_bytes() for path in node_modules().rglob(name)], name
