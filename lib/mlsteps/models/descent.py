"""Gradient descent, with momentum and cooling (lesson 04)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlsteps.models.inputs import Array, as_numbers, count, positive
from mlsteps.models.schedules import Schedule, constant
from mlsteps.models.states import frozen

RUNAWAY = 1e12  # weights that grow by this factor are not coming back


class DivergedError(ArithmeticError):
    """The weights ran away, nearly always because the learning rate is too high."""


class Step(NamedTuple):
    """Descent after k steps, and the move that it makes from there: w − η·v."""

    k: int
    w: Array
    gradient: Array  # ∇E at w
    velocity: Array  # v; without momentum, it is the gradient
    eta: float


def step(w: Array, gradient: Array, eta: float) -> Array:
    """w − η·∇E. Updates always subtract."""
    return w - eta * gradient


def accumulate(velocity: Array, gradient: Array, momentum: float) -> Array:
    """v ← ρ·v + ∇E: the sum of all gradients so far, each fading by ρ a step."""
    return momentum * velocity + gradient


def descend(
    gradient: Callable[[Array], ArrayLike],
    start: ArrayLike,
    eta: float | Schedule,
    steps: int,
    momentum: float = 0,
) -> Iterator[Step]:
    """Yield the start and the state after each step: `steps` + 1 states in all.

    `gradient(w)` returns ∇E, shaped like w. `eta` is a number, or a schedule k ↦ η.
    """
    w = frozen(as_numbers(start, "start"))
    schedule = eta if callable(eta) else constant(eta)
    if positive(momentum, "momentum", or_zero=True) >= 1:
        raise ValueError(f"momentum must be below 1, or no gradient ever fades; got {momentum}.")
    velocity, scale = np.zeros_like(w), 1.0
    for k in range(count(steps, "steps", least=0) + 1):
        if k <= 1:  # the start and the first step show what size of weight is ordinary here
            scale = max(scale, np.abs(w).max())
        slope = _gradient_at(gradient, w, k, RUNAWAY * scale)
        velocity = frozen(accumulate(velocity, slope, momentum))
        rate = positive(schedule(k), f"eta at step {k}", or_zero=True)
        yield Step(k, w, slope, velocity, rate)
        w = frozen(step(w, velocity, rate))


def _gradient_at(gradient: Callable[[Array], ArrayLike], w: Array, k: int, limit: float) -> Array:
    """Return ∇E at w, or say why descent cannot go on."""
    with np.errstate(over="ignore", invalid="ignore"):
        slope = frozen(np.asarray(gradient(w), dtype=float))
    if k == 0:
        as_numbers(slope, "At the start, the gradient")
    if slope.shape != w.shape:
        raise ValueError(f"The gradient has shape {slope.shape}, but w has shape {w.shape}.")
    if not (np.abs(w).max() < limit and np.isfinite(slope).all()):
        raise DivergedError(f"Diverged at step {k}. Try a smaller learning rate.")
    return slope
