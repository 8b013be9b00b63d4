"""Distances between two sets of points, and how much of such a table to hold at once."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlsteps.models.inputs import Array

MOST_PAIRS = 50_000_000  # a table of this many floats takes 400 MB
BLOCK_PAIRS = 65_536  # a table of this many stays in the processor's cache


def squared_distances(X: Array, Z: Array) -> Array:
    """‖x − z‖² for each row x of X (N, d) and each row z of Z (m, d): shape (N, m).

    That is ‖x‖² − 2x·z + ‖z‖², the dot product of (x, ‖x‖², 1) with (−2z, 1, ‖z‖²). So one matrix
    product gives the whole table.
    """
    # Far from the origin those three terms are huge and cancel, so move the origin to the points.
    origin = Z.sum(axis=0) / len(Z)
    left, right = _lifted(X, origin), _lifted(Z, origin)
    right[:-2] *= -2
    right[-2:] = right[-2:][::-1]
    r2 = left.T @ right
    # They still cancel for a pair that is very close for its place. Subtract those directly.
    close = np.flatnonzero(r2 < 1e-7 * right[-1])
    for pairs in blocks(close, X.shape[1]):
        n, j = np.divmod(pairs, len(Z))
        r2[n, j] = np.sum((X[n] - Z[j]) ** 2, axis=1)
    return r2


def _lifted(X: Array, origin: Array) -> Array:
    """A column (x, ‖x‖², 1) for each row of X, with x measured from `origin`."""
    lifted = np.ones((X.shape[1] + 2, len(X)))
    x = np.subtract(X.T, origin[:, None], out=lifted[:-2])
    np.einsum("jn,jn->n", x, x, out=lifted[-2])
    return lifted


def blocks(X: NDArray[Any], columns: int) -> Iterator[NDArray[Any]]:
    """Cut X into runs of rows, each short enough for a table with this many columns."""
    rows = max(256, BLOCK_PAIRS // columns)
    return (X[first : first + rows] for first in range(0, len(X), rows))


def refuse_huge_table(samples: int, centres: int) -> None:
    """Stop before a table of samples against centres fills the memory."""
    if samples * centres > MOST_PAIRS:
        raise ValueError(
            f"{samples:,} samples × {centres:,} centres is past the limit of {MOST_PAIRS:,} "
            "pairs. Use fewer centres or fewer samples."
        )
