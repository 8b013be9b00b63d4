"""Gradient descent: a step, the loop, a schedule and the safe rates."""

from collections.abc import Callable
from functools import partial

import numpy as np

from mlsteps.exercises.compare import agree, show
from mlsteps.exercises.exercise import Mistake
from mlsteps.exercises.functions import FunctionExercise, formula
from mlsteps.exercises.values import ValueExercise
from mlsteps.models.descent import descend, step
from mlsteps.models.inputs import Array
from mlsteps.models.schedules import inverse_time


def _gradient(w: Array) -> Array:
    """Of E = (w₁ − 3)² + (w₁ + 2w₂)²."""
    return 2 * (w[0] - 3) * np.array([1, 0]) + 2 * (w[0] + 2 * w[1]) * np.array([1, 2])


def _one_after_the_other(w: Array, eta: float) -> Array:
    halfway = w - eta * _gradient(w) * [1, 0]
    return halfway - eta * _gradient(halfway) * [0, 1]


STEP = FunctionExercise(
    name="descent-step",
    reference=lambda w, eta: step(w, _gradient(w), eta),
    probes=[{"w": [1, 2], "eta": 0.1}, {"w": [-2, 0.5], "eta": 0.05}, {"w": [4.5, -1], "eta": 0.3}],
    mistakes=[
        Mistake(
            "ascent",
            "You stepped along the gradient, which points uphill. Subtract it.",
            lambda w, eta: w + eta * _gradient(w),
        ),
        Mistake(
            "learning rate omitted",
            "You subtracted the whole gradient. Scale it by η first.",
            lambda w, eta: w - _gradient(w),
        ),
        Mistake(
            "the move returned",
            "That is the size of the move. Return the place where it ends.",
            lambda w, eta: -eta * _gradient(w),
            lambda w, eta: eta * _gradient(w),
        ),
        Mistake(
            "second term left out of the first derivative",
            "Your w₂ is right. But w₁ appears in both terms of E, so ∂E/∂w₁ has two parts.",
            lambda w, eta: w - eta * np.array([2 * (w[0] - 3), _gradient(w)[1]]),
        ),
        Mistake(
            "inner factor missing",
            "Your w₁ is right, but w₂ moves half as far as it should: by the chain rule, the 2 "
            "inside (w₁ + 2w₂) comes out as a factor.",
            lambda w, eta: w - eta * _gradient(w) / [1, 2],
        ),
        Mistake(
            "weights updated one after the other",
            "Your w₁ is right, but you used the new w₁ to move w₂. Find both derivatives at "
            "the old point, and only then move.",
            _one_after_the_other,
        ),
        Mistake(
            "the gradient returned",
            "That is the gradient, and it is right. Now use it to take the step.",
            lambda w, eta: _gradient(w),
        ),
        Mistake(
            "a list for an array",
            "A plain list cannot be scaled by η. Wrap it in np.array([...]).",
            lambda w, eta: w - eta * list(_gradient(w)),
        ),
    ],
    hints=[
        r"Find $\partial E/\partial w_1$ and $\partial E/\partial w_2$ on paper first.",
        r"$w_1$ appears in both squares, and $w_2$ only in the second, with a factor 2 inside.",
        r"$\partial E/\partial w_2 = 4(w_1 + 2w_2)$. Put both derivatives in an array, "
        r"and return $w - \eta\,\nabla E$.",
    ],
)


def _history(gradient: Callable[[Array], Array], start: Array, eta: float, steps: int) -> Array:
    return np.array([state.w for state in descend(gradient, start, eta, steps)])


def _aliased(
    kept: int, gradient: Callable[[Array], Array], start: Array, eta: float, steps: int
) -> Array:
    """The history when all rows but the first `kept` are one array, updated in place."""
    history = _history(gradient, start, eta, steps)
    history[kept:] = history[-1]
    return history


