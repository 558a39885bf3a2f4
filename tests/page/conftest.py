import itertools

import pytest

from tools import pretend


@pytest.fixture(autouse=True)
def same_ids_every_time(monkeypatch):
    """Ids seed the computer, so without this a test would depend on those run before it."""
    monkeypatch.setattr(pretend, "_serials", itertools.count(1))
