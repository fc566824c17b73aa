"""What the worker asks of Python. The task is in a file, and what is reported goes to a device."""

import atexit
import json
import os
import warnings

from . import browser
from .edits import edits_of
from .job import Job
from .trial import Trial


def prepare() -> None:
    """Once, before any program."""
    browser.adapt()
    atexit._clear()
    warnings.simplefilter("ignore", SyntaxWarning)


def main(task_path: str, record_path: str) -> None:
    with open(task_path, "rb") as file:
        fields = json.loads(file.read())
    if "editsOf" in fields:
        os.write(1, json.dumps(edits_of(fields["editsOf"], fields.get("errorLine"))).encode())
        return
    channel = os.open(record_path, os.O_WRONLY)
    (Trial if "mostSteps" in fields else Job)(fields, lambda message: os.write(channel, message)).run()
