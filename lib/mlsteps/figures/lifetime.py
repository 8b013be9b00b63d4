"""A figure lives until its cell is run again or deleted."""

from typing import Any, Protocol

import ipywidgets
from IPython import get_ipython


class Closable(Protocol):
    def close(self) -> None: ...


# Each open figure, oldest first, with its cell.
OPEN: dict[Closable, str | None] = {}


def in_notebook() -> bool:
    """Whether a Jupyter kernel is running this code."""
    return hasattr(get_ipython(), "kernel")


def adopt(figure: Closable) -> None:
    """Tie a figure to the cell that is running."""
    OPEN[figure] = None
    if in_notebook():
        shell: Any = get_ipython()
        OPEN[figure] = _cell(shell.get_parent())
        shell.events.register("pre_run_cell", _close_replaced)  # a second time changes nothing


def close_widget(widget: ipywidgets.Widget) -> None:
    """Close a widget and all its parts: ipywidgets holds on to each until it is closed."""
    parts = [
        *getattr(widget, "children", ()),
        *(getattr(widget, it, None) for it in ("layout", "style")),
    ]
    widget.close()
    for part in parts:
        if isinstance(part, ipywidgets.Widget):
            close_widget(part)


def _cell(request: dict[str, Any]) -> str | None:
    """JupyterLab names the cell in its request. With other clients, the code has to do."""
    return request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")


def _close_replaced(_info: Any) -> None:
    shell: Any = get_ipython()
    request = shell.get_parent()
    gone = {_cell(request), *request.get("metadata", {}).get("deletedCells", ())} - {None}
    for figure in [figure for figure, cell in OPEN.items() if cell in gone]:
        figure.close()
