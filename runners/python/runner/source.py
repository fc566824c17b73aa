"""A program's text beside its syntax tree, so that an edit changes no more of the text than it must."""

import ast
import builtins
import io
import re
import tokenize
from itertools import accumulate
from typing import Any

# What to put in the place of the characters from a start to an end.
Change = tuple[int, int, str]


def used_as_list(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.Subscript(value=used) | ast.Attribute(value=used, attr="append" | "extend" | "pop"):
            return used
        case ast.Assign(targets=[used], value=ast.List() | ast.ListComp()) | ast.For(iter=used):
            return used
    return None


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.tree = ast.parse(text)
        self.tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
        self.parents: dict[ast.AST, ast.AST] = {}
        for node in ast.walk(self.tree):
            self.parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
        self.nodes: list[Any] = [node for node in self.parents if hasattr(node, "lineno")]
        self.nodes.sort(key=lambda node: node.lineno)
        self.bound: dict[ast.AST, list[str]] = {}
        for node in self.nodes:
            is_stored = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if is_stored or isinstance(node, ast.arg):
                self.bound.setdefault(self.scope(node), []).append(node.id if is_stored else node.arg)

        # Adding to a name does not give it its first value.
        added = [node.target for node in self.all(ast.AugAssign)]
        given = {one.id for one in self.all(ast.Name) if isinstance(one.ctx, ast.Store) and one not in added}
        given |= {one.arg for one in self.all(ast.arg)} | {getattr(node, "name", "") for node in self.nodes}
        self.unset = sorted({one.id for one in self.all(ast.Name)} - given - {*dir(builtins)})
        self.functions: list[str] = [node.name for node in self.all(ast.FunctionDef)]
        self.lists = {name for node in self.nodes if (name := getattr(used_as_list(node), "id", None))}

    def all(self, kind: Any) -> list[Any]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def within(self, outer: ast.AST, kind: Any) -> list[Any]:
        return [node for node in ast.walk(outer) if isinstance(node, kind)]

    def scope(self, node: ast.AST) -> ast.AST:
        """The function, the class or the module that a node is in."""
        outer = self.parents[node]
        return outer if isinstance(outer, ast.FunctionDef | ast.ClassDef | ast.Module) else self.scope(outer)

    def variables(self, node: ast.AST) -> list[str]:
        """Those that a node can see, the nearest first."""
        scope = self.scope(node)
        outer = [] if scope is self.tree else self.variables(scope)
        return [name for name in dict.fromkeys(self.bound.get(scope, []) + outer) if name not in ("self", "_")]

    def parameters(self, node: ast.AST) -> list[str]:
        scope = self.scope(node)
        return [one.arg for one in scope.args.args] if isinstance(scope, ast.FunctionDef) else []

    def calls(self, function: ast.AST, outer: ast.AST) -> list[ast.Call]:
        """Those of a function within a node."""
        return [one for one in self.within(outer, ast.Call) if self.called(one) == getattr(function, "name", None)]

    def called(self, call: ast.Call) -> str:
        return self.of(call.func).split(".")[-1]

    def offset(self, line: int, byte: int) -> int:
        return self.starts[line - 1] + len(self.lines[line - 1].encode()[:byte].decode(errors="ignore"))

    def span(self, node: Any) -> tuple[int, int]:
        return self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)

    def of(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def replace(self, node: ast.AST, text: str) -> Change:
        return *self.span(node), text

    def indent(self, statement: ast.stmt) -> str:
        return re.split(r"\S", self.lines[statement.lineno - 1])[0]

    def has_own_lines(self, statement: ast.stmt) -> bool:
        return statement.col_offset == len(self.indent(statement)) and not self.of(statement).startswith("elif")

    def line_end(self, line: int) -> int:
        return self.starts[line] - 1

    def remove(self, statement: Any) -> Change:
        return self.starts[statement.lineno - 1], min(self.starts[statement.end_lineno], len(self.text)), ""

    def unindented(self, statement: Any) -> str:
        lines = self.lines[statement.lineno - 1 : statement.end_lineno]
        return "\n".join(line.removeprefix(self.indent(statement)) for line in lines)

    def indented(self, text: str, like: ast.stmt) -> str:
        return "\n".join(self.indent(like) + line for line in text.split("\n"))

    def after(self, statement: Any, text: str) -> Change:
        end = self.line_end(statement.end_lineno)
        return end, end, "\n" + self.indented(text, statement)

    def before(self, statement: ast.stmt, text: str) -> Change:
        start = self.starts[statement.lineno - 1]
        return start, start, self.indented(text, statement) + "\n"

    def blocks(self) -> list[list[Any]]:
        """Each list of statements that stand on lines of their own."""
        blocks = [getattr(node, part, None) for node in [self.tree, *self.nodes] for part in ("body", "orelse")]
        return [block for block in blocks if block and isinstance(block, list) and all(map(self.has_own_lines, block))]
