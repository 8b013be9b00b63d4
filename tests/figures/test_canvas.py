"""The quick picture must be the picture that matplotlib would have drawn from scratch."""

import numpy as np
import pytest

from mlsteps import explore, int_slider

x = np.linspace(1, 5, 9)


def line(ax, label=None):
    ax.plot(x, x**2, label=label)
    ax.set(xlim=(1, 5), ylim=(1, 25))


CHANGES = {
    "title": lambda ax: ax.set_title("a title"),
    "left title": lambda ax: ax.set_title("a title", loc="left"),
    "axis label": lambda ax: ax.set_xlabel("a label"),
    "limit": lambda ax: ax.set_ylim(0, 50),
    "scale": lambda ax: ax.set_yscale("log"),
    "inversion": lambda ax: ax.invert_yaxis(),
    "ticks": lambda ax: ax.set_xticks([1, 2, 5]),
    "tick labels": lambda ax: ax.set_xticks([1, 2, 5], ["a", "b", "c"]),
    "grid": lambda ax: ax.grid(),
    "aspect": lambda ax: ax.set_aspect("equal"),
    "axis off": lambda ax: ax.axis("off"),
    "background": lambda ax: ax.set_facecolor("yellow"),
    "key": lambda ax: line(ax, "in the key"),
    "legend": lambda ax: (line(ax, "in a legend"), ax.legend()),
    "text": lambda ax: ax.annotate("here", (2, 4), (3, 20), arrowprops={}),
    "bars": lambda ax: ax.bar([2, 3], [10, 20], label="bars"),
    "contours": lambda ax: ax.contourf(x, x**2, np.outer(x, x)),
    "image": lambda ax: ax.imshow(np.eye(3), extent=(1, 5, 1, 25), aspect="auto"),
    "colour bar": lambda ax: ax.figure.colorbar(ax.scatter(x, x, c=x)),
    "twin": lambda ax: ax.twinx().plot(x, -x),
    "inset": lambda ax: ax.inset_axes((0.1, 0.5, 0.3, 0.3)).plot(x),
    "figure title": lambda ax: ax.figure.suptitle("above"),
    "tick style": lambda ax: ax.tick_params(rotation=60),
    "minor ticks": lambda ax: ax.minorticks_on(),
    "spine": lambda ax: ax.spines["left"].set_position("center"),
    "margins": lambda ax: (ax.autoscale(), ax.margins(0.3)),
    "pie": lambda ax: ax.pie([1, 2]),
    "clear": lambda ax: (ax.clear(), ax.plot(x, -x)),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_appears_and_then_leaves_no_trace(change, pixels):
    def draw(ax, on):
        line(ax)
        if on:
            change(ax)

    figure = explore(draw, on=int_slider(0, 1))
    before = figure.set(on=0)
    changed = figure.set(on=1)
    assert changed.error == ""
    assert changed.picture != before.picture
    assert figure.set(on=1).picture == changed.picture
    assert figure.set(on=0).picture == before.picture

    afresh = explore(draw, on=int_slider(0, 1, 1))
    afresh.wake()  # a full, lossless drawing
    differs = np.abs(pixels(changed.picture) - pixels(afresh.frame.picture)).max(axis=2) > 60
    assert differs.mean() < 0.004  # JPEG's error, and the spines under a filled area


def test_automatic_limits_follow_this_frame_alone():
    figure = explore(lambda ax, n: ax.plot([0, 10**n], [0, 1]), n=int_slider(0, 3, 3))
    figure.set(n=0)
    assert figure.drawing.canvas.axes.get_xlim() == pytest.approx((-0.05, 1.05))


@pytest.mark.parametrize("change", ["title", "scale", "tick labels", "grid", "aspect", "key"])
def test_unchanged_axes_are_not_drawn_again(change, monkeypatch):
    figure = explore(
        lambda ax, n: (line(ax), CHANGES[change](ax), ax.axhline(n)), n=int_slider(2, 9)
    )
    first = figure.set(n=3)
    monkeypatch.setattr(figure.drawing.canvas.agg, "draw", None)
    second = figure.set(n=4)
    assert second.error == ""
    assert second.picture != first.picture


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax, n: ax.bar(list("abcd")[3 - n :], range(1, n + 2)),
        lambda ax, n: ax.plot(x, color=f"C{n}", label="the same label"),
        lambda ax, n: ax.bar([1], [1], color=f"C{n}", label="the same label"),
        lambda ax, n: ax.set_title("the same title", color=f"C{n}"),
    ],
)
def test_a_picture_does_not_depend_on_earlier_moves(draw):
    figure = explore(draw, n=int_slider(1, 3))
    figure.set(n=3)
    assert figure.set(n=2).picture == explore(draw, n=int_slider(1, 3, 2)).set().picture


def test_a_twin_axis_has_room_for_its_labels():
    canvas = explore(lambda ax: ax.twinx().set(ylim=(0, 500), ylabel="twin")).drawing.canvas
    assert canvas.figure.axes[1].get_tightbbox().x1 < canvas.figure.bbox.x1
