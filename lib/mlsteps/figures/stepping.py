"""The stepper: back, forward, play and scrub through the states of an algorithm."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import ipywidgets
import numpy as np

from mlsteps.models.descent import DivergedError
from mlsteps.models.states import frozen

MOST_STATES = 100_000


@dataclass(frozen=True)
class Stepper:
    """The recipe for a stepper. Each figure makes its own `Player` from it."""

    run: Callable[..., Iterable[Any]]
    trail: bool
    label: str

    @property
    def needs(self) -> list[str]:
        """The names of the controls that decide the states."""
        return list(inspect.signature(self.run).parameters)


def stepper(
    states: Iterable[Any] | Callable[..., Iterable[Any]], trail: bool = False, label: str = "step"
) -> Stepper:
    """Give `draw` one state at a time or, with `trail`, the list of all states up to that one.

    `states` may be a function that returns them. Its arguments name other controls of the figure,
    and it runs again when one of those moves.
    """
    if callable(states):
        return Stepper(states, trail, label)
    kept = _keep(states)
    return Stepper(lambda: kept, trail, label)


class Player:
    """A stepper's widgets, and the states that it has kept."""

    def __init__(self, recipe: Stepper) -> None:
        self.recipe = recipe
        self._needs = recipe.needs
        self.states: list[Any] = []
        self._made_for: list[Any] | None = None
        self.slider = ipywidgets.IntSlider(0, 0, 1, description=recipe.label)
        self.back = ipywidgets.Button(icon="step-backward", tooltip="Back")
        self.play = ipywidgets.ToggleButton(icon="play", tooltip="Play or pause")
        self.forward = ipywidgets.Button(icon="step-forward", tooltip="Forward")
        self.back.on_click(lambda _: self._nudge(-1))
        self.forward.on_click(lambda _: self._nudge(+1))
        self.play.observe(self._toggled, "value")
        self.row = ipywidgets.HBox([self.slider, self.back, self.play, self.forward])

    def read(self, arguments: Mapping[str, Any], positions: Mapping[str, Any]) -> Any:
        """The argument for `draw`, given the other controls' arguments and widget values."""
        needed = [name for name in self._needs if name in arguments]
        if (wanted := [positions[name] for name in needed]) != self._made_for:
            self.states = _keep(self.recipe.run(**{name: arguments[name] for name in needed}))
            self._made_for = wanted
        self.slider.max = max(1, len(self.states) - 1)  # a browser's slider needs two ends
        k = min(self.slider.value, len(self.states) - 1)
        if isinstance(self.states[k], DivergedError):
            raise self.states[k].with_traceback(None)
        return self.states[: k + 1] if self.recipe.trail else self.states[k]

    @property
    def pause_ms(self) -> int:
        """How long to show each state while playing: slowly if there are few."""
        return min(900, 12_000 // self.slider.max)

    def advance(self) -> None:
        """Play one more state, and stop at the last."""
        if self.slider.value >= self.slider.max - 1:
            self.play.value = False
        self.slider.value += 1

    def _nudge(self, by: int) -> None:
        self.play.value = False
        self.slider.value += by

    def _toggled(self, change: Any) -> None:
        self.play.icon = "pause" if change.new else "play"
        if change.new and self.slider.value == self.slider.max:
            self.slider.value = 0
        elif change.new:
            self.advance()


def _keep(states: Iterable[Any]) -> list[Any]:
    if not isinstance(states, Iterable):
        raise TypeError(f"A stepper needs states to go through, such as range(9); got {states!r}.")
    kept: list[Any] = []
    try:
        kept.extend(map(_snapshot, islice(states, MOST_STATES + 1)))
    except DivergedError as error:
        kept.append(error)  # the way there is worth stepping through
    if not kept:
        raise ValueError("The stepper got no states. Has its generator already been used up?")
    if len(kept) > MOST_STATES:
        raise ValueError(f"A stepper holds at most {MOST_STATES:,} states. Take fewer steps.")
    return kept


def _snapshot(state: Any) -> Any:
    """A state as it is now, in case a student's algorithm goes on to change it in place."""
    if isinstance(state, np.ndarray) and state.flags.writeable:
        return frozen(state)
    if type(state) is dict:
        return {name: _snapshot(part) for name, part in state.items()}
    if isinstance(state, list | tuple):
        rebuild = getattr(state, "_make", type(state))  # a named tuple has its own way
        return rebuild(map(_snapshot, state))
    return state
