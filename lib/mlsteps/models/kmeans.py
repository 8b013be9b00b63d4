"""k-means: put k centres where the samples are (lesson 14)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mlsteps.models.distances import blocks, refuse_huge_table, squared_distances
from mlsteps.models.inputs import Array, as_samples, count
from mlsteps.models.states import frozen, last


class Clustering(NamedTuple):
    """k-means just after one of its two moves."""

    move: str  # "assign" or "average"
    centres: Array  # shape (k, d)
    owner: NDArray[np.intp]  # for each sample, the number of its centre


def kmeans(X: ArrayLike, centres: int | ArrayLike, seed: int | None = 0) -> Array:
    """Return the centres on which k-means settles, shape (k, d)."""
    return last(kmeans_steps(X, centres, seed)).centres.copy()


def kmeans_steps(
    X: ArrayLike, centres: int | ArrayLike, seed: int | None = 0, rounds: int = 300
) -> Iterator[Clustering]:
    """Assign and average in turn, until no sample changes its centre or the rounds run out.

    `centres` is how many to place, or an array of the places where they start.
    """
    X = np.asfortranarray(as_samples(X))  # both moves read X a feature at a time
    if np.ndim(centres) == 0:
        mu = scattered_samples(X, count(centres, "centres"), np.random.default_rng(seed))
    else:
        mu = as_samples(centres, "centres", X.shape[1])
        refuse_huge_table(len(X), len(mu))
    mu, before = frozen(mu), None
    for _ in range(count(rounds, "rounds")):
        owner = frozen(assign(X, mu))
        yield Clustering("assign", mu, owner)
        if before is not None and np.array_equal(owner, before):
            return
        mu, before = frozen(average(X, owner, mu)), owner
        yield Clustering("average", mu, owner)


def assign(X: Array, centres: Array) -> NDArray[np.intp]:
    """The number of each sample's nearest centre."""
    parts = blocks(X, len(centres))
    return np.concatenate([squared_distances(part, centres).argmin(axis=1) for part in parts])


def average(X: Array, owner: NDArray[np.intp], centres: Array) -> Array:
    """Move each centre to the mean of its samples. One that has none stays where it is."""
    k = len(centres)
    sizes = np.bincount(owner, minlength=k)[:, None]
    sums = np.array([np.bincount(owner, feature, minlength=k) for feature in X.T]).T
    return np.where(sizes > 0, sums / np.maximum(sizes, 1), centres)


def scattered_samples(X: Array, k: int, rng: np.random.Generator) -> Array:
    """Draw k samples, favouring those far from the ones already drawn (k-means++)."""
    if k > len(X):
        raise ValueError(f"Cannot place {k} centres among {len(X)} samples. Ask for fewer.")
    refuse_huge_table(len(X), k)
    chosen = [int(rng.integers(len(X)))]
    nearest = np.full(len(X), np.inf)
    for chance in 1 - rng.random(k - 1):
        offsets = X - X[chosen[-1]]
        nearest = np.minimum(nearest, np.einsum("ij,ij->i", offsets, offsets))
        running_total = nearest.cumsum()
        chosen.append(int(running_total.searchsorted(chance * running_total[-1])))
    return X[chosen]
