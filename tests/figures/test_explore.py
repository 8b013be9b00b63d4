import gc
import itertools
import weakref

import ipywidgets
import matplotlib
import numpy as np
import pytest
from threadpoolctl import threadpool_info

from mlsteps import choice, descend, explore, int_slider, log_slider, slider, stepper, switch


def echo(ax, **values):
    ax.plot([0, 1])
    return repr(values)


def test_draw_gets_every_kind_of_control_and_reset_restores_them():
    figure = explore(
        echo,
        a=slider(0, 1, 0.5),
        sigma=log_slider(0.01, 100, 1),
        n=int_slider(1, 9),
        kind=choice({"one": [1], "two": [2]}),
        on=switch(),
    )
    opening = "{'a': 0.5, 'sigma': 1.0, 'n': 1, 'kind': [1], 'on': False}"
    assert figure.frame.readout == opening
    moved = figure.set(a=0.1 + 0.2, sigma=100, n=9, kind="two", on=True)
    assert moved.readout == "{'a': 0.3, 'sigma': 100.0, 'n': 9, 'kind': [2], 'on': True}"
    assert figure.board.widgets["sigma"].description == "σ"
    shown = figure.screen.frame["number"]
    figure.board.reset_button.click()
    assert figure.frame.readout == opening
    assert figure.screen.frame["number"] == shown + 1


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: slider(1, 1), "low < high"),
        (lambda: slider(0, 1, 2), "cannot open at 2"),
        (lambda: slider(0, 1, step=0), "step must be"),
        (lambda: log_slider(0, 1), "above 0"),
        (lambda: int_slider(0, 2.5), "whole numbers"),
        (lambda: choice([]), "at least one"),
        (lambda: choice("ab", "c"), "cannot open at 'c'"),
        (lambda: stepper([]), "no states"),
        (lambda: stepper(itertools.count()), "at most 100,000"),
        (lambda: explore(echo, a=(0, 1)), "not a control"),
        (lambda: stepper(10), r"such as range\(9\)"),
        (lambda: explore(lambda a: 0, a=switch()), r"must take \(ax, a\), not \(a\)"),
        (lambda: explore("draw"), "needs a function"),
        (lambda: explore(echo, panels=0), "panels must be"),
        (lambda: explore(echo, figsize=(800, 500)), "30 inches"),
        (lambda: explore(echo, figsize=(1, 1)), "too small"),
        (lambda: explore(echo, a=switch()).set(b=1), "no control 'b'"),
    ],
)
def test_bad_arguments_are_named(make, message):
    with pytest.raises((ValueError, TypeError), match=message):
        make()


def test_panels():
    assert explore(lambda axes: str(axes.shape), panels=3).frame.readout == "(3,)"
    assert explore(lambda axes: str(axes.shape), panels=(2, 3)).frame.readout == "(2, 3)"


@pytest.mark.parametrize("opening", [0, 1])
def test_an_error_is_shown_with_its_line_and_the_next_move_recovers(opening):
    def draw(ax, n):
        ax.plot([0, n])
        ax.axhline(1 / n)

    figure = explore(draw, n=int_slider(0, 2, opening))
    failed = figure.set(n=0)
    assert failed.picture
    assert "ZeroDivisionError" in failed.error
    assert "ax.axhline(1 / n)" in figure.screen.frame["text"]
    assert figure.set(n=2) == explore(draw, n=int_slider(0, 2, 2)).set()


def test_an_error_while_painting_is_caught_too():
    figure = explore(lambda ax, on: ax.set_title(r"$\nonsense$" if on else ""), on=switch())
    assert "nonsense" in figure.set(on=True).error
    assert figure.set(on=False).error == ""


def test_at_rest_the_picture_is_lossless_at_the_screens_density(pixels):
    figure = explore(echo, a=slider(0, 1), figsize=(6, 4))
    assert pixels(figure.set(a=1).picture).shape == (400, 600, 3)
    assert figure.screen.frame["wait"] > 0
    figure.wake(scale=2)
    assert figure.frame.picture.startswith(b"\x89PNG")
    assert pixels(figure.frame.picture).shape == (800, 1200, 3)
    assert figure.screen.frame["wait"] is None


def test_the_description_is_the_docstring_or_the_axes():
    def draw(ax):
        """A rising line."""

    assert explore(draw).screen.alt == "A rising line."
    assert "E against w" in explore(lambda ax: ax.set(xlabel="w", ylabel="E")).screen.alt


