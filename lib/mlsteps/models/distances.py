"""Distances between two sets of points, and how much of such a table to hold at once."""

from collections.abc import Iterator

import numpy as np

from mlsteps.models.inputs import Array

MOST_PAIRS = 50_000_000  # a table of this many floats takes 400 MB
BLOCK_PAIRS = 65_536  # a table of this many stays in the processor's cache


def squared_distances(X: Array, Z: Array) -> Array:
    """‖x − z‖² for each row x of X (N, d) and each row z of Z (m, d): shape (N, m).

    It is worked out as ‖x‖² − 2x·z + ‖z‖², because one matrix product gives every x·z.
    """
    # Far from the origin those three terms are huge and cancel, so move the origin to the points.
    origin = Z.sum(axis=0) / len(Z)
    X, Z = X - origin, Z - origin
    r2 = X @ (-2 * Z.T)
    r2 += np.einsum("ij,ij->i", X, X)[:, None]
    r2 += np.einsum("ij,ij->i", Z, Z)
    return np.abs(r2, out=r2)  # rounding can leave a zero slightly negative


def blocks(X: Array, columns: int) -> Iterator[Array]:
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
