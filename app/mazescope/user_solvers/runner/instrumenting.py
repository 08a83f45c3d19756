"""Rewrite a script's syntax tree so that it reports its indexing and its changes to containers.

`row[c]` becomes `index(row)[c]`, and `path.pop()` becomes `change(path).pop()`. A hook returns its argument,
or a wrapper that does the one operation and records it. The script never holds a wrapper, so its values keep
their types and identities, and the line numbers do not move.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Callable, Iterator
from typing import Any

# The methods and functions that change a container. A function changes its first argument.
_METHODS = """append appendleft extend extendleft insert pop popleft popitem remove clear sort reverse rotate
    add discard update difference_update setdefault put put_nowait get get_nowait fill"""
_FUNCTIONS = "heappush heappop heapify heapreplace heappushpop shuffle insort insort_left insort_right"
_CHANGING_METHODS, _CHANGING_FUNCTIONS = frozenset(_METHODS.split()), frozenset(_FUNCTIONS.split())
_HOOKS = ("index", "store", "each", "change", "change_attribute", "change_argument", "remember", "update")
_PREFIX = "_mazescope_"


def install_hooks(**hooks: Callable[..., Any]) -> None:
    """Hooks that are not given do nothing."""
    defaults = {**dict.fromkeys(_HOOKS, _unchanged), "cell": _cell, "any": _DeepAny().replacing}
    for name, hook in {**defaults, **hooks}.items():
        setattr(builtins, _PREFIX + name, hook)


def _unchanged(value: Any) -> Any:
    return value


def _cell(grid: Any, row: Any, column: Any, line: int) -> Any:
    return grid[row][column]


class _DeepAny:
    """`any` for a generator that recurses, as in `any(go(near) for near in ways)`.

    From Python 3.12 the built-in allows only a few thousand levels, while a Python loop has no such limit.
    """

    def __init__(self) -> None:
        self._depth = 0
        # Closing a generator takes time in proportion to the depth, so that waits until the outermost call.
        self._unfinished: list[object] = []

    def replacing(self, function: Any) -> Any:
        return self.any if function is any else function

    def any(self, items: Iterator[object]) -> bool:
        self._depth += 1
        try:
            for item in items:
                if item:
                    self._unfinished.append(items)
                    return True
            return False
        finally:
            self._depth -= 1
            if not self._depth:
                self._unfinished.clear()


def instrumented(tree: ast.Module, with_changes: bool, is_the_script: bool = True) -> ast.Module:
    """Without `with_changes`, only grids are watched, which is quicker."""
    rewriter = (_ChangeRewriter if with_changes else _GridRewriter)(is_the_script)
    rewritten: ast.Module = ast.fix_missing_locations(rewriter.visit(tree))
    return rewritten


def _hooked(hook: str, value: ast.expr, *others: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(_PREFIX + hook, ast.Load()), [value, *others], []), value)


def _has_one_index(node: ast.Subscript) -> bool:
    return not isinstance(node.slice, (ast.Slice, ast.Tuple))


class _GridRewriter(ast.NodeTransformer):
    def __init__(self, is_the_script: bool) -> None:
        self._is_the_script = is_the_script

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # Annotations stay as written: dataclasses read their text.
        kept = {field: getattr(node, field) for field in ("annotation", "returns") if hasattr(node, field)}
        vars(node).update(dict.fromkeys(kept))
        super().generic_visit(node)
        vars(node).update(kept)
        if isinstance(node, (ast.For, ast.comprehension)):
            node.iter = _hooked("each", node.iter)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        outer, is_read = node.value, isinstance(node.ctx, ast.Load)
        if is_read and isinstance(outer, ast.Subscript) and _has_one_index(outer) and _has_one_index(node):
            line = ast.Constant(node.lineno if self._is_the_script else 0)
            return _hooked("cell", *map(self.visit, (outer.value, outer.slice, node.slice)), line)
        self.generic_visit(node)
        is_part_of_a_pair = is_read and isinstance(node.slice, ast.Constant)  # `cell[0]` is very common
        if not is_part_of_a_pair:
            hook = "index" if is_read else "store"
            if not is_read and isinstance(outer, ast.Subscript) and isinstance(outer.slice, ast.Constant):
                outer.value = _hooked("index", outer.value)
            node.value = _hooked(hook, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name, first = getattr(node.func, "id", None), node.args[0] if node.args else None
        if name == "enumerate" and first and not isinstance(first, ast.Starred):
            node.args[0] = _hooked("each", first)
        elif (
            name == "any"
            and isinstance(first, ast.GeneratorExp)
            and isinstance(first.elt, (ast.Call, ast.BoolOp))
        ):
            node.func = _hooked("any", node.func)
        return node


class _ChangeRewriter(_GridRewriter):
    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = _hooked("change_attribute", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        super().visit_Call(node)
        function = node.func
        name = getattr(function, "attr", None) or getattr(function, "id", None)
        if name in _CHANGING_FUNCTIONS:
            node.func = _hooked("change_argument", function)
        elif name in _CHANGING_METHODS and isinstance(function, ast.Attribute):
            function.value = _hooked("change", function.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        """`path += [cell]` changes the list in place."""
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return node
        name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        before, after = (
            ast.copy_location(ast.Expr(_hooked(hook, name)), node) for hook in ("remember", "update")
        )
        return [before, node, after]
