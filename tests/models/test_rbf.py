import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.interpolate import Rbf
from sklearn import datasets as real
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import KFold, cross_val_score
from sklearn.preprocessing import scale

from mlsteps import RBFClassifier, RBFRegressor, datasets, design_matrix, mean_squared_error, radial

# Haykin's XOR network uses exp(−r²), which is σ² = ½.
HAYKIN_X, HAYKIN_T = [[1, 1], [0, 1], [0, 0], [1, 0]], [0, 1, 0, 1]
HAYKIN = {"centres": [[1, 1], [0, 0]], "sigma": 0.5**0.5}


def test_haykins_xor_as_printed():
    G = [[1, 0.1353], [0.3678, 0.3678], [0.1353, 1], [0.3678, 0.3678]]
    assert_allclose(design_matrix(HAYKIN_X, **HAYKIN)[:, 1:], G, rtol=0, atol=1e-4)
    model = RBFRegressor(**HAYKIN).fit(HAYKIN_X, HAYKIN_T)
    assert_allclose([*model.w_, model.b_], [-2.5018, -2.5018, 2.8404], rtol=0, atol=1e-3)


def test_haykins_xor_unrounded():
    model = RBFRegressor(**HAYKIN).fit(HAYKIN_X, HAYKIN_T)
    exact = [-2.5026503011, -2.5026503011, 2.8413471884]
    assert_allclose([*model.w_, model.b_], exact, rtol=0, atol=1e-9)
    assert_allclose(model.predict(HAYKIN_X), HAYKIN_T, rtol=0, atol=1e-9)


def test_duplicate_centres_share_their_weight():
    x = [0, 1, 1, 2]
    model = RBFRegressor(x, sigma=1).fit(x, [0, 1, 3, 0])
    assert_allclose(model.predict(x), [0, 2, 2, 0], atol=1e-9)
    assert_allclose(model.w_[1], model.w_[2])


def test_wide_gaussians_still_give_a_least_squares_fit():
    x, between = np.linspace(0, 1, 12), np.linspace(0, 1, 200)
    assert np.linalg.cond(design_matrix(x, x, 1)[:, 1:]) > 1e16
    model = RBFRegressor(x, sigma=1).fit(x, np.sin(2 * np.pi * x))
    assert_allclose(model.predict(between), np.sin(2 * np.pi * between), atol=1e-3)
    noise = np.random.default_rng(0).normal(size=12)
    polynomial = np.polyval(np.polyfit(x, noise, 6), x)
    fitted = RBFRegressor(x, sigma=1).fit(x, noise).predict(x)
    assert mean_squared_error(noise, fitted) < mean_squared_error(noise, polynomial)


@pytest.mark.parametrize(
    ("ours", "theirs", "their_width"),
    [
        ("gaussian", "gaussian", 1.7 * 2**0.5),
        ("multiquadric", "multiquadric", 1.7),
        ("inverse_multiquadric", "inverse", 1.7),
    ],
)
def test_bases_match_scipy(ours, theirs, their_width):
    x = np.array([0, 0.4, 1.9, 5])
    expected = Rbf(x, x, function=theirs, epsilon=their_width).A
    assert_allclose(design_matrix(x, x, 1.7, ours)[:, 1:], expected)


def test_thin_plate_matches_scipy():
    x = np.array([0, 0.4, 1.9, 5])
    expected = Rbf(x / 1.7, x, function="thin_plate").A
    assert_allclose(design_matrix(x, x, 1.7, "thin_plate")[:, 1:], expected, atol=1e-12)


