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
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from mlsteps.figures import panel

DPI = 100
# Margins are fixed, in inches, so that the axes stay put whatever their labels say.
LEFT, RIGHT, TOP, BOTTOM, ACROSS, DOWN = 1.0, 0.2, 0.35, 0.95, 1.0, 0.95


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
        if min(across, down) <= 0:
            raise ValueError(
                f"A figure of {width:g} × {height:g} inches is too small for its panels."
            )
        margins = {"left": LEFT / width, "right": 1 - RIGHT / width, "wspace": ACROSS / across}
        margins |= {"bottom": BOTTOM / height, "top": 1 - TOP / height, "hspace": DOWN / down}
        self.figure.clear()
        self.figure.subplots_adjust(**margins)
        self.axes = self.figure.subplots(self.rows, self.columns)
        self.panels: list[Axes] = list(np.ravel(self.axes))
        self._plain = panel.fittings(self.panels[0])
        self._key: Artist | None = None
        self._key_shows: Hashable = ()
        self._backdrop: Any = None
        self._backdrop_shows: Hashable = None

    def wipe(self) -> None:
        """Undo the last `draw`, so that a picture never depends on the ones before it."""
        if self._has_extras():
            self.rebuild()
        self.erase(self.drawn())
        for ax in self.panels:
            panel.reset(ax)
        self.begin_frame()

    def begin_frame(self) -> None:
        """Let the next artists have the first colours, and limits that fit them alone."""
        for ax in self.panels:
            ax.set_prop_cycle(None)
            ax.ignore_existing_data_limits = True
            ax.containers.clear()

    def drawn(self) -> list[Artist]:
        """What `draw` has added to the panels."""
        return [artist for ax in self.panels for artist in panel.added_to(ax)]

    def erase(self, artists: Iterable[Artist]) -> None:
        """Take these artists off the panels."""
        for artist in artists:
            if artist.axes is not None:
                artist.remove()

    def quick(self) -> bytes:
        """The picture as a JPEG, for while a control is moving."""
        self._arrange()
        if self._has_extras():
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
        self._arrange()
        self.figure.savefig(
            file := BytesIO(),
            format="png",
            dpi=DPI * scale,
            metadata={"Software": None},
            pil_kwargs={"compress_level": 2},
        )
        return file.getvalue()

    def _paste_backdrop(self, artists: list[Artist]) -> None:
        shows = (*map(panel.appearance, self.panels), self._key_shows)
        if shows == self._backdrop_shows:
            self.agg.restore_region(self._backdrop)
            return
        visible = [artist for artist in artists if artist.get_visible()]
        for artist in visible:
            artist.set_visible(False)
        self.agg.draw()
        for artist in visible:
            artist.set_visible(True)
        self._backdrop, self._backdrop_shows = self.agg.copy_from_bbox(self.figure.bbox), shows

    def _labelled(self) -> dict[str, Artist]:
        """The artists that were given a `label`, in panels without a legend of their own."""
        found = (
            ax.get_legend_handles_labels() for ax in self.figure.axes if ax.get_legend() is None
        )
        return {
            label: it
            for artists, labels in found
            for it, label in zip(artists, labels, strict=True)
        }

    def _arrange(self) -> None:
        """Keep the key up to date, below the panels, where it covers no data."""
        if len(self.figure.axes) > len(self.panels):  # a twin axis or colour bar has labels too
            self.figure.subplots_adjust(right=1 - LEFT / self.figure.get_figwidth())
        labelled = self._labelled()
        shows = tuple((label, panel.swatch(artist)) for label, artist in labelled.items())
        if shows == self._key_shows:
            return
        if self._key is not None:
            self._key.remove()
        self._key, self._key_shows = None, shows
        if labelled:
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
        """Whether `draw` did more than `wipe` can undo, as a colour bar or a twin axis does."""
        own = {self.figure.patch, self._key, *self.panels}
        outside = not own.issuperset(self.figure.get_children())
        return outside or any(panel.fittings(ax) != self._plain for ax in self.panels)
