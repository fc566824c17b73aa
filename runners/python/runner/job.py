"""One run of a program, with its input on descriptor 0 and its output on 1."""

import atexit
import inspect
import json
import os
import re
import sys
from types import CodeType, ModuleType
from typing import Any

from . import failure
from .record import LINE, OUTPUT, RETURN, Record, Send
from .streams import Streams, flush
from .tracer import Tracer
from .uncalled import offer_call

FILE_NAME = "main.py"


def solution_in(names: dict[str, Any]) -> Any:
    """What Programmers would call with N: the function `solution`, or that method of a class `Solution`."""
    try:
        solution = names.get("solution") or names["Solution"]().solution
        inspect.signature(solution).bind(1)
    except (KeyError, AttributeError, TypeError):
        return None
    return solution


class Job:
    """`fields` are those of a `Job` in protocol.ts."""

    is_buffered = True

    def __init__(self, fields: dict[str, Any], send: Send) -> None:
        self.source: str = fields["source"].removeprefix("\ufeff")
        self.input: str = fields["input"]
        self.traces: bool = fields["traces"]
        may_call = fields["prefersSolution"] or not fields.get("isForAJudge")
        self.has_solution = may_call and bool(re.search(r"\bsolution\b", self.source))
        self.record = Record(send)
        self.streams = Streams(self.is_buffered)
        self.streams.output.is_muted = fields["prefersSolution"] and self.has_solution
        self.tracer: Tracer | None = None

    def run(self) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__, sys.argv = os.path.abspath(FILE_NAME), [FILE_NAME]
        if "random" in sys.modules:
            sys.modules["random"].seed()
        ending: dict[str, object] = {"cause": "finished"}
        try:
            try:
                self.execute(compile(self.source, FILE_NAME, "exec", dont_inherit=True), vars(module))
            finally:
                # An exception within the tracer ends the tracing, and a program may catch that exception.
                is_whole = sys.gettrace() is not None
                sys.settrace(None)
        except BaseException as error:
            ending = self.describe(error)
            if ending["cause"] == "memory":
                vars(module).clear()
        self.finish(vars(module))
        if self.tracer and ending["cause"] == "finished":
            if is_whole:
                self.tracer.step(RETURN, 0, 0, 0)
            elif self.tracer.is_recording:
                self.record.send(b"c")
            if self.streams.output.length == 0 and self.tracer.calls == 0:
                ending["offer"] = offer_call(self.source)
        self.record.flush()
        self.record.send(b"f" + json.dumps(ending | self.remarks()).encode())

    def remarks(self) -> dict[str, object]:
        return {"stderr": self.streams.errors.kept.decode(errors="replace")}

    def describe(self, error: BaseException) -> dict[str, object]:
        return failure.describe(error, FILE_NAME)

    def execute(self, program: CodeType, names: dict[str, Any]) -> None:
        if self.traces:
            self.tracer = Tracer(self.record, program)
            self.tracer.flush_output = self.streams.flush
            self.streams.output.on_write = self.notice_output
            sys.settrace(self.tracer.on_call)
        self.start(program, names)
        self.streams.flush()
        if self.has_solution and self.streams.output.length == 0 and (solution := solution_in(names)):
            self.call(solution)

    def start(self, program: CodeType, names: dict[str, Any]) -> None:
        exec(program, names)

    def notice_output(self, length: int) -> None:
        if self.tracer and self.tracer.is_recording:
            self.tracer.words += (OUTPUT, length, 0, 0)

    def call(self, solution: Any) -> None:
        """As on Programmers, which calls the function and looks only at what it returns."""
        output, code = self.streams.output, getattr(inspect.unwrap(solution), "__code__", None)
        if code and self.tracer and self.tracer.is_recording:
            self.tracer.step(LINE, 0, code.co_firstlineno, 0)
        # This tells the page that the input was used.
        os.read(0, 1)
        result = solution(int(self.input.split()[0]))
        self.streams.flush()
        output.is_muted = False
        if result is not None:
            heading = "\nThe result of solution():\n" if output.length > 0 else ""
            text = json.dumps(result, default=list, separators=(",", ":"), ensure_ascii=False)
            output.write(f"{heading}{text}\n".encode())

    def finish(self, names: dict[str, Any]) -> None:
        """As when Python ends: what is registered is run, and a file that is open on the output is written out."""
        atexit._run_exitfuncs()
        self.streams.flush()
        for value in [sys.stderr, *names.values()]:
            flush(getattr(value, "__self__", None) if type(value) is type(print) else value)
