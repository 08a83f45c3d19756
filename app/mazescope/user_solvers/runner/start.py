"""`python start.py MODULE` runs one of Mazescope's modules in a Python that need not have Mazescope."""

import runpy
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType


def _declare_package(name: str, folder: Path) -> ModuleType:
    """Make a package's modules importable without running its `__init__`, which needs Python 3.11."""
    package = sys.modules[name] = ModuleType(name)
    package.__path__ = [str(folder)]
    return package


def _public_name(name: str) -> object:
    """Lets a user's script say `from mazescope import load`."""
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(import_module("mazescope.api"), name)


if __name__ == "__main__":
    _here = Path(__file__).resolve().parent
    sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != _here]
    vars(_declare_package("mazescope", _here.parents[1]))["__getattr__"] = _public_name
    _declare_package("mazescope.user_solvers", _here.parent)
    runpy.run_module(sys.argv[1], run_name="__main__", alter_sys=True)
