"""The kinds of edit that add, move or remove whole statements, or write a call anew."""

import ast
import difflib
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise, permutations, product
from typing import Any

from .makers import Edits, Simple, fillings, is_text
from .source import Change, Source
from .uncalled import arguments as usual_arguments

Loop = ast.For | ast.While
# A text that says "disk 1" for any disk.
DISK_ONE = r"""f?(["'][^"'{]*\w )1(?= \w)"""
FROM_MODULES = {"stdin": "sys", "stdout": "sys", "setrecursionlimit": "sys", "deque": "collections"}


def first_of(block: list[Any]) -> Any:
    """A docstring stays in its place."""
    return next((one for one in block if not is_text(one)), block[0])


def declared(source: Source) -> Edits:
    """A function's variable is one that is used outside it."""
    for function in source.all(ast.FunctionDef):
        first = first_of(function.body)
        given = [one.arg for one in source.within(function, ast.arg)]
        outside = {one.id for one in source.all(ast.Name) if source.scope(one) is not function}
        names = [name for name in dict.fromkeys(source.bound.get(function, [])) if name in outside - {*given}]
        word = "global" if source.scope(function) is source.tree else "nonlocal global"
        for name, scope in product([*names, ", ".join(names)], word.split()) if names else []:
            yield first.lineno, [source.before(first, f"{scope} {name}")]


def imported(source: Source) -> Edits:
    for node in source.all(ast.Name):
        module = FROM_MODULES.get(node.id)
        is_module = node.id in sys.stdlib_module_names and isinstance(source.parents[node], ast.Attribute)
        if (module or is_module) and node.id not in source.variables(node) and f"import {node.id}" not in source.text:
            statement = first_of(source.tree.body)
            first = [*getattr(statement, "decorator_list", []), statement][0]
            yield first.lineno, [source.before(first, f"from {module} " * bool(module) + f"import {node.id}")]


def appended(templates: str, source: Source) -> Edits:
    """A statement at the end of a block in a function."""
    for *_, last in source.blocks():
        if source.scope(last) is not source.tree and not isinstance(last, ast.Return):
            yield from ((last.end_lineno, [source.after(last, text)]) for text in fillings(templates, source, last))


def returned(source: Source) -> Edits:
    """What a block ends with is its function's result. Any earlier, that would only keep the rest from running."""
    for *_, last in source.blocks():
        if isinstance(last, ast.Expr) and source.scope(last) is not source.tree:
            yield last.lineno, [source.replace(last, f"return {source.of(last)}")]


def shown(source: Source) -> Edits:
    """What is returned was to be printed."""
    for node in (node for node in source.all(ast.Return) if node.value):
        items = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
        call = f"print({', '.join(map(source.of, items))})"
        gap = "\n" + source.indent(node) if source.has_own_lines(node) else "; "
        yield from ((node.lineno, [source.replace(node, text)]) for text in (call, f"{call}{gap}return"))


def ended(source: Source) -> Edits:
    """A loop goes on after one of its branches."""
    for *_, last in source.blocks():
        if isinstance(source.parents[last], ast.If) and any(last in ast.walk(one) for one in source.all(Loop)):
            yield last.end_lineno, [source.after(last, "break")]


def inserted(recurses: bool, templates: str, source: Source) -> Edits:
    """A statement before another, within a function that calls itself or else outside any. The later places first."""
    # In a program that does no work, the statement would be all of the answer.
    for block in source.blocks() if source.all(ast.FunctionDef | Loop) else []:
        scope = source.scope(block[0])
        if bool(source.calls(scope, scope)) == recurses and not isinstance(source.parents[block[0]], Loop):
            for one in reversed(block):
                if isinstance(one, Simple | ast.If | Loop) and not is_text(one):
                    yield from ((one.lineno, [source.before(one, text)]) for text in fillings(templates, source, one))


def started(source: Source) -> Edits:
    """A function that nothing else calls is called, at the end of a block that can see it."""
    recursive = [one for one in source.all(ast.FunctionDef) if source.calls(one, one)]
    # Beside a solution that runs, another would only cover up what that one prints.
    if all(len(source.calls(one, one)) == len(source.calls(one, source.tree)) for one in recursive):
        for function in recursive:
            given = ", ".join(usual_arguments(source.parameters(function.body[0])))
            template = f"{function.name}({given})".replace("int(input())", "{number}").replace("[]", "{list}")
            for *_, last in source.blocks():
                place = source.before if isinstance(last, ast.Return) else source.after
                for text in fillings(template, source, last) if source.scope(last) is not function else []:
                    yield last.end_lineno, [place(last, text)]


def put_down(source: Source) -> Edits:
    """What is taken from one peg is put on another."""
    for one in (one for block in source.blocks() for one in block):
        match one:
            case ast.Assign(targets=[disk], value=ast.Call(func=ast.Attribute(value=peg, attr="pop"))):
                for old, new in permutations(source.parameters(one), 2):
                    other = re.sub(rf"\b{old}\b", new, source.of(peg))
                    yield one.lineno, [source.after(one, f"{other}.append({source.of(disk)})")]


def prepended(templates: str, source: Source) -> Edits:
    """A statement at the start of a function."""
    for first in map(first_of, source.blocks()):
        if isinstance(source.parents[first], ast.FunctionDef):
            yield from ((first.lineno, [source.before(first, text)]) for text in fillings(templates, source, first))


