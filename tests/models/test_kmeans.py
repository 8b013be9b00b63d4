import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs

from mlsteps import datasets, kmeans, kmeans_steps
from mlsteps.models.distances import squared_distances

seeds = st.integers(0, 10_000)


@given(seed=seeds, d=st.integers(1, 6), offset=st.sampled_from([0, 1e4, 1e9]))
def test_distances_match_scipy_even_far_from_the_origin(seed, d, offset):
    points = np.random.default_rng(seed).normal(size=(12, d)) + offset
    X, Z = points, points[:5]
    assert_allclose(squared_distances(X, Z), cdist(X, Z, "sqeuclidean"), atol=1e-12)
    assert squared_distances(X, Z).min() >= 0


@pytest.mark.parametrize("gap", [1e3, 1e6, 1e12])
def test_distances_stay_accurate_within_groups_that_are_far_apart(gap):
    X = np.random.default_rng(0).normal(size=(600, 3))
    X[::2] += gap
    assert_allclose(squared_distances(X, X[:9]), cdist(X, X[:9], "sqeuclidean"), rtol=1e-7)


@pytest.mark.parametrize(("n", "k"), [(50, 2), (200, 7), (3000, 40)])
def test_matches_scikit_learn_from_the_same_start(n, k):
    X, _ = datasets.moons(n)
    theirs = KMeans(k, init=X[:k], n_init=1, tol=0).fit(X).cluster_centers_
    assert_allclose(kmeans(X, X[:k]), theirs, atol=1e-10)


@given(seed=seeds, n=st.integers(1, 40), data=st.data())
def test_no_move_raises_the_total_and_the_end_is_at_rest(seed, n, data):
    X = np.random.default_rng(seed).integers(0, 6, size=(n, 2))  # many ties and duplicates
    states = list(kmeans_steps(X, data.draw(st.integers(1, n)), seed))
    totals = [np.sum((X - state.centres[state.owner]) ** 2) for state in states]
    assert np.all(np.diff(totals) <= 1e-9)
    assert_array_equal(states[-1].owner, states[-2].owner)
    assert_allclose(totals[-1], cdist(X, states[-1].centres, "sqeuclidean").min(1).sum(), atol=1e-9)


def test_an_empty_cluster_keeps_a_finite_centre():
    assert set(kmeans([0, 0, 0, 5], 3).ravel()) == {0, 5}
    assert kmeans([0, 0, 0, 5], [0, 5, 99]).ravel().tolist() == [0, 5, 99]


def test_the_start_finds_well_separated_clusters():
    truth = 100.0 * np.arange(8)[:, None]
    X, _ = make_blobs(400, centers=truth, random_state=0)
    for seed in range(5):
        assert_allclose(np.sort(kmeans(X, 8, seed), axis=0), truth, atol=0.5)


def test_too_many_centres_are_refused():
    with pytest.raises(ValueError, match="5 centres among 4 samples"):
        kmeans([0, 1, 2, 3], 5)
    with pytest.raises(ValueError, match="past the limit"):
        kmeans(np.arange(100_000), 1000)