LOOP = FunctionExercise(
    name="descent-loop",
    reference=_history,
    probes=[
        {"gradient": formula("w ↦ 2w", lambda w: 2 * w), "start": [4, -8], "eta": 0.25, "steps": 2},
        {
            "gradient": formula("∇E of exercise 1", _gradient),
            "start": [1, 2],
            "eta": 0.1,
            "steps": 1,
        },
        {"gradient": formula("sin", np.sin), "start": [2, -1, 0.5], "eta": 0.7, "steps": 5},
    ],
    mistakes=[
        Mistake(
            "gradient never recomputed",
            "All your steps are the same. The slope changes as w moves, so call gradient(w) "
            "inside the loop, at the current w.",
            lambda g, w, eta, steps: _history(lambda _: g(w), w, eta, steps),
        ),
        Mistake(
            "history rewritten in place",
            "Your rows all show the final w. `w -= ...` changes one array in place, and your list "
            "holds that same array many times. Write `w = w - ...`.",
            partial(_aliased, 0),
            partial(_aliased, 1),
        ),
        Mistake(
            "start missing",
            "The steps are right, but the first row should be the start itself.",
            lambda *given: _history(*given)[1:],
        ),
        Mistake(
            "end missing",
            "The last place is missing: n steps visit n + 1 places.",
            lambda *given: _history(*given)[:-1],
        ),
        Mistake(
            "only the end returned",
            "That is where descent ends. Return every place on the way, one in each row.",
            lambda *given: _history(*given)[-1],
        ),
        Mistake(
            "ascent",
            "You are climbing: each step must subtract η times the gradient.",
            lambda g, w, eta, steps: _history(lambda v: -g(v), w, eta, steps),
        ),
        Mistake(
            "return inside the loop",
            "You took only one step. Is the `return` indented so that it is inside the loop?",
            lambda g, w, eta, steps: _history(g, w, eta, 1),
        ),
        Mistake(
            "one step ahead",
            "Every row is one step ahead. Record the start first, then take just `steps` steps.",
            lambda g, w, eta, steps: _history(g, w, eta, steps + 1)[1:],
        ),
        Mistake(
            "transposed",
            "Your places are in columns. Put one in each row.",
            lambda *given: _history(*given).T,
        ),
        Mistake(
            "gradient not called",
            "`gradient` is a function. Call it at the current weights: gradient(w).",
            lambda g, w, eta, steps: eta * g,
        ),
    ],
    hints=[
        "Keep a list of the places visited. What is in it before the first step?",
        "In each pass of the loop, find the gradient at the current `w`, make a *new* `w`, "
        "and append it.",
        "Start from `history = [start]`, repeat `w = w - eta * gradient(w)` and "
        "`history.append(w)`, and return `np.array(history)`.",
    ],
)


def _rates(eta0: float, tau: float, steps: int) -> Array:
    return np.array([inverse_time(eta0, tau)(k) for k in range(steps)])


SCHEDULE = FunctionExercise(
    name="cooling-schedule",
    reference=_rates,
    probes=[{"eta0": 0.6, "tau": 2, "steps": 4}, {"eta0": 0.25, "tau": 7.5, "steps": 9}],
    mistakes=[
        Mistake(
            "off by one",
            "Your schedule is one step ahead. The first step has k = 0, and uses η₀ itself.",
            lambda eta0, tau, steps: _rates(eta0, tau, steps + 1)[1:],
        ),
        Mistake(
            "decay compounded",
            "You divided the previous rate each time, so the cooling compounds and soon freezes. "
            "Always divide η₀.",
            lambda eta0, tau, steps: eta0 * np.cumprod(_rates(1, tau, steps)),
        ),
        Mistake(
            "brackets misplaced",
            "You divided by (1 + k)/τ. Only k is divided by τ.",
            lambda eta0, tau, steps: tau * _rates(eta0, 1, steps),
        ),
        Mistake(
            "one rate too many",
            "There is one rate too many: k runs from 0 to steps − 1.",
            lambda eta0, tau, steps: _rates(eta0, tau, steps + 1),
        ),
        Mistake(
            "no brackets",
            "Your rates grow: Python reads `eta0 / 1 + k / tau` as η₀ + k/τ. Bracket the "
            "denominator.",
            lambda eta0, tau, steps: eta0 + np.arange(steps) / tau,
        ),
        Mistake(
            "one rate returned",
            "That is a single rate. Return all of them, from k = 0 to steps − 1.",
            lambda eta0, tau, steps: _rates(eta0, tau, steps)[-1],
            lambda eta0, tau, steps: _rates(eta0, tau, steps + 1)[-1],
        ),
    ],
    hints=[
        r"Work out $\eta_0$, $\eta_1$ and $\eta_2$ by hand for $\eta_0 = 0.6$ and $\tau = 2$.",
        r"Each rate depends on $k$ alone, not on the rate before it.",
        "`k = np.arange(steps)` holds every step number, so the formula needs no loop.",
    ],
)

