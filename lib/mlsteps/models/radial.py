"""The four radial bases (lesson 14). Each takes r2 = ‖x − μ‖², the squared distance, and σ."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlsteps.models.distances import refuse_huge_table, squared_distances
from mlsteps.models.inputs import Array, as_samples, one_of, positive

Basis = Callable[[Array, float], Array]


def gaussian(r2: Array, sigma: float) -> Array:
    """exp(−r²/(2σ²)): 1 at the centre, falling fast towards 0."""
    return np.exp(r2 * (-0.5 / sigma**2))


def multiquadric(r2: Array, sigma: float) -> Array:
    """√(1 + r²/σ²): 1 at the centre, growing like a cone."""
    return np.sqrt(1 + r2 / sigma**2)


def inverse_multiquadric(r2: Array, sigma: float) -> Array:
    """1/√(1 + r²/σ²): 1 at the centre, falling slowly towards 0."""
    return 1 / multiquadric(r2, sigma)


def thin_plate(r2: Array, sigma: float) -> Array:
    """(r/σ)² ln(r/σ): 0 at the centre, dipping, then growing past r = σ."""
    s2 = r2 / sigma**2
    return s2 * np.log(np.where(s2 > 0, s2, 1)) / 2


BASES: dict[str, Basis] = {
    "gaussian": gaussian,
    "multiquadric": multiquadric,
    "inverse_multiquadric": inverse_multiquadric,
    "thin_plate": thin_plate,
}


def design_matrix(X: ArrayLike, centres: ArrayLike, sigma: float, basis: str = "gaussian") -> Array:
    """Φ, shape (N, 1 + m): a row for each sample, holding a 1 and then φ₁(x) … φₘ(x)."""
    X = as_samples(X)
    centres = as_samples(centres, "centres", X.shape[1])
    refuse_huge_table(len(X), len(centres))
    phi, sigma = one_of(basis, "basis", BASES), positive(sigma, "sigma")
    try:
        with np.errstate(over="raise", invalid="raise"):
            heights = phi(squared_distances(X, centres), sigma)
    except ArithmeticError:
        raise ValueError(f"sigma = {sigma:g} is out of all proportion to the distances.") from None
    return np.column_stack([np.ones(len(X)), heights])
