"""`python start.py MODULE PACKAGE...` runs one of Mazescope's modules, and leaves `sys.path` as it is.

So the standard library comes first, and the Python need not have Mazescope. Each PACKAGE is imported without
its `__init__`, as `mazescope` itself is. This file keeps to what Python 3.9 understands.
"""

import runpy
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType


def _declare_package(name: str, folder: Path) -> ModuleType:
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
    vars(_declare_package("mazescope", _here.parent))["__getattr__"] = _public_name
    for _name in sys.argv[2:]:
        _declare_package(f"mazescope.{_name}", _here.parent / _name)
    runpy.run_module(sys.argv[1], run_name="__main__", alter_sys=True)
