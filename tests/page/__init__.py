"""Tests of the page. Here, importing from `web` gives an object that lives on MicroPython."""

import sys
from importlib.machinery import ModuleSpec

from tests.games import ROOT
from tests.page.harness.interpreter import library


class PageImporter:
    def find_spec(self, name, path, target=None):
        return ModuleSpec(name, self, is_package=True) if name.split(".")[0] == "web" else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        def remote_attribute(name):
            if name.startswith("__"):
                raise AttributeError(name)
            return getattr(library().root.module(module.__name__), name)

        if not ROOT.joinpath(*module.__name__.split(".")).is_dir():
            module.__getattr__ = remote_attribute


sys.meta_path.insert(0, PageImporter())
