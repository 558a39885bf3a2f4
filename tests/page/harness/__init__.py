"""Runs the page's code on the MicroPython that it ships with, and lets pytest drive it.

pytest keeps the browser (`browser.py`). Node keeps the interpreters (`host.mjs`), one for each page
that is loaded. The two call each other through `wire.py`.
"""
