"""The page's texts, as they stand in web/languages."""

import json
from functools import cache

from tests.games import ROOT

LANGUAGES = [path.stem for path in sorted((ROOT / "web/languages").glob("*.json"))]


@cache
def words(language):
    return json.loads((ROOT / f"web/languages/{language}.json").read_bytes())
