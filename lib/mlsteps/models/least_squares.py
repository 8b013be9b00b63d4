"""Linear least squares, for any design matrix (lesson 14)."""

import numpy as np

from mlsteps.models.inputs import Array


def least_squares(Phi: Array, t: Array, ridge: float = 0) -> tuple[Array, Array]:
    """Return the (w, b) that minimise ‖Φw̃ − t‖² + ridge·‖w‖², where w̃ = (b, w).

    Φ is (N, 1 + m), its first column all ones. t is (N,), or (N, c) for c outputs.
    Where many answers fit equally well, this is the one with the smallest weights.
    """
    # Fitting t − mean(t) keeps "smallest" from depending on where the targets' zero is.
    level = t.mean(axis=0)
    w_tilde = _solve(Phi, t - level, ridge)
    return w_tilde[1:], w_tilde[0] + level


def _solve(Phi: Array, t: Array, ridge: float) -> Array:
    if not ridge:
        # lstsq never forms ΦᵀΦ, so it survives the nearly equal columns of wide bumps.
        return np.linalg.lstsq(Phi, t)[0]
    D = np.diag([0.0] + [1.0] * (Phi.shape[1] - 1))  # the bias is not penalised
    products = Phi.T @ Phi
    if ridge > 1e-9 * products.trace():
        # A penalty this far above the rounding errors makes the quick normal equations safe.
        return np.linalg.solve(products + ridge * D, Phi.T @ t)
    # A fainter one goes to lstsq, as the further equations √ridge·wⱼ = 0.
    zeros = np.zeros((len(D), *t.shape[1:]))
    return _solve(np.vstack([Phi, np.sqrt(ridge) * D]), np.concatenate([t, zeros]), ridge=0)