@given(seed=st.integers(0, 999), sigma=st.floats(0.5, 2), ridge=st.sampled_from([0, 1e-9, 0.01, 3]))
def test_weights_match_scikit_learns_ridge(seed, sigma, ridge):
    rng = np.random.default_rng(seed)
    X, t, centres = rng.normal(size=(40, 3)), rng.normal(5, 2, 40), rng.normal(size=(5, 3))
    theirs = Ridge(ridge, solver="svd").fit(rbf_kernel(X, centres, gamma=0.5 / sigma**2), t)
    ours = RBFRegressor(centres, sigma, ridge=ridge).fit(X, t)
    assert_allclose([*ours.w_, ours.b_], [*theirs.coef_, theirs.intercept_], rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize(("X", "t"), [datasets.moons(), datasets.iris()])
def test_class_scores_match_scikit_learn(X, t):
    ours = RBFClassifier(8, sigma=1.3, ridge=0.1).fit(X, t)
    heights = rbf_kernel(X, ours.centres_, gamma=0.5 / 1.3**2)
    theirs = RidgeClassifier(0.1).fit(heights, t)
    assert_allclose(ours.decision_function(X), theirs.decision_function(heights), atol=1e-8)
    assert_array_equal(ours.predict(X), theirs.predict(heights))


@pytest.mark.parametrize("basis", radial.BASES)
@pytest.mark.parametrize(("unit", "origin"), [(1e-6, 0), (1e6, 0), (1, 1e7)])
def test_defaults_do_not_depend_on_units_or_origin(basis, unit, origin):
    X, t = datasets.moons(80)
    moved = X * unit + origin
    expected = RBFRegressor(basis=basis).fit(X, t).predict(X)
    assert_allclose(RBFRegressor(basis=basis).fit(moved, t).predict(moved), expected, atol=1e-5)


def test_shifting_the_targets_shifts_the_curve():
    x, t, grid = [0, 1, 3], np.array([1, 0, 2]), np.linspace(-2, 5, 20)
    low, high = (RBFRegressor(x, 0.5).fit(x, t + level).predict(grid) for level in (0, 1000))
    assert_allclose(high - 1000, low, atol=1e-9)


@pytest.mark.parametrize(
    ("kind", "data", "least"),
    [
        (RBFClassifier, datasets.iris(), 0.94),
        (RBFClassifier, real.load_breast_cancer(return_X_y=True), 0.95),
        (RBFClassifier, real.load_digits(return_X_y=True), 0.94),
        (RBFRegressor, real.load_diabetes(return_X_y=True), 0.45),
        (RBFRegressor, datasets.engel(), 0.6),
    ],
)
def test_defaults_are_sensible_on_real_data(kind, data, least):
    folds = KFold(5, shuffle=True, random_state=0)
    assert cross_val_score(kind(), scale(data[0]), data[1], cv=folds).mean() > least


def test_defaults_cope_with_degenerate_data():
    assert RBFClassifier().fit(*datasets.xor()).score(*datasets.xor()) == 1
    assert_allclose(RBFRegressor().fit([[3, 3]], [7]).predict([[0, 0]]), 7)
    assert_allclose(RBFRegressor().fit(np.ones((9, 2)), range(9)).predict([[1, 1]]), 4)


def test_the_model_keeps_its_own_centres_and_settings():
    centres = np.array([[0.0], [2.0]])
    model = RBFRegressor(centres, 1).fit([0, 1, 2], [1, 3, 2])
    centres += 5
    model.set_params(sigma=9, basis="thin_plate")
    assert_allclose(model.predict([0, 1, 2]), [1, 3, 2])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sigma": 0}, "sigma must be"),
        ({"sigma": 1e-200}, "out of all proportion"),
        ({"sigma": 1e200}, "out of all proportion"),
        ({"sigma": "wide"}, "sigma must be"),
        ({"ridge": -1}, "ridge must be"),
        ({"basis": "gauss"}, "one of 'gaussian'"),
        ({"centres": 0}, "centres must be"),
        ({"centres": 2.5}, "centres must be"),
        ({"centres": [[0, 0, 0]]}, "each of the 2 features"),
        ({"centres": 5}, "5 centres among 4 samples"),
        ({"centres": np.zeros((5001, 2))}, "past the limit"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(ValueError, match=message):
        RBFRegressor(**settings).fit(*datasets.xor())


def test_prediction_goes_in_blocks():
    model = RBFClassifier(100).fit(*datasets.moons(400))
    X, _ = datasets.moons(100_000)
    tracemalloc.start()
    scores = model.decision_function(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10e6  # the whole table of heights would take 80 MB
    assert_allclose(scores[-5:], model.decision_function(X[-5:]))
