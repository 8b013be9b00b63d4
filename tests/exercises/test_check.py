"""The checker, on answers written as students write them and not as the bank does."""

import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from mlsteps import check
from mlsteps.exercises.verdicts import Crashed, KnownMistake, NotAttempted, Wrong, WrongForm

CORNERS, XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
OPPOSITE = [[0, 0], [1, 1]]


def bump(x, centre, sigma):
    return math.exp(-0.5 * (math.dist(x, centre) / sigma) ** 2)


def design(X, centres, sigma):
    return np.c_[np.ones(len(X)), np.exp(-cdist(X, centres, "sqeuclidean") / 2 / sigma**2)]


def by_pseudo_inverse(X, t, centres, sigma):
    bias, *weights = np.linalg.pinv(design(X, centres, sigma)) @ t
    return [weights, bias]


def by_normal_equations_in_columns(X, t, centres, sigma):
    Phi = design(X, centres, sigma)
    w = np.linalg.solve(Phi.T @ Phi + 1e-10 * np.eye(Phi.shape[1]), Phi.T @ t[:, None])
    return w[1:], w[0]


def by_solve(X, t, centres, sigma):
    w = np.linalg.solve(design(X, centres, sigma), t)
    return w[1:], w[0]


def in_place(X):
    X -= X.mean(axis=0)
    return X


def aliasing_loop(gradient, start, eta, steps):
    history = [start]
    for _ in range(steps):
        start -= eta * gradient(start)
        history.append(start)
    return history


@pytest.mark.parametrize(
    "answer",
    [
        ("gaussian-rbf", bump),
        ("gaussian-rbf", lambda a, b, width, unused=0: np.float32(bump(a, b, width))),
        ("rbf-design", lambda *given: design(*given).tolist()),
        ("rbf-fit", by_pseudo_inverse),
        ("rbf-fit", by_normal_equations_in_columns),
        ("rbf-xor", OPPOSITE, 1, [-6.459, -6.459], 8.835),
        ("rbf-xor", OPPOSITE, 1, [[-6.459], [-6.459]], [8.835]),
        ("rbf-xor", ((0, 1), (1, 0)), 0.2, (1, 1), 0),
        ("rbf-xor", [[-0.1, 1.2], [1.1, 0], [5, 5]], 0.3, [2, 1, -7], 0),
        ("cooling-schedule", lambda eta, tau, n: tuple(eta * tau / (tau + k) for k in range(n))),
        ("safe-rate", 0.118, 0.1),
    ],
)
def test_any_valid_answer_passes(answer, capsys):
    check(*answer)
    assert capsys.readouterr().out == f"✓ {answer[0]}: right.\n"


