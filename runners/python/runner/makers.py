"""The kinds of edit within a statement. `edits.py` has the table that says what each is given."""

import ast
import builtins
import difflib
import re
from collections.abc import Callable, Iterator
from itertools import combinations, groupby, pairwise, permutations, product
from typing import Any

from .source import Change, Source

# Each edit is the line to mark, and its changes.
Edits = Iterator[tuple[int, list[Change]]]
Simple = ast.Expr | ast.Assign | ast.AugAssign | ast.Return


def rewritten(rules: dict[str, str], source: Source) -> Edits:
    """In a pattern a capital letter stands for any expression. Its replacements are parted by `;`."""
    for pattern, replacements in rules.items():
        statement = ast.parse(pattern).body[0]
        wanted = statement.value if isinstance(statement, ast.Expr) else statement
        for node in source.all(type(wanted)):
            holes: dict[str, ast.AST] = {}
            if fits(wanted, node, holes):
                texts = {name: bracketed(source, hole) for name, hole in holes.items()}
                for replacement in replacements.split("; "):
                    text = re.sub(r"\b[A-Z]\b", lambda hole, texts=texts: texts[hole[0]], replacement)  # type: ignore[misc]
                    yield node.lineno, [source.replace(node, text)]


def fits(pattern: Any, node: Any, holes: dict[str, ast.AST]) -> bool:
    if isinstance(pattern, ast.Name) and pattern.id.isupper():
        return isinstance(holes.setdefault(pattern.id, node), ast.expr)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, list):
        return len(pattern) == len(node) and all(fits(*pair, holes) for pair in zip(pattern, node, strict=True))
    if isinstance(pattern, ast.AST):
        return all(fits(part, getattr(node, name), holes) for name, part in ast.iter_fields(pattern) if name != "ctx")
    return bool(pattern == node)


def bracketed(source: Source, node: ast.AST) -> str:
    """An operand keeps the brackets that it has."""
    (start, end), text = source.span(node), source.of(node)
    is_operand = isinstance(node, ast.BinOp) and isinstance(source.parents[node], ast.BinOp)
    return f"({text})" if is_operand and source.text[start - 1] + source.text[end : end + 1] == "()" else text


def filled(kinds: Any, templates: str, source: Source) -> Edits:
    """A node gives way to each filling of the templates."""
    for node in source.all(kinds):
        parent = source.parents[node]
        is_called = getattr(parent, "func", None) is node
        if not is_called and not isinstance(getattr(node, "ctx", None), ast.Store) and not is_text(node):
            is_bound = isinstance(parent, ast.BinOp) and not isinstance(parent.op, ast.Add)
            for text in fillings(templates, source, node):
                yield node.lineno, [source.replace(node, f"({text})" if is_bound and " " in text else text)]


def assigned(templates: str, source: Source) -> Edits:
    for node in source.all(ast.Assign):
        if not isinstance(node.value, ast.Name | ast.Call):
            for text in fillings(templates, source, node):
                yield node.lineno, [source.replace(node.value, text)]


def fillings(templates: str, source: Source, node: ast.AST) -> Iterator[str]:
    """`{it}` is the node. Of the variables that it can see, `{list}` is each list and `{number}` each other one.
    `{name}` is any of them, and `{one}` and `{other}` are two parameters. `{unset}` has no value."""
    names = source.variables(node)
    numbers = [name for name in names if name not in source.lists]
    parameters = [name for name in source.parameters(node) if name in numbers]
    lists = [name for name in names if name in source.lists]
    choices = {"name": names, "number": numbers, "list": lists, "one": parameters, "other": parameters}
    choices["unset"] = source.unset
    for template in templates.split("; "):
        holes = [hole for hole in choices if f"{{{hole}}}" in template]
        for values in product(*(choices[hole] for hole in holes)):
            if len(set(values)) == len(values):
                yield template.format(it=source.of(node), **dict(zip(holes, values, strict=True)))


def listed(templates: str, source: Source) -> Edits:
    """A list stands where its length or an item was meant."""
    for node in source.all(ast.Name):
        if node.id in source.lists and isinstance(source.parents[node], ast.Call | ast.For | ast.Return):
            yield from ((node.lineno, [source.replace(node, text)]) for text in fillings(templates, source, node))


