"""How a solution notebook marks its answers, so that they can be cut out or shown.

    def double(x):
        # BEGIN ANSWER
        return 2 * x
        # END ANSWER

    weights, bias = fit(X, t)  # ANSWER

A cell tagged "solution" holds a worked explanation, and is left out of the exercise altogether.
"""

import re
from collections.abc import Mapping
from typing import Any

_BODY = re.compile(r"^( +)# BEGIN ANSWER\n((?:(?!.*ANSWER).*\n)+?) +# END ANSWER$", re.MULTILINE)
_VALUE = re.compile(r"^([\w, ]+) = (.+?) +# ANSWER$", re.MULTILINE)
_MARKER = re.compile(r"# *((begin|end) +)?answer *$", re.MULTILINE | re.IGNORECASE)
_CHECK = re.compile(r"""\bcheck\(\s*["']([\w-]+)["']""")


def blanked(source: str) -> str:
    """A code cell with a blank in place of each answer."""
    source = _BODY.sub(r"\1raise NotImplementedError  # replace this line with your code", source)
    source = _VALUE.sub(lambda it: f"{it[1]} = ..." + ", ..." * it[1].count(","), source)
    if stray := _MARKER.search(source):
        raise ValueError(f"'{stray[0]}' does not mark a function's body or a one-line assignment.")
    return source


def unmarked(source: str) -> str:
    """A code cell with its answers, but without the markers."""
    return _VALUE.sub(r"\1 = \2", _BODY.sub(lambda it: it[2].removesuffix("\n"), source))


def is_explanation(cell: Mapping[str, Any]) -> bool:
    """Whether only the solution has this cell."""
    return "solution" in cell["metadata"].get("tags", ())


def checked_in(cell: Mapping[str, Any]) -> list[str]:
    """The names of the exercises that a cell checks."""
    return _CHECK.findall(cell["source"]) if cell["cell_type"] == "code" else []
