import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import rosen_der

from mlsteps import DivergedError, descend, schedules
from mlsteps.models.states import last


@given(c=st.floats(0.1, 50), fraction=st.floats(0.01, 1.1), start=st.floats(-100, 100))
def test_a_parabola_follows_the_closed_form(c, fraction, start):
    eta = fraction * 2 / c
    path = [state.w for state in descend(lambda w: c * w, start, eta, steps=20)]
    assert_allclose(path, start * (1 - eta * c) ** np.arange(21), atol=1e-9)


@given(rho=st.floats(0, 0.95), eta=st.floats(0.001, 0.2))
def test_momentum_follows_the_heavy_ball_recurrence(rho, eta):
    transition = np.array([[1 + rho - eta * 7, -rho], [1, 0]])
    expected = np.linalg.matrix_power(transition, 15) @ [3, 3]
    assert_allclose(last(descend(lambda w: 7 * w, 3, eta, 15, rho)).w, expected[0], atol=1e-9)


def test_finds_the_minimum_of_rosenbrocks_valley():
    assert_allclose(last(descend(rosen_der, [-1.2, 1], 1e-3, 3000, 0.9)).w, [1, 1], atol=1e-4)


@pytest.mark.parametrize("gradient", [lambda w: 2 * w, lambda w: 4 * w**3, np.sinh])
def test_divergence_is_reported_and_no_state_is_nan(gradient):
    states = []
    with pytest.raises(DivergedError, match=r"Diverged at step \d+"):
        states.extend(descend(gradient, [3.0], eta=10, steps=1000))
    assert states
    assert all(np.isfinite([state.w, state.gradient]).all() for state in states)


def test_a_distant_minimum_is_not_divergence():
    assert_allclose(last(descend(lambda w: w - 1e15, 0, 0.5, 60)).w, 1e15)


def test_states_cannot_be_rewritten():
    start, buffer = np.array([1.0, 2.0]), np.empty(2)
    states = list(descend(lambda w: np.multiply(w, 2, out=buffer), start, 0.25, 2))
    start[:] = 9
    assert [state.gradient.tolist() for state in states] == [[2, 4], [1, 2], [0.5, 1]]
    assert states[0].w.tolist() == [1, 2]
    with pytest.raises(ValueError, match="read-only"):
        states[1].w[0] = 0


def test_schedules():
    assert [schedules.constant(0.3)(k) for k in (0, 99)] == [0.3, 0.3]
    assert_allclose([schedules.inverse_time(0.6, 2)(k) for k in range(4)], [0.6, 0.4, 0.3, 0.24])
    assert [schedules.halving(1, every=2)(k) for k in range(5)] == [1, 1, 0.5, 0.5, 0.25]


def test_cooling_like_one_over_k_gives_the_running_mean():
    samples = np.random.default_rng(0).normal(size=31)
    stream = iter(samples)
    state = last(descend(lambda w: w - next(stream), 5, schedules.inverse_time(1), 30))
    assert_allclose(state.w, samples[:30].mean())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"eta": -0.1}, "eta must be"),
        ({"eta": lambda k: -1}, "eta at step 0"),
        ({"steps": 2.5}, "steps must be a whole number"),
        ({"momentum": 1}, "momentum must be below 1"),
        ({"start": [np.nan, 0]}, "NaN"),
        ({"gradient": lambda w: w[:, None]}, r"shape \(2, 1\)"),
        ({"gradient": lambda w: w * np.nan}, "At the start, the gradient"),
    ],
)
def test_bad_settings_are_named(change, message):
    with pytest.raises(ValueError, match=message):
        list(descend(**{"gradient": np.sin, "start": [1, 2], "eta": 0.1, "steps": 3} | change))
