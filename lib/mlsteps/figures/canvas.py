"""One matplotlib figure, repainted quickly.

Ticks and labels are slow to draw and seldom change, so they are painted once, as a backdrop.
A frame pastes the backdrop and paints only what `draw` added. pyplot is never involved: it would
keep every figure alive.
"""

from collections.abc import Hashable, Iterable
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.scale import LinearScale
from matplotlib.ticker import FixedLocator
from PIL import Image

DPI = 100
# Margins are fixed, in inches, so that the axes stay put whatever their labels say.
LEFT, RIGHT, TOP, BOTTOM, ACROSS, DOWN = 1.0, 0.2, 0.35, 0.95, 1.0, 0.95
SIDES: tuple[Any, ...] = ("left", "center", "right")


class Canvas:
    """A grid of panels, and the pictures of them."""

    def __init__(self, rows: int, columns: int, figsize: tuple[float, float]) -> None:
        self.rows, self.columns = rows, columns
        self.figure = Figure(figsize=figsize, dpi=DPI)
        self.agg: Any = FigureCanvasAgg(self.figure)
        self.rebuild()

    def rebuild(self) -> None:
        """Start again with new, empty panels."""
        width, height = self.figure.get_size_inches()
        across = (width - LEFT - RIGHT - ACROSS * (self.columns - 1)) / self.columns
        down = (height - TOP - BOTTOM - DOWN * (self.rows - 1)) / self.rows
        margins = {"left": LEFT / width, "right": 1 - RIGHT / width, "wspace": ACROSS / across}
        margins |= {"bottom": BOTTOM / height, "top": 1 - TOP / height, "hspace": DOWN / down}
        self.figure.clear()
        self.axes = self.figure.subplots(self.rows, self.columns, gridspec_kw=margins)
        self.panels: list[Axes] = list(np.ravel(self.axes))
        self._key: Artist | None = None
        self._backdrop: Any = None
        self._backdrop_shows: Hashable = None

    def wipe(self) -> None:
        """Undo the last `draw`, so that a picture never depends on the ones before it."""
        if self._has_extras():
            self.rebuild()
        self.erase(self.drawn())
        for ax in self.panels:
            _reset(ax)
        self.begin_frame()

    def begin_frame(self) -> None:
        """Let the next artists have the first colours, and limits that fit them alone."""
        for ax in self.panels:
            ax.set_prop_cycle(None)
            ax.ignore_existing_data_limits = True
            ax.containers.clear()

    def drawn(self) -> list[Artist]:
        """What `draw` has added to the panels."""
        return [artist for ax in self.panels for artist in _added_to(ax)]

    def erase(self, artists: Iterable[Artist]) -> None:
        """Take these artists off the panels."""
        for artist in artists:
            if artist.axes is not None:
                artist.remove()

    def quick(self) -> bytes:
        """The picture as a JPEG, for while a control is moving."""
        if self._has_extras():
            self._update_key()
            self.agg.draw()
        else:
            artists = sorted(self.drawn(), key=Artist.get_zorder)
            self._paste_backdrop(artists)
            renderer = self.agg.get_renderer()
            for artist in artists:
                artist.draw(renderer)
        pixels, size = self.agg.buffer_rgba(), self.agg.get_width_height()
        picture = Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1)
        picture.save(file := BytesIO(), "jpeg", quality=92, subsampling=0)
        return file.getvalue()

    def sharp(self, scale: float) -> bytes:
        """The picture as a PNG, drawn in full with `scale` times as many pixels each way."""
        self._update_key()
        self.figure.savefig(
            file := BytesIO(),
            format="png",
            dpi=DPI * scale,
            metadata={"Software": None},
            pil_kwargs={"compress_level": 2},
        )
        return file.getvalue()

    def _paste_backdrop(self, artists: list[Artist]) -> None:
        shows = (*map(_appearance, self.panels), *self._labelled())
        if shows == self._backdrop_shows:
            self.agg.restore_region(self._backdrop)
            return
        self._update_key()
        visible = [artist for artist in artists if artist.get_visible()]
        for artist in visible:
            artist.set_visible(False)
        self.agg.draw()
        for artist in visible:
            artist.set_visible(True)
        self._backdrop, self._backdrop_shows = self.agg.copy_from_bbox(self.figure.bbox), shows

    def _labelled(self) -> dict[str, Artist]:
        """The artists that were given a `label`, in panels without a legend of their own."""
        found = (ax.get_legend_handles_labels() for ax in self.panels if ax.get_legend() is None)
        return {
            label: it
            for artists, labels in found
            for it, label in zip(artists, labels, strict=True)
        }

    def _update_key(self) -> None:
        """Explain the labels in one row below the panels, where it covers no data."""
        if self._key is not None:
            self._key.remove()
            self._key = None
        if labelled := self._labelled():
            self._key = self.figure.legend(
                labelled.values(),
                labelled.keys(),
                loc="lower center",
                ncols=len(labelled),
                frameon=False,
                borderaxespad=0,
                handletextpad=0.4,
                columnspacing=1.2,
            )

    def _has_extras(self) -> bool:
        """Whether `draw` reached outside its panels, as a colour bar or a twin axis does."""
        own = {self.figure.patch, self._key, *self.panels}
        outside = not own.issuperset(self.figure.get_children())
        return outside or any(ax.child_axes for ax in self.panels)


def _added_to(ax: Axes) -> list[Artist]:
    kinds = (ax.lines, ax.collections, ax.patches, ax.texts, ax.images, ax.artists, ax.tables)
    added = {ax.get_legend(), *(artist for kind in kinds for artist in kind)}
    return [artist for artist in ax.get_children() if artist in added]  # in the order drawn


def _reset(ax: Axes) -> None:
    """Put back what a `draw` commonly sets. `ax.clear()` would cost more than a whole frame."""
    for axis, set_scale in ((ax.xaxis, ax.set_xscale), (ax.yaxis, ax.set_yscale)):
        axis.label.set_text("")
        if axis.get_scale() != "linear":
            set_scale("linear")
        if not (axis.isDefault_majloc and axis.isDefault_majfmt):
            LinearScale(axis).set_default_locators_and_formatters(axis)
            axis.isDefault_majloc = axis.isDefault_majfmt = True
        if axis.get_tick_params().get("gridOn"):
            axis.grid(False)
    for side in SIDES:
        if ax.get_title(side):
            ax.set_title("", loc=side)
    ax.set_xlim(0, 1, auto=True)
    ax.set_ylim(0, 1, auto=True)
    ax.set_aspect("auto")
    ax.set_facecolor("white")
    ax.set_axis_on()


def _appearance(ax: Axes) -> Hashable:
    """All that decides how a panel's backdrop looks."""
    place = ax.get_position().bounds  # asking also applies the aspect ratio
    titles = tuple(map(ax.get_title, SIDES))
    return place, titles, ax.axison, ax.get_facecolor(), _ruling(ax.xaxis), _ruling(ax.yaxis)


def _ruling(axis: Axis) -> Hashable:
    locator, formatter = axis.get_major_locator(), axis.get_major_formatter()
    ticks = list(locator()) if isinstance(locator, FixedLocator) else []
    return (
        (axis.get_scale(), *axis.get_view_interval()),
        (axis.get_label_text(), str(axis.get_tick_params())),
        (type(locator), type(formatter), *ticks, *(formatter.format_ticks(ticks) if ticks else ())),
    )
