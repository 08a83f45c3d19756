"""What a script does with each name. That suggests what the name is for, whatever language it is in."""

import ast
from collections.abc import Iterator
from enum import Enum, auto


class Use(Enum):
    APPENDED_TO = auto()
    ADDED_TO = auto()
    INDEXED = auto()
    INDEXED_TWICE = auto()
    AS_A_PAIR = auto()
    AS_A_BOUND = auto()
    AS_AN_ATTRIBUTE = auto()
    SEARCHED_IN = auto()
    """Of a string, as in `cell in ".SE"`."""


def uses_in(source: str) -> set[tuple[str, Use]]:
    nodes = list(ast.walk(ast.parse(source)))
    followed = {node.value for node in nodes if isinstance(node, ast.Subscript)}
    followed |= {node.func for node in nodes if isinstance(node, ast.Call)}
    return {(_name(used), use) for node in nodes for used, use in _uses(node, node in followed)}


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "value", ""))


def _uses(node: ast.AST, is_followed: bool) -> Iterator[tuple[ast.AST, Use]]:
    """`is_followed` if the node is itself indexed or called."""
    match node:
        case ast.Attribute(ast.Name() as name, "append" | "add" as method):
            yield name, Use.APPENDED_TO if method == "append" else Use.ADDED_TO
        case ast.Attribute(ast.Name("self")):
            yield node, Use.AS_AN_ATTRIBUTE
        case ast.Subscript(indexed, index):
            yield indexed, Use.INDEXED
            if is_followed:
                yield indexed, Use.INDEXED_TWICE
            elif isinstance(index, ast.Constant) and index.value in (0, 1):
                yield indexed, Use.AS_A_PAIR
        case ast.For(iter=items) | ast.comprehension(iter=items):
            yield items, Use.SEARCHED_IN
        case ast.Compare(_, operators, operands):
            for operator, operand in zip(operators, operands, strict=True):
                if isinstance(operator, ast.Lt | ast.GtE):
                    yield operand.left if isinstance(operand, ast.BinOp) else operand, Use.AS_A_BOUND
                elif isinstance(operator, ast.In | ast.NotIn):
                    yield operand, Use.SEARCHED_IN
