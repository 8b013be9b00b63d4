"""Run a course notebook, and leave outputs that are fit to commit."""

from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from PIL import Image

from mlsteps.figures.screen import WIDGET

CELL_SECONDS = 300


def run(notebook: NotebookNode, source: Path) -> None:
    """Fill in the outputs. An error or a warning, in a cell or in a figure, is a ValueError."""
    client = NotebookClient(
        notebook,
        timeout=CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(source.parent)}},
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute()
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        raise ValueError(f"{source} failed.\n{error}") from None
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            warning = output.get("name") == "stderr" and output.text
            if trouble := warning or output.get("metadata", {}).get("mlsteps_error"):
                raise ValueError(f"{source} failed in this cell:\n{cell.source}\n\n{trouble}")
            data = output.get("data", {})
            data.pop(WIDGET, None)  # it died with the kernel
            if "image/png" in data:
                data["image/png"] = _shrink(data["image/png"])


def _shrink(png: str) -> str:
    """A plot loses nothing visible in 256 colours, and two thirds of its bytes."""
    picture = Image.open(BytesIO(b64decode(png))).convert("RGB")
    picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    picture.save(file := BytesIO(), "png", optimize=True)
    return b64encode(file.getvalue()).decode()