def test_a_slow_figure_yields_frames_and_the_next_move_cancels_them():
    ended = []

    def draw(ax, n):
        ax.set(xlim=(0, 1), ylim=(0, 9))
        try:
            for k in range(3):
                ax.axhline(n + k)
                yield f"{n}.{k}"
        finally:
            ended.append(n)

    figure = explore(draw, n=int_slider(1, 5))
    assert figure.frame.readout == "1.2"
    figure.board.widgets["n"].value = 2
    assert (figure.frame.readout, figure.screen.frame["wait"]) == ("2.0", 0)
    figure.wake()
    assert figure.frame.readout == "2.1"
    overtaken = figure.screen.frame["number"]
    figure.board.widgets["n"].value = 3
    assert ended == [1, 2]
    figure.screen._handle_custom_msg({"number": overtaken, "scale": 1}, [])
    assert figure.frame.readout == "3.0"
    assert figure.set().readout == "3.2"
    assert [line.get_ydata()[0] for line in figure.drawing.canvas.axes.lines] == [5]


def test_stepper_buttons():
    figure = explore(lambda ax, s: (s, f"x < {s}"), s=stepper(iter("abc")))
    player = figure.board.players["s"]
    seen = []
    for button in [player.back, player.forward, player.forward, player.forward, player.back]:
        button.click()
        seen.append(figure.frame.readout)
    assert seen == list("abccb")
    assert figure.frame.equation == "x < b"
    assert "x &lt; b" in figure.box.children[-1].value


def test_play_runs_to_the_end_and_stops_and_can_start_again():
    figure = explore(lambda ax, s: "".join(s), s=stepper("abcd", trail=True))
    play = figure.board.players["s"].play
    play.value = True
    assert figure.frame.readout == "ab"
    figure.wake()
    figure.wake()
    assert (figure.frame.readout, play.value) == ("abcd", False)
    play.value = True
    assert figure.frame.readout == "a"


def test_a_stepper_reruns_only_for_the_controls_that_it_names():
    runs = []

    def states(n):
        runs.append(n)
        return range(n)

    figure = explore(lambda ax, on, k: k, n=int_slider(1, 9, 5), on=switch(), k=stepper(states))
    assert figure.set(k=4, on=True).readout == "4"
    assert figure.set(n=3).readout == "2"
    assert figure.set(n=1).readout == "0"
    assert runs == [5, 3, 1]
    assert figure.set(n=9, k=8).readout == "8"


def test_style_and_thread_limit_apply_only_inside_draw():
    def threads():
        return max(pool["num_threads"] for pool in threadpool_info())

    outside = threads(), matplotlib.rcParams["font.size"]
    assert explore(lambda ax: threads()).frame.readout == "1"
    assert (threads(), matplotlib.rcParams["font.size"]) == outside


def test_a_thousand_moves_leave_nothing_behind():
    def draw(ax, a):
        ax.bar([0], [a], label="a")
        ax.set(xlim=(-1, 1), ylim=(0, 1))

    def objects_after(moves):
        for move in range(moves):
            figure.board.widgets["a"].value = move / moves
        gc.collect()
        return len(gc.get_objects())

    figure = explore(draw, a=slider(0, 1), figsize=(3, 3))
    settled = objects_after(100)
    assert objects_after(1000) - settled < 500


def test_closing_releases_the_widgets_and_the_canvas():
    widgets = ipywidgets.widgets.widget._instances
    before = set(widgets)
    figure = explore(echo, a=slider(0, 1), b=choice("xy"), c=switch(), k=stepper(range(3)))
    canvas = weakref.ref(figure.drawing.canvas.figure)
    figure.close()
    figure.close()
    gc.collect()
    assert set(widgets) == before
    assert canvas() is None


def test_pyplot_is_refused_and_leaves_no_figure():
    matplotlib.use("agg")
    from matplotlib import pyplot

    assert "Draw on ax" in explore(lambda ax: pyplot.plot([1, 2])).frame.error
    assert pyplot.get_fignums() == []


def test_a_stepper_keeps_states_that_are_later_changed_in_place():
    def halving():
        w = np.array([8.0])
        for k in range(3):
            yield k, {"w": w}
            w /= 2

    figure = explore(lambda ax, s: s[1]["w"][0], s=stepper(halving()))
    assert [figure.set(s=k).readout for k in range(3)] == ["8.0", "4.0", "2.0"]


def test_a_stepper_can_follow_descent_until_it_diverges():
    figure = explore(lambda ax, s: s.w, s=stepper(descend(lambda w: w, 1, eta=11, steps=99)))
    assert figure.set(s=2).readout == "100.0"
    assert "Diverged at step 13" in figure.set(s=99).error