def kept(templates: str, source: Source) -> Edits:
    """What a function of the program's returns is not used."""
    for function in source.all(ast.FunctionDef):
        if any(one.value for one in source.within(function, ast.Return)):
            for call in source.calls(function, source.tree):
                if isinstance(source.parents[call], ast.Expr):
                    for text in fillings(templates, source, call):
                        yield call.lineno, [source.replace(call, text)]


def is_text(node: ast.AST) -> bool:
    value = node.value if isinstance(node, ast.Expr) else node
    return isinstance(value, ast.Constant) and isinstance(value.value, str) and len(value.value) != 1


def reordered(kinds: Any, moved: int, source: Source) -> Edits:
    """So many of the arguments, the parameters or the items change places."""
    for node in source.all(kinds):
        for group in combinations(items_of(source, node)[:6], moved):
            for order in permutations(group):
                changes = [source.replace(old, source.of(new)) for old, new in zip(group, order, strict=True)]
                if all(source.of(old) != source.of(new) for old, new in zip(group, order, strict=True)):
                    yield group[0].lineno, changes


def items_of(source: Source, node: Any) -> list[Any]:
    match node:
        case ast.Call():
            items: list[Any] = node.args + [keyword.value for keyword in node.keywords]
        case ast.Dict():
            items = node.values
        case ast.FunctionDef():
            items = node.args.args
        case ast.JoinedStr():
            items = [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
        case ast.BinOp() if not isinstance(source.parents[node], ast.BinOp):
            items = operands(node)
        case _:
            items = getattr(node, "elts", [])
    # A text that the program passes to its own function names a peg.
    is_own = isinstance(node, ast.Call) and source.called(node) in source.functions
    return [item for item in items if is_own or not is_text(item)]


def operands(node: ast.AST) -> list[ast.AST]:
    return operands(node.left) + operands(node.right) if isinstance(node, ast.BinOp) else [node]


def constants(source: Source) -> Edits:
    for node in source.all(ast.Constant):
        match node.value:
            case _ if isinstance(source.parents[node], ast.JoinedStr):
                others: list[object] = []
            case bool(value):
                others = [not value]
            case int(value):
                others = [value + 1, value - 1, 1, 0, 2, 2 * value]
            case float(value) if value.is_integer():
                others = [int(value)]
            case str(value) if re.search(r"\{\w", value):
                others = [f"f{source.of(node)}"]
            case "" | " " | "\n" | "," | ", ":
                others = ['" "', r'"\n"', '""']
            case str(value) if len(value) == 1 and value.isalnum():
                near = [chr(ord(value) + step) for step in (1, -1, 2, -2)]
                others = [*(source.of(node).replace(value, other) for other in near), *[value] * value.isdigit()]
            case _:
                others = []
        yield from ((node.lineno, [source.replace(node, str(other))]) for other in others)


def respelt(tokens: dict[str, str], source: Source) -> Edits:
    """An operator or a word, and those that may stand in its place."""
    for token in source.tokens:
        start = source.starts[token.start[0] - 1] + token.start[1]
        for other in tokens.get(token.string, "").split():
            yield token.start[0], [(start, start + len(token.string), other)]


def in_line(patterns: dict[str, str], source: Source) -> Edits:
    """All the matches in a line are replaced, and then each. `{name}` is each variable that the line can see."""
    for number, (node, *_) in groupby(source.nodes, lambda node: node.lineno):
        line, start = source.lines[number - 1], source.starts[number - 1]
        for pattern, templates in patterns.items():
            if found := list(re.finditer(pattern, line)):
                for text in fillings(templates, source, node):
                    changes = [(start + one.start(), start + one.end(), one.expand(text)) for one in found]
                    yield from ((number, some) for some in [changes, *([one] for one in changes)])


def exchanged(source: Source) -> Edits:
    """Two variables change places all through a statement."""
    for statement in source.all(Simple):
        names, known = source.within(statement, ast.Name), ["self", *source.variables(statement)]
        for pair in combinations(dict.fromkeys(name.id for name in names if name.id in known), 2):
            changes = [source.replace(name, pair[name.id == pair[0]]) for name in names if name.id in pair]
            yield statement.lineno, changes


def renamed(source: Source) -> Edits:
    """A variable that a statement uses more than once is another each time."""
    for statement in source.all(Simple):
        names, known = source.within(statement, ast.Name), source.variables(statement)
        for old, new in permutations(known, 2):
            if len(changes := [source.replace(name, new) for name in names if name.id == old]) > 1:
                yield statement.lineno, changes


def quoted(source: Source) -> Edits:
    """Arguments that name nothing were meant as text. One with no text beside it is likelier a missing variable."""
    for call in source.all(ast.Call):
        unknown = [one for one in call.args if isinstance(one, ast.Name) and one.id not in source.variables(call)]
        if len(unknown) > 1 or any(isinstance(getattr(one, "value", None), str) for one in call.args):
            yield call.lineno, [source.replace(name, f'"{name.id}"') for name in unknown]


def joined(source: Source) -> Edits:
    """All that is added to a text is made text."""
    for node in source.all(ast.BinOp):
        parts = [] if isinstance(source.parents[node], ast.BinOp) else operands(node)
        if any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in parts):
            values = [part for part in parts if isinstance(part, ast.Name | ast.Subscript | ast.Attribute)]
            yield node.lineno, [source.replace(value, f"str({source.of(value)})") for value in values]
            yield node.lineno, [source.replace(node.right, f"str({source.of(node.right)})")]