@pytest.mark.parametrize(
    ("verdict", "words", "answer"),
    [
        (NotAttempted, "...", ("gaussian-rbf", ...)),
        (NotAttempted, "blank", ("gaussian-rbf", lambda x, c, s: ...)),
        (NotAttempted, "in sigma, weights.", ("rbf-xor", OPPOSITE, ..., np.array([..., 1]), 0)),
        (Crashed, "x.norm()", ("gaussian-rbf", lambda x, c, s: x.norm())),
        (Crashed, "LinAlgError", ("rbf-fit", lambda X, t, c, s: np.linalg.lstsq(X.T, t[:1]))),
        (WrongForm, "`return` missing", ("gaussian-rbf", lambda x, c, s: None)),
        (WrongForm, "returned text", ("gaussian-rbf", lambda x, c, s: str(bump(x, c, s)))),
        (WrongForm, "shape (2,)", ("gaussian-rbf", lambda x, c, s: np.full(2, bump(x, c, s)))),
        (WrongForm, "without calling it", ("gaussian-rbf", 0.325)),
        (WrongForm, "(x, centre, sigma)", ("gaussian-rbf", lambda r, s: 0)),
        (WrongForm, "expected 2 values", ("rbf-fit", lambda X, t, c, s: np.zeros(len(c) + 1))),
        (WrongForm, "centres, sigma, weights, bias", ("rbf-xor", OPPOSITE, 1)),
        (WrongForm, "shape (2,), but", ("rbf-xor", OPPOSITE, 1, [1, 2, 3], 0)),
        (WrongForm, "centres should be", ("rbf-xor", [0, 1], 1, [1, 2], 0)),
        (WrongForm, "sigma should be a number", ("rbf-xor", OPPOSITE, "1", [1, 2], 0)),
        (
            KnownMistake,
            "0.105; expected 0.325. Your bump is too narrow by a factor of √2",
            ("gaussian-rbf", lambda x, c, s: np.exp(-(np.linalg.norm(x - c) ** 2) / s**2)),
        ),
        (KnownMistake, "as many equations", ("rbf-fit", by_solve)),
        (KnownMistake, "in place", ("descent-loop", aliasing_loop)),
        (KnownMistake, "0.50, 0.44, 0.44, 0.50", ("rbf-xor", OPPOSITE, 1, [0.3627, 0.3627], 0)),
        (
            KnownMistake,
            "-0.58, -0.19, -0.19, -0.58",
            ("rbf-xor", OPPOSITE, 1, [-2.50265, -2.50265], 2.84135),
        ),
        (Wrong, "you returned 0.5; expected 0.325", ("gaussian-rbf", lambda x, c, s: 0.5)),
        (Wrong, "you returned nan", ("gaussian-rbf", lambda x, c, s: np.log(-s))),
        (Wrong, "overwrote the caller's X", ("centre-features", in_place)),
        (Wrong, "at most three", ("rbf-xor", CORNERS, 0.1, XOR, 0)),
        (Wrong, "above 0", ("rbf-xor", OPPOSITE, -1, [-6.459, -6.459], 8.835)),
        (Wrong, "finite", ("rbf-xor", OPPOSITE, 1, [np.nan, 1], 0)),
        (Wrong, "0.50, 0.50, 0.50, 0.50", ("rbf-xor", OPPOSITE, 1, [0, 0], 0.5)),
    ],
)
def test_verdicts(verdict, words, answer):
    with pytest.raises(AssertionError) as caught:
        check(*answer)
    assert type(caught.value) is verdict
    assert words in str(caught.value)


def test_a_mistake_is_named_only_if_it_explains_every_probe():
    def narrow_only_in_the_plane(x, centre, sigma):
        return bump(x, centre, sigma / 2**0.5 if len(x) == 2 else 2 * sigma)

    with pytest.raises(Wrong):
        check("gaussian-rbf", narrow_only_in_the_plane)


def test_xor_weights_do_not_pass_for_a_fit():
    with pytest.raises(AssertionError):
        check("rbf-fit", lambda X, t, centres, sigma: (np.full(len(centres), -6.459), 8.835))


@given(seed=st.integers(0, 999), m=st.integers(1, 3), sigma=st.floats(0.2, 3))
def test_xor_passes_exactly_when_the_network_solves_it(seed, m, sigma):
    centres = np.random.default_rng(seed).uniform(-1, 2, (m, 2))
    weights, bias = by_pseudo_inverse(CORNERS, XOR, centres, sigma)
    y = design(CORNERS, centres, sigma) @ [bias, *weights]
    assume(np.abs(y - 0.5).min() > 1e-6)
    if np.array_equal(y > 0.5, XOR):
        check("rbf-xor", centres, sigma, weights, bias)
    else:
        with pytest.raises((Wrong, KnownMistake)):
            check("rbf-xor", centres, sigma, weights, bias)


def test_a_mistyped_name_gets_a_suggestion():
    with pytest.raises(ValueError, match='Did you mean "rbf-xor"'):
        check("rbf_xor")
    with pytest.raises(TypeError, match="comes first"):
        check(bump)
