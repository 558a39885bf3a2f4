"""The search. CPython can run it, but the page and the commands run its translation to JavaScript.

So it keeps to what `yote/site/translate.py` translates faithfully:

- Use integers below 2 ** 31, lists, dicts with text keys, functions and plain classes.
- Operators work on numbers only. Write `len(items) == 0`, and never `not items` or `[0] * 5`.
- Take `%` and `//` only of numbers that are not negative, and use no negative index.
- All the modules share one namespace. From outside this package, import only integers.
"""
