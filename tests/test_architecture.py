import ast
from pathlib import Path

import mazescope

PACKAGE = Path(mazescope.__file__).parent
# Each may import those after it.
LAYERS = """__main__ cli tui __init__ api attempts uniqueness render playback routes formats user_solvers
    generators solvers processes bundled maze"""


def imports():
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in (
                    [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                ):
                    yield layer, name.split(".")


def test_imports_point_one_way():
    order = LAYERS.split()
    own = {(layer, [*parts, "__init__"][1]) for layer, parts in imports() if parts[0] == "mazescope"}
    assert [(layer, used) for layer, used in own if order.index(used) < order.index(layer)] == []


def test_only_the_explorer_imports_textual():
    assert {layer for layer, parts in imports() if parts[0] == "textual"} == {"tui"}
