"""The small edits of a program that might fix it. They are only text to try: the core judges what they do."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, islice

from . import makers as make
from . import slips, statements
from .source import Change, Source

MOST_EDITS = 12_000
Items = ast.Call | ast.Tuple | ast.List | ast.Dict | ast.JoinedStr | ast.BinOp

COMMON_TOKENS = {
    "==": "<= > != <",
    "!=": "== >",
    "<": "<= > ==",
    "<=": "< == >",
    ">": ">= <",
    ">=": "> ==",
    "+": "-",
    "-": "+",
    "/": "//",
    "*": "**",
    "^": "**",
    "=": "+=",
}
OTHER_TOKENS = {
    "==": "= >=",
    "<": ">=",
    "<=": ">=",
    ">": "==",
    ">=": "<",
    "+": "* +=",
    "-": "//",
    "*": "+ <<",
    "**": "* <<",
    "/": "%",
    "//": "% -",
    "%": "//",
    ">>": "<<",
    "<<": ">> **",
    "&": "|",
    "|": "&",
    "+=": "= -= *=",
    "*=": "+=",
    "-=": "+=",
    "is": "==",
    "and": "or",
    "or": "and",
    "if": "elif while",
    "elif": "if",
    "break": "continue return",
    "continue": "break return",
    "pass": "return",
    "return": "print continue",
    "end": "sep",
    "sep": "end",
    "pop": "popleft",
    "append": "extend",
    "extend": "append",
}
ANY_OF_ITS_KIND = {token: kind for kind in ("== != < <= > >=", "+ - * // % **") for token in kind.split()}
COMMON_REWRITES = {
    "input()": "int(input()); input().split()",
    "input(A)": "int(input(A)); input()",
    "__name__ == A": '__name__ == "__main__"',
    "A in B": "A not in B",
    "A not in B": "A in B",
    "not A": "A",
    "A.readline()": "int(A.readline())",
    "A.split()": "map(int, A.split())",
    "float(A)": "int(A)",
    "int(A)": "int(A())",
    "A = +B": "A += B",
    "A = B": "B",
    "range(A)": "range(A - 1)",
    "range(1, A)": "range(A)",
    "range(A - B)": "range(A)",
    "math.pow(A, B)": "A ** B",
    "A ** B - C": "A ** (B - C)",
    "A ** (B - C)": "A ** B - C",
    "pow(A, B - C)": "pow(A, B) - C",
    "A - B + C": "A - (B + C)",
    "A << B - C": "(A << B) - C",
    "A()": "return",
    "A.pop": "A.pop()",
    "A.pop(0)": "A.pop()",
    "A[0]": "A[-1]",
    "A[-1]": "A[0]; A.pop()",
}
OTHER_REWRITES = {
    "A = [B]": "A.append(B)",
    "A = []": "A = 0; A = {}",
    "A = {}": "A = []",
    "A = B": "A = []; global A; A.append(B)",
    "A.write(B)": r'A.write(B + "\n"); A.write(str(B) + "\n")',
    "A.join(B)": "A.join(map(str, B))",
    "return": "return 0; return 1; return []",
    "return A": "A",
    "print(A)": "return A",
    "yield A": "yield from A",
    "print(A % B, C)": "print(A % (B, C))",
    "A[B]": "A(B); A([B])",
    "A(B)": "A[B]",
    # Baekjoon 1914 wants the moves for so many disks at most.
    "A <= B": "A <= 20",
    "A - B": "A - (B + 1); B - A",
    "pow(A, B)": "pow(A, B) - 1",
    "A.pop()": "A.pop(0); A[-1]",
    "A.pop(B)": "A.pop()",
    "A.append(B)": "A.insert(0, B)",
    "A.insert(0, B)": "A.append(B)",
    "A += B": "A.append(B)",
    "[[]] * A": "[[] for _ in range(A)]",
    "range(A)": "range(A, 0, -1); range(1, A + 1)",
    "range(A, B)": "range(A, B, -1); range(B - 1, A - 1, -1)",
}
IN_LINES = {
    r"(?<=\.append\().*,.*(?=\))": r"[\g<0>]",
    r"\b_+([a-z]+)_+\b": r"__\1__",
    r"(?<=\})(?=\{)|(?<=%[ds])(?=%)": " ",
    r"""(?<=[}ds])(?=["'])""": r"\\n",
    r"""(?<=["'])(\d)( +)(\d)""": r"\3\2\1",
    r"\)(\.format\(.*\))": r"\1)",
    r"/n(?![a-z])": r"\\n",
    r"(?<=def )\w+\((?!self)": r"\g<0>self, ",
    r"""(["'])([^\W\d]\w*)\1""": r"\2",
    r"(?<=\()self, ": "",
    statements.DISK_ONE: r"f\1{{{number}}}",
}

# The likeliest first. Each list is a rank.
TABLE: list[list[Callable[[Source], make.Edits]]] = [
    [
        partial(make.respelt, {"while": "if", "return": "yield", "global": "nonlocal", "nonlocal": "global"}),
        statements.imported,
        make.joined,
        make.parted,
        partial(make.rewritten, COMMON_REWRITES),
        make.spread,
        statements.shown,
        statements.ended,
        statements.dedented,
        partial(statements.indented, "orelse"),
        partial(make.reordered, Items, 2),
        partial(statements.appended, "return"),
        partial(make.kept, "return {it}; {name} += {it}; {name} = {it}; print({it})"),
        statements.returned,
        statements.declared,
        make.arguments,
        make.members,
        make.keywords,
        make.parameters,
        partial(make.uncalled, "{it}(); {it}({number}); {it}({one}, {other})"),
        partial(make.printed, make.one_fewer),
        make.unwrapped,
        partial(make.respelt, {">=": "<=", ">": "<="}),
        make.constants,
        partial(make.filled, ast.Name, "{name}"),
        partial(make.respelt, COMMON_TOKENS),
        make.exchanged,
        partial(make.reordered, Items, 3),
        partial(make.filled, ast.Name | ast.BinOp, "{it} - 1"),
        partial(make.listed, "len({it}); {it}[0]"),
        statements.moved,
        statements.defined_first,
        partial(statements.indented, "body"),
        partial(make.assigned, "6 - {one} - {other}; 3 - {one} - {other}; []"),
        partial(statements.appended, "return {name}"),
    ],
    [
        partial(statements.inserted, False, "print(2 ** {number} - 1); print(len({list})); print({number})"),
        partial(statements.inserted, False, '{unset} = []; {unset} = 0; {unset} = ""'),
        statements.started,
        statements.put_down,
        statements.remade,
        partial(make.respelt, OTHER_TOKENS),
        partial(make.rewritten, OTHER_REWRITES),
        partial(make.in_line, IN_LINES),
        partial(statements.copied, 1),
        statements.removed,
        make.shifted,
        partial(make.each, "{it} + 1; {it} - 1; '{it}'"),
        make.renamed,
        make.quoted,
        partial(make.reordered, ast.FunctionDef, 2),
        partial(make.reordered, ast.Call, 4),
        partial(make.filled, ast.Constant, "{number}"),
        partial(make.filled, ast.Name | ast.BinOp, "{it} + 1"),
        partial(make.filled, ast.Name, "1; int({it})"),
        partial(make.filled, ast.Call, "2 * {it}"),
        make.unfixed,
        partial(make.filled, ast.List | ast.Tuple, "[{it}]"),
        partial(make.filled, ast.Attribute | ast.Expr, "{it}()"),
        partial(make.filled, ast.Expr, "yield from {it}; print({it}); if {number} <= 20: {it}"),
        partial(statements.prepended, "if {number} == 0:\n    return"),
        partial(make.listed, "{it}[-1]; {it}[{number}]"),
        make.borrowed,
    ],
    [
        partial(statements.inserted, True, "print({one}, {other}); {list}.append([{one}, {other}])"),
        partial(statements.copied, 2),
        partial(make.filled, ast.Name | ast.BinOp | ast.Call, "int({it}); str({it}); range({it})"),
        partial(make.filled, ast.Name, "{it} - {number}; 2 * {it}; len({list})"),
        partial(make.printed, make.one_more),
        partial(make.filled, ast.Expr, "{name} += {it}; {name} = {it}; return"),
        partial(make.respelt, ANY_OF_ITS_KIND),
        partial(make.filled, ast.Constant, "'{it}'"),
        partial(statements.appended, "return 0; return 1; return 2; return 3"),
        partial(make.filled, ast.Name, "len({it}); {it}[0]; {it}[-1]"),
    ],
]

# Where the source does not parse.
TYPING_SLIPS = {
    r"(?<=\S)\s*$": ":; )",
    r"(?<=[^=!<>])=(?!=)": "==",
    r"\belse if\b": "elif",
    r"(?<=\bprint) +(.*\S)": r"(\1)",
    r"\|\|": "or",
    r"&&": "and",
    r"!(?!=)": "not ",
    r"=([<>])": r"\1=",
    r"\b(int|char|void) +(?=\w)": "",
    r"(?<=\w) +(?=\w)": ", ; _",
}


def candidates(text: str, error_line: int | None) -> Iterator[tuple[int, make.Edits]]:
    """Each kind of edit, with its rank."""
    try:
        source = Source(text)
    except SyntaxError as error:
        indents = sorted({"", "    ", *re.findall(r"(?m)^[ \t]+", text)})
        deeper = [indent + indents[1] for indent in indents]
        patterns = TYPING_SLIPS | {r"^[ \t]*": "; ".join(indents + deeper)}
        lines = slips.with_line_before(text, error.lineno or 1)
        yield 0, slips.unreserved(text, lines[0])
        yield from ((0, slips.retyped(patterns, text, line)) for line in lines)
        yield from ((1, slips.any_token(text, line)) for line in lines)
    else:
        for rank, makers in enumerate(TABLE):
            if error_line and makers is TABLE[-1]:
                yield rank, slips.any_token(text, error_line)
            yield from ((rank, maker(source)) for maker in makers)


def narrowed(text: str, change: Change) -> list[Change]:
    """What is only unwrapped stays where it is, and so can be changed too: it may be N."""
    start, end, new = change
    at = text.find(new, start, end) if new else -1
    return [change] if at < 0 else [one for one in [(start, at, ""), (at + len(new), end, "")] if one[0] < one[1]]


def edits_of(text: str, error_line: int | None) -> list[dict[str, object]]:
    """Each is an `Edit`, as protocol.ts has it."""
    found = ((rank, edit) for rank, edits in candidates(text, error_line) for edit in edits)
    edits: dict[tuple[Change, ...], dict[str, object]] = {}
    units = [0, *accumulate(1 + (ord(character) > 0xFFFF) for character in text)]
    # To change what the author expects is no fix.
    tests = {nth for nth, line in enumerate(text.split("\n"), 1) if re.match(r"\s*assert\b", line)}
    for rank, (line, wide) in islice(found, MOST_EDITS):
        changes = [one for change in wide for one in narrowed(text, change)]
        if line not in tests and any(text[start:end] != new for start, end, new in changes):
            in_units = [(units[start], units[end], new) for start, end, new in changes]
            edits.setdefault(tuple(sorted(changes)), {"line": line, "rank": rank, "changes": in_units})
    return list(edits.values())
