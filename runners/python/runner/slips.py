"""Slips of typing and habits from other languages. A syntax tree does not show them, so these edits go by tokens."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations

from .makers import Edits
from .source import Change

TOKEN = r"\w+|[=!<>+*/-]=|([-+*/])\1|\S"
MOST_TOKENS = 30
MOST_WORDS = 60
WORDS = ["def", "return", "if", "elif", "else", "in", "print", "input", "int", "range", "append"]
MARKS = [":", ",", "(", ")", "[", "]", "}", '"', "'", "=", "==", "+", "-", "#", " += 1", " - 1"]
CLOSING = dict(zip("([{\"'", ")]}\"'", strict=True))


def line_at(text: str, number: int) -> tuple[int, str]:
    """Where it starts, and its text."""
    lines = text.split("\n")
    return sum(len(earlier) + 1 for earlier in lines[: number - 1]), "".join(lines[number - 1 : number])


def with_line_before(text: str, number: int) -> list[int]:
    """Python notices many a slip only in the next line that is not blank."""
    said = [nth for nth, line in enumerate(text.split("\n"), 1) if line.strip() and nth < number]
    return [number, *said[-1:]]


def in_ascii(mark: str) -> str:
    """A phone curls quotes, a word processor stretches dashes, and an input method may type wide marks."""
    return unicodedata.normalize("NFKC", mark).translate(str.maketrans("\u2018\u2019\u201c\u201d\u2013", "''\"\"-"))


def retyped(patterns: dict[str, str], text: str, number: int) -> Edits:
    """Each match in a line is replaced, and then all of them."""
    start, line = line_at(text, number)
    plain = re.sub(r"""("[^"]*"|'[^']*'|#.*)|\W""", lambda one: one[1] or in_ascii(one[0]), line)
    yield number, [(start, start + len(line), plain)]
    for pattern, others in patterns.items():
        for new in others.split("; "):
            found = [(start + one.start(), start + one.end(), one.expand(new)) for one in re.finditer(pattern, line)]
            yield from ((number, changes) for changes in [*([one] for one in found), found])


def unreserved(text: str, number: int) -> Edits:
    """`from` is the natural name for a peg, and Python keeps it for itself."""
    yield number, [(one.end(), one.end(), "_") for one in re.finditer(r"\bfrom(?=\s*[-+,:=)}\]])", text)]


def any_token(text: str, number: int) -> Edits:
    """There are a thousand of these in a line, so they are only for where an error points."""
    start, line = line_at(text, number)
    tokens = [(start + one.start(), start + one.end(), one[0]) for one in re.finditer(TOKEN, line)][:MOST_TOKENS]
    dotted = [(start + one.start(), start + one.end(), one[0]) for one in re.finditer(r"\w+(\.\w+)+", line)]
    words = [*dict.fromkeys(WORDS + re.findall(r"(?a)\b[a-zA-Z_]\w*", text))][:MOST_WORDS]
    for changes in (*replaced(tokens + dotted, words), *added(tokens), *rearranged(tokens)):
        yield number, changes


def replaced(tokens: list[Change], words: list[str]) -> Iterator[list[Change]]:
    for start, end, token in tokens:
        yield from ([(start, end, new)] for new in (words if token[0].isalnum() else MARKS))


def added(tokens: list[Change]) -> Iterator[list[Change]]:
    yield from ([(start, start, "def ")] for start, *_ in tokens[:1])
    yield from ([(end, end, mark)] for _, end, _ in tokens for mark in MARKS)


def rearranged(tokens: list[Change]) -> Iterator[list[Change]]:
    """Two words change places, a pair of brackets goes, or else a run of tokens does. The shortest run is first."""
    for (start, end, one), (other_start, other_end, other) in combinations(tokens, 2):
        if CLOSING.get(one) == other:
            yield [(start, end, ""), (other_start, other_end, "")]
        elif one.isidentifier() and other.isidentifier():
            yield [(start, end, other), (other_start, other_end, one)]
    edges = [start for start, *_ in tokens] + [end for _, end, _ in tokens[-1:]]
    for length in range(1, len(tokens)):
        yield from ([(start, end, "")] for start, end in zip(edges, edges[length:], strict=False))
