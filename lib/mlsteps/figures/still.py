"""A figure's ordinary outputs, which outlive the kernel: a PNG, and a caption that describes it."""

from base64 import b64encode
from html import escape
from typing import Any

from IPython.display import DisplayHandle

from mlsteps.figures.screen import Frame

# In a reopened notebook the widget, two outputs above the caption, can only say "model not found".
_HIDE_DEAD_WIDGET = (
    "<style>.jp-OutputArea-child:has(+ * + * .mlsteps-caption):not(:has(.mlsteps-figure))"
    "{display:none}</style>"
)


class Still:
    """Displays the two outputs when first shown a frame, and updates them in place after that."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._picture, self._caption = DisplayHandle(), DisplayHandle()
        self._displayed = False

    def show(self, frame: Frame, description: str, positions: str) -> None:
        """`frame` holds a PNG; `positions` says where the controls stand."""
        lines = [description, positions and f"Shown at {positions}.", frame.error or frame.readout]
        text = " ".join(filter(None, lines))
        equation = f"<p>$\\displaystyle {escape(frame.equation)}$</p>" if frame.equation else ""
        html = f'<p class="mlsteps-caption mathjax_ignore tex2jax_ignore">{escape(text)}</p>'
        self._send(
            self._picture,
            {"image/png": b64encode(frame.picture).decode(), "text/plain": description},
            {"image/png": {"width": self._width, "alt": description}},
        )
        self._send(
            self._caption,
            {"text/html": html + equation + _HIDE_DEAD_WIDGET, "text/plain": text},
            {"mlsteps_error": frame.error} if frame.error else {},
        )
        self._displayed = True

    def _send(self, output: DisplayHandle, data: dict[str, str], metadata: dict[str, Any]) -> None:
        send = output.update if self._displayed else output.display
        send(data, raw=True, metadata=metadata)
