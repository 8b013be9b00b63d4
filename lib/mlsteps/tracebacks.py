"""Tell a student where in their own code an error happened."""

import sysconfig
import traceback
from pathlib import Path

_LIBRARIES = (str(Path(__file__).parent), *map(sysconfig.get_path, ("stdlib", "purelib")))


def describe(error: BaseException) -> str:
    """The error, and below it the last line on the way there that is not a library's."""
    summary = f"{type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        compiled = frame.filename.endswith((".pyx", ".pxd"))
        if not compiled and not frame.filename.startswith((*_LIBRARIES, "<frozen")):
            return f"{summary}\nin {frame.name}, line {frame.lineno}: {frame.line}"
    return summary
