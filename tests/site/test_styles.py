from tests.games import ROOT


def test_no_rule_needs_has():
    """Before Chrome 105, `:has` drops its whole rule, with every selector listed beside it."""
    styles = list((ROOT / "web/styles").glob("*.css"))
    assert styles
    assert [path.name for path in styles if ":has(" in path.read_text(encoding="utf-8")] == []