GENTLE, STEEP = 3, 17  # the curvatures of E = 1.5·w₁² + 8.5·w₂²


def _near(value: float, expected: float) -> bool:
    return agree(value, expected, tolerance=0.005)


def _factors(eta: float) -> str:
    gentle, steep = show(1 - eta * GENTLE), show(1 - eta * STEEP)
    return f"At η = {show(eta)}, each step multiplies w₁ by {gentle} and w₂ by {steep}"


def _rate_fault(limit: float, fastest: float) -> str | None:
    if not _near(limit, 2 / STEEP):
        close = agree(limit, 2 / STEEP, tolerance=0.03)
        why = (
            "That is close: give more digits." if close else "At the limit, the worse factor is −1."
        )
        return f"`limit` is not right. {_factors(limit)}. {why}"
    if not _near(fastest, 2 / (GENTLE + STEEP)):
        why = "Another rate is faster." if 0 < fastest < limit else "That does not converge."
        return f"`limit` is right, but `fastest` is not. {_factors(fastest)}. {why}"
    return None


SAFE_RATE = ValueExercise(
    name="safe-rate",
    parts={"limit": (), "fastest": ()},
    fault=_rate_fault,
    mistakes=[
        Mistake(
            "coefficient for curvature",
            "You took 8.5 for the curvature. Curvature is the second derivative: differentiate "
            "8.5·w₂² twice.",
            (2 / 8.5, 0.2),
            matches=lambda limit, _: _near(limit, 4 / STEEP),
        ),
        Mistake(
            "limit of the gentle direction",
            "That is the limit for w₁ alone. One η serves both weights, so the steep one decides.",
            (2 / 3, 0.1),
            matches=lambda limit, _: _near(limit, 2 / GENTLE),
        ),
        Mistake(
            "limit without its 2",
            "1/c lands on the minimum in one step. Larger rates overshoot, but still converge for "
            "as long as the factor stays above −1.",
            (1 / 17, 0.1),
            matches=lambda limit, _: _near(limit, 1 / STEEP),
        ),
        Mistake(
            "fastest for the steep direction only",
            "1/c is fastest for w₂ alone, and leaves w₁ crawling. Balance the two factors.",
            (2 / 17, 1 / 17),
            matches=lambda limit, fastest: _near(limit, 2 / STEEP) and _near(fastest, 1 / STEEP),
        ),
        Mistake(
            "coefficients in the fastest rate",
            "You added the coefficients, 1.5 and 8.5. Add the curvatures.",
            (2 / 17, 0.2),
            matches=lambda limit, fastest: _near(limit, 2 / STEEP) and _near(fastest, 0.2),
        ),
        Mistake(
            "swapped",
            "Your two answers are swapped: the fastest rate lies below the limit.",
            (0.1, 2 / 17),
            matches=lambda limit, fastest: _rate_fault(fastest, limit) is None,
        ),
    ],
    hints=[
        r"Find each weight's curvature, $\partial^2 E/\partial w_j^2$. It is not the coefficient.",
        r"Each step multiplies $w_j$ by $1 - \eta c_j$. Which factor reaches $-1$ first?",
        r"At the fastest rate the two factors are equal in size and opposite in sign.",
    ],
)

EXERCISES = [STEP, LOOP, SCHEDULE, SAFE_RATE]
