"""A short run of an edited program. Many edits make it endless, so it is ended after so many calls and loops."""

import re
import sys
from types import CodeType, FrameType
from typing import Any

from .job import FILE_NAME, Job, solution_in
from .record import CALL, LINE, OUTPUT, Send

TOOL = sys.monitoring.PROFILER_ID
EVENTS = (sys.monitoring.events.PY_START, sys.monitoring.events.JUMP)
STEPS_FOR_A_LEVEL = 16
BYTES_FOR_A_STEP = 50
# A line of output takes as long as many steps do.
STEPS_FOR_A_PRINT = 3
# Such a line never runs, and an edit may add one.
DECLARATION = re.compile(r"\s*(global|nonlocal)\b")
set_depth = sys.setrecursionlimit


class TooLong(BaseException):
    """`except Exception` does not catch it."""


class Trial(Job):
    """`fields` are those of a `Trial` in protocol.ts. Untraced, it records only which line printed what."""

    is_buffered = False

    def __init__(self, fields: dict[str, Any], send: Send) -> None:
        super().__init__(fields, send)
        self.most_steps: int = fields["mostSteps"]
        self.steps = self.line = 0
        self.lines_not_run = {nth for nth, line in enumerate(self.source.split("\n"), 1) if not DECLARATION.match(line)}

    def execute(self, program: CodeType, names: dict[str, Any]) -> None:
        if not sys.monitoring.get_tool(TOOL):
            sys.monitoring.use_tool_id(TOOL, "trial")
            sys.monitoring.set_events(TOOL, sum(EVENTS) + sys.monitoring.events.LINE)
            sys.setrecursionlimit = lambda _depth: None
        for event in EVENTS:
            sys.monitoring.register_callback(TOOL, event, self.count_step)
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, self.notice_line)
        if not self.traces:
            self.record.words += (CALL, 0, 0, 0)
            self.streams.output.on_write = self.notice_print
        usual = sys.getrecursionlimit()
        set_depth(self.most_steps // STEPS_FOR_A_LEVEL)
        try:
            super().execute(program, names)
        finally:
            set_depth(usual)

    def start(self, program: CodeType, names: dict[str, Any]) -> None:
        try:
            super().start(program, names)
        except TooLong:
            # It only tries its own `solution` on a tall tower.
            if not (self.streams.output.is_muted and solution_in(names)):
                raise
        self.steps = 0

    def count_step(self, code: CodeType, *_offsets: int) -> object:
        if code.co_filename != FILE_NAME:
            return sys.monitoring.DISABLE
        self.steps += 1
        if self.steps > self.most_steps or self.streams.output.length > BYTES_FOR_A_STEP * self.most_steps:
            raise TooLong
        return None

    def notice_line(self, code: CodeType, line: int) -> object:
        if code.co_filename == FILE_NAME:
            self.lines_not_run.discard(line)
        return sys.monitoring.DISABLE

    def notice_print(self, length: int) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        line = frame.f_lineno if frame else 0
        if line != self.line:
            self.record.words += (LINE, 0, line, 0)
        self.line = line
        self.steps += STEPS_FOR_A_PRINT
        self.record.words += (OUTPUT, length, 0, 0)

    def remarks(self) -> dict[str, object]:
        return {"linesNotRun": len(self.lines_not_run)}

    def finish(self, names: dict[str, Any]) -> None:
        """A file that was collected later would close the next trial's input."""
        super().finish(names)
        names.clear()

    def describe(self, error: BaseException) -> dict[str, object]:
        if isinstance(error, TooLong):
            return {"cause": "time"}
        if self.traces or isinstance(error, SystemExit | EOFError):
            return super().describe(error)
        # Wording an error takes longer than the run did. Its kind is enough to tell it from another.
        return {"cause": "error", "message": type(error).__name__}
