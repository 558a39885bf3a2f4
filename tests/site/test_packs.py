"""Each pack holds all that it imports, beside the packs that are always there before it."""

import ast
import inspect
import textwrap

import pytest

from tests.games import ROOT
from tests.page.player import Page
from yote.site.packs import PACKS, members

NAVIGATION = Page().parts.navigation
ROUTES = {**NAVIGATION.screens, **NAVIGATION.sheets}
BEFORE = {"rules": [], "page": ["rules"], "engine": ["rules"], "judge": ["rules", "engine"]}
BEFORE |= {"plain": ["rules", "engine"], "deep": ["rules", "engine"]}
BEFORE["class"] = ["rules", "page", "learn"]


def files_of(packs):
    return {path for pack in packs for path in members(pack)}


def needed_by(node):
    """The files of ours that running this code imports, with their packages."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return set()
    names = [alias.name for alias in getattr(node, "names", ()) if isinstance(alias, ast.alias)]
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module}.{name}" for name in names]
    stems = ["/".join(name.split(".")[:n]) for name in names for n in range(1, name.count(".") + 2)]
    found = {stem + end for stem in stems for end in (".py", "/__init__.py")}
    ours = {path for path in found if (ROOT / path).is_file()}
    return ours.union(*map(needed_by, ast.iter_child_nodes(node)))


def needed_by_route(name):
    source = textwrap.dedent(inspect.getsource(ROUTES[name][1]))
    return needed_by(ast.parse(source)) | (
        {"web/dom/outside.py"} if ".outside()" in source else set()
    )


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_holds_all_that_it_imports(pack):
    there = files_of([pack, *BEFORE.get(pack, ["rules", "page"])])
    later = set().union(*map(needed_by_route, ROUTES))  # imported only as a route opens
    later.add("web/screens/sharing/sending.py")  # and this once the route "send" is prepared
    for path, file in members(pack).items():
        if path.endswith(".py"):
            tree = ast.parse(file.read_bytes())
            lazy = later if path in ("web/main.py", "web/dom/browser.py") else set()
            lazy = files_of(["judge"]) if path == "yote/ai/service.py" else lazy
            lazy = files_of(["plain", "deep"]) if path == "yote/ai/knowledge.py" else lazy
            at_once = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
            assert needed_by(tree) - lazy <= there, path
            assert all(needed_by(node) <= there for node in at_once), path


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_names_the_packs_that_its_view_needs(name):
    packs = [pack.removesuffix(".pack") for pack in ROUTES[name][0] if pack.endswith(".pack")]
    assert needed_by_route(name) <= files_of(["rules", "page", *packs])