def moved(source: Source) -> Edits:
    for block in source.blocks():
        for (at, one), (to, other) in permutations(enumerate(block), 2):
            is_never_run = isinstance(one if to < at else other, ast.Return)
            is_free = isinstance(one, Simple | ast.If) and not isinstance(other, ast.FunctionDef)
            if abs(at - to) <= 3 and is_free and not is_never_run:
                place = source.after if to > at else source.before
                yield one.lineno, [source.remove(one), place(other, source.unindented(one))]


def defined_first(source: Source) -> Edits:
    """The program is set going above the definition of a function."""
    for one, function in combinations(source.tree.body, 2):
        calls = [] if isinstance(one, ast.FunctionDef | ast.ClassDef) else source.within(one, ast.Call)
        if isinstance(function, ast.FunctionDef) and any(source.called(call) in source.functions for call in calls):
            yield one.lineno, [source.remove(function), source.before(one, source.unindented(function))]


def dedented(source: Source) -> Edits:
    """The last statements of a block leave it."""
    for outer in (one for block in source.blocks() for one in block):
        inner = getattr(outer, "orelse", None) or getattr(outer, "body", [])
        yield from (aligned(source, inner[first:], outer) for first in range(1, len(inner)))


def indented(part: str, source: Source) -> Edits:
    """The statements after a block join it."""
    for block in source.blocks():
        for at, end in combinations(range(len(block)), 2):
            inner = getattr(block[at], part, [])
            if inner and inner[-1].end_lineno == block[at].end_lineno and not isinstance(inner[-1], ast.Return):
                yield aligned(source, block[at + 1 : end + 1], inner[-1])


def aligned(source: Source, run: list[Any], like: ast.stmt) -> tuple[int, list[Change]]:
    """Only the indents change, so another edit, or another N, can be made in the same lines."""
    old, lines = source.indent(run[0]), range(run[0].lineno - 1, run[-1].end_lineno)
    starts = [source.starts[line] for line in lines if source.lines[line].startswith(old)]
    return run[0].lineno, [(start, start + len(old), source.indent(like)) for start in starts]


def removed(source: Source) -> Edits:
    for block in source.blocks():
        yield from ((one.lineno, [source.remove(one)]) for one in block if isinstance(one, Simple) and len(block) > 1)


def copied(most_calls: int, source: Source) -> Edits:
    """A missing statement is like another of its function. So is a call of itself, where it has so few of those."""
    for own, block in product(source.blocks(), repeat=2):
        scope = source.scope(block[0])
        if source.scope(own[0]) is not scope or (scope is source.tree and own is block):
            continue
        may_recurse = own is block and len(source.calls(scope, scope)) <= most_calls
        for earlier, one in pairwise([own[0], *own]):
            text, calls = source.of(one), source.calls(scope, one)
            is_repeatable = isinstance(one, ast.Expr | ast.AugAssign) or (
                isinstance(one, ast.Assign) and own is not block
            )
            if not is_repeatable or is_text(one) or (calls and not may_recurse):
                continue
            # It likeliest follows what the other follows.
            ends = [other for other in block if not isinstance(other, ast.Return)]
            ends.sort(key=partial(unlikeness, source, earlier))
            texts = [text.replace(source.of(call), new) for call in calls for new in recalled(source, call)]
            numbered = [re.sub(DISK_ONE, rf"f\1{{{name}}}", text) for name in source.parameters(one)]
            for new in texts or dict.fromkeys([text, *numbered]):
                yield from (following(source, block, other, new) for other in ends)
                yield first_of(block).lineno, [source.before(first_of(block), new)]


def following(source: Source, block: list[Any], one: Any, text: str) -> tuple[int, list[Change]]:
    """The last line of an `if` or a loop is in another block, so the line after that is the one to mark."""
    later = block[block.index(one) + 1 :]
    if later and hasattr(one, "body"):
        return later[0].lineno, [source.before(later[0], text)]
    return one.end_lineno, [source.after(one, text)]


def remade(source: Source) -> Edits:
    """A function's call is like its call of itself, with other pegs."""
    for function in source.all(ast.FunctionDef):
        calls = [call for other in source.all(ast.FunctionDef) for call in source.calls(other, function)]
        for call, model in product(calls, source.calls(function, function)):
            yield from ((call.lineno, [source.replace(call, new)]) for new in recalled(source, model))


def unlikeness(source: Source, one: ast.AST, other: ast.AST) -> float:
    return -difflib.SequenceMatcher(None, source.of(one), source.of(other)).quick_ratio()


def recalled(source: Source, call: ast.Call) -> Iterator[str]:
    """The call with its pegs, and those of its function, in each order."""
    given = [source.of(one) for one in call.args]
    pegs = [at for at, text in enumerate(given) if not re.search(r"-\s*1$", text)]
    pegs = [at for at in pegs if given[at] not in source.lists or len(pegs) < 4][:4]
    own = [name for at, name in enumerate(source.parameters(call)) if at in pegs and name != "self"]
    for order in permutations(dict.fromkeys([given[at] for at in pegs] + own), len(pegs)):
        chosen = dict(zip(pegs, order, strict=True))
        yield f"{source.of(call.func)}({', '.join(chosen.get(at, text) for at, text in enumerate(given))})"
