"""The rules that app/README.md gives for the shape of the code."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import mazescope

PACKAGE = Path(mazescope.__file__).parent
# Each may import those after it.
LAYERS = """__main__ cli tui puzzles __init__ api attempts uniqueness render playback mouse user_solvers
    routes formats generators solvers processes storage bundled maze"""
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    """Every module that it imports, also for types only or inside a function."""
    names = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            names |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{each.name}" for each in node.names]
            names |= {member if member in TREES else node.module for member in members}
    return names


IMPORTS = {module: imported_by(module) for module in TREES}


def layer_of(module):
    return [*module.split("."), "__init__"][1]


def importers_of(*prefixes):
    return {module for module, names in IMPORTS.items() if any(name.startswith(prefixes) for name in names)}


def test_imports_point_down_the_layers():
    order = LAYERS.split()
    pairs = [(module, name) for module, names in IMPORTS.items() for name in names & TREES.keys()]
    assert [pair for pair in pairs if order.index(layer_of(pair[1])) < order.index(layer_of(pair[0]))] == []


def test_there_is_no_import_cycle():
    graph = {module: names & TREES.keys() for module, names in IMPORTS.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(TREES)


def test_only_the_explorer_imports_textual():
    assert set(map(layer_of, importers_of("textual"))) == {"tui"}


def test_the_state_and_the_commands_know_nothing_of_the_screen():
    for inner, allowed in ("state", ("state",)), ("commands", ("state", "commands")):
        for module in (module for module in TREES if module.startswith(f"mazescope.tui.{inner}")):
            used = {name.split(".")[2] for name in IMPORTS[module] if name.startswith("mazescope.tui.")}
            assert used <= set(allowed) and module not in importers_of("textual", "rich"), module


def is_part_of_state(node, names):
    """Is this `state`, one of its other `names`, or an attribute or an item of one?"""
    if getattr(node, "id", getattr(node, "attr", "")) in ("state", "_state") or ast.unparse(node) in names:
        return True
    return isinstance(node, (ast.Attribute, ast.Subscript)) and is_part_of_state(node.value, names)


def bindings_in(tree):
    """Each target with the expression that it is bound to, or to whose items it is bound."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                are_tuples = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                yield from (
                    zip(target.elts, node.value.elts, strict=False) if are_tuples else [(target, node.value)]
                )
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
            yield node.target, node.value
        elif isinstance(node, (ast.For, ast.comprehension)):
            yield node.target, node.iter


def writes_to_state(tree):
    names = set()
    while more := {ast.unparse(to) for to, it in bindings_in(tree) if is_part_of_state(it, names)} - names:
        names |= more
    written = [
        node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
    ]
    return [
        ast.unparse(node)
        for node in written
        if isinstance(node, (ast.Attribute, ast.Subscript)) and is_part_of_state(node.value, names)
    ]


@pytest.mark.parametrize(
    "code",
    [
        "self.state.view.cursor = 1",
        "view = self.state.view; view.cursor += 1",
        "a, view = 1, state.view; marks = view.marks; del marks[0]",
        "self._view = state.view; self._view.cursor = 1",
        "for lane in state.lanes: lane.speed = 1",
    ],
)
def test_a_write_to_the_state_is_found_under_any_name(code):
    assert len(writes_to_state(ast.parse(code))) == 1


def test_no_widget_assigns_to_the_state():
    widgets = [tree for module, tree in TREES.items() if module.startswith("mazescope.tui.widgets")]
    assert widgets and [write for tree in widgets for write in writes_to_state(tree)] == []


def test_no_class_name_means_two_things():
    names = Counter(
        node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, uses in names.items() if uses > 1] == []


def test_no_folder_has_more_than_18_modules():
    sizes = Counter(path.parent for path in PACKAGE.rglob("*.py"))
    assert max(sizes.values()) <= 18