def unfixed(source: Source) -> Edits:
    """Two constants or globals that stand together were meant to be parameters."""
    for node in source.all(ast.Call | ast.List | ast.Tuple):
        own = source.bound.get(source.scope(node), [])
        plain = [item for item in items_of(source, node) if isinstance(item, ast.Constant | ast.Name)]
        fixed = [item for item in plain if source.of(item) not in own][-2:]
        for names in permutations(source.parameters(node), 2) if len(fixed) == 2 else []:
            yield node.lineno, [source.replace(*pair) for pair in zip(fixed, names, strict=True)]


def shifted(source: Source) -> Edits:
    """All the numbers of a statement's line are one out."""
    for line, numbers in groupby(source.all(ast.Constant), lambda node: node.lineno):
        whole = [node for node in numbers if type(node.value) is int]
        yield from ((line, [source.replace(node, str(node.value + step)) for node in whole]) for step in (1, -1))


def each(templates: str, source: Source) -> Edits:
    """All the arguments or items that are of one kind have the same fault."""
    for node, kind in product(source.all(ast.Call | ast.List | ast.Tuple), (ast.Constant, ast.Name | ast.Subscript)):
        if len(items := [item for item in items_of(source, node) if isinstance(item, kind)]) > 1:
            for template in templates.split("; "):
                yield node.lineno, [source.replace(item, template.format(it=source.of(item))) for item in items]


def parted(source: Source) -> Edits:
    """Two texts that are added together have nothing between them."""
    for node in source.all(ast.BinOp):
        if isinstance(node.op, ast.Add) and not isinstance(node.right, ast.Constant):
            start = source.span(node.right)[0]
            yield from ((node.right.lineno, [(start, start, f'"{gap}" + ')]) for gap in (" ", r"\n"))


def unwrapped(source: Source) -> Edits:
    """One of its parts stands for the whole."""
    for node in source.all(ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Call | ast.List | ast.Subscript | ast.Starred):
        parts = getattr(node, "args", getattr(node, "elts", list(ast.iter_child_nodes(node))))
        if len(parts) == 1 or not isinstance(node, ast.Call | ast.List):
            for part in parts:
                # A statement that is left with nothing to do has been removed, which is an edit of its own.
                does_work = isinstance(part, ast.Call) and source.called(part) in source.functions
                is_idle = isinstance(source.parents[node], ast.Expr) and not does_work
                if isinstance(part, ast.expr) and not isinstance(part, ast.Constant) and not is_idle:
                    yield node.lineno, [source.replace(node, source.of(part))]


