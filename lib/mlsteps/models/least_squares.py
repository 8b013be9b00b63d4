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
    t = t - level
    if ridge:  # the penalty is m more equations, √ridge·wⱼ = 0, which leave b alone
        penalty = np.sqrt(ridge) * np.eye(Phi.shape[1])[1:]
        Phi = np.vstack([Phi, penalty])
        t = np.concatenate([t, np.zeros((len(penalty), *t.shape[1:]))])
    # lstsq never forms ΦᵀΦ, so it survives the nearly equal columns of wide bumps.
    w_tilde = np.linalg.lstsq(Phi, t)[0]
    return w_tilde[1:], w_tilde[0] + level
