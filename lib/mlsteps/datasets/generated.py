"""Made-up data. The same seed always gives the same samples."""

import numpy as np

from mlsteps.models.inputs import Array, Labels, count, positive


def xor() -> tuple[Array, Labels]:
    """The unit square's corners: class 1 where exactly one input is 1."""
    return np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 1, 1, 0])


def moons(n: int = 200, noise: float = 0.2, seed: int | None = 0) -> tuple[Array, Labels]:
    """Two interlocking half circles of radius 1. Classes 0 and 1 alternate down the rows."""
    rng = np.random.default_rng(seed)
    t = np.arange(count(n, "n")) % 2
    angle = rng.uniform(0, np.pi, n)
    upper = np.column_stack([np.cos(angle) - 0.5, np.sin(angle) - 0.25])
    X = np.where(t[:, None] == 0, upper, -upper)
    return X + rng.normal(0, positive(noise, "noise", or_zero=True), X.shape), t


def wave(n: int = 30, noise: float = 0.2, seed: int | None = 0) -> tuple[Array, Array]:
    """t = sin x plus noise, at n evenly spaced x from 0 to 10. X has shape (n, 1)."""
    x = np.linspace(0, 10, count(n, "n"))
    errors = np.random.default_rng(seed).normal(0, positive(noise, "noise", or_zero=True), n)
    return x[:, None], np.sin(x) + errors