def borrowed(source: Source) -> Edits:
    """An argument is what another argument of its function is."""
    given = [one for call in source.all(ast.Call) for one in call.args if not is_text(one)]
    for node, other in permutations(given, 2):
        is_worth_it = not isinstance(other, ast.Name | ast.Constant) and source.scope(node) is source.scope(other)
        if is_worth_it and other not in ast.walk(node) and node not in ast.walk(other):
            yield node.lineno, [source.replace(node, source.of(other))]


def members(source: Source) -> Edits:
    """Another function, method or field of the program, or what a misspelt name is near."""
    functions = [name for name in source.functions if not name.startswith("__")]
    fields = [node.attr for node in source.all(ast.Attribute) if isinstance(node.ctx, ast.Store)]
    for node in source.all(ast.Name | ast.Attribute):
        name, end = getattr(node, "id", "") or node.attr, source.span(node)[1]
        known = [*functions, *fields, *source.variables(node), *dir(builtins), *dir(list), *dir(str)]
        others = functions if name in functions else fields if name in fields else []
        if isinstance(node, ast.Name) and others:
            others = [*others, f"self.{name}"]
        if name not in known:
            others = [*difflib.get_close_matches(name, known, 2), "0", "1"]
        yield from ((node.end_lineno, [(end - len(name), end, other)]) for other in others)


def uncalled(templates: str, source: Source) -> Edits:
    """A function of the program's is named, where it was to be called."""
    for node in source.all(ast.Name):
        if node.id in source.functions and getattr(source.parents[node], "func", None) is not node:
            yield from ((node.lineno, [source.replace(node, text)]) for text in fillings(templates, source, node))


def keywords(source: Source) -> Edits:
    """An argument is passed by a name that no parameter has."""
    known = [*dict.fromkeys(one.arg for one in source.all(ast.arg)), "end", "sep"]
    for node in (node for node in source.all(ast.keyword) if node.arg and node.arg not in known):
        start = source.span(node)[0]
        yield from ((node.lineno, [(start, start + len(node.arg), other)]) for other in known)


def arguments(source: Source) -> Edits:
    """One more or one fewer, where a function of the program's takes another number."""
    wanted = {one.name: len(one.args.args) for one in source.all(ast.FunctionDef)}
    for call in source.all(ast.Call):
        given = len(call.args) + len(call.keywords) + isinstance(call.func, ast.Attribute)
        if lacking := wanted.get(source.called(call), given) - given:
            yield from (one_more if lacking > 0 else one_fewer)(source, call)


def parameters(source: Source) -> Edits:
    """A function uses a name that it was to be given."""
    for function in source.all(ast.FunctionDef):
        if any(len(call.args) > len(function.args.args) for call in source.calls(function, source.tree)):
            names = dict.fromkeys(one.id for one in source.within(function, ast.Name))
            for name, (start, end) in product(names, map(source.span, function.args.args)):
                yield from ((function.lineno, [one]) for one in [(start, start, f"{name}, "), (end, end, f", {name}")])


def printed(change: Callable[[Source, ast.Call], Edits], source: Source) -> Edits:
    for call in source.all(ast.Call):
        if source.called(call) in ("print", "format"):
            yield from change(source, call)


def spread(source: Source) -> Edits:
    """A list is printed item by item. A text would come out letter by letter."""
    for call in source.all(ast.Call):
        if source.called(call) == "print" and call.args and not re.search("[\"'+]", source.of(call.args[0])):
            yield call.lineno, [source.replace(call.args[0], f"*{source.of(call.args[0])}")]


def one_fewer(source: Source, call: ast.Call) -> Edits:
    for (start, end), (after, last) in pairwise(map(source.span, call.args)):
        yield from ((call.lineno, [change]) for change in [(start, after, ""), (end, last, "")])


def one_more(source: Source, call: ast.Call) -> Edits:
    spans = [source.span(argument) for argument in call.args]
    for value in [*source.variables(call), "1", "2", "3", "[]"] if spans else []:
        yield call.lineno, [(spans[0][0], spans[0][0], f"{value}, ")]
        yield from ((call.lineno, [(end, end, f", {value}")]) for _, end in spans)
