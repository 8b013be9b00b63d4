"""RBF networks: a bump, the design matrix, the output weights, and XOR."""

from collections.abc import Callable
from typing import Any

import numpy as np

from mlsteps.datasets import xor
from mlsteps.exercises.compare import show
from mlsteps.exercises.exercise import Mistake
from mlsteps.exercises.functions import FunctionExercise
from mlsteps.exercises.values import ValueExercise
from mlsteps.models.inputs import Array
from mlsteps.models.least_squares import least_squares
from mlsteps.models.radial import design_matrix, gaussian

ROOT_2 = np.sqrt(2)  # a Gaussian without its 2 is a Gaussian of width σ/√2


def _bump(x: Array, centre: Array, sigma: float) -> Array:
    return gaussian(np.sum((x - centre) ** 2, axis=-1), sigma)


GAUSSIAN = FunctionExercise(
    name="gaussian-rbf",
    reference=_bump,
    probes=[
        {"x": [4, 2], "centre": [1, 2], "sigma": 2.0},
        {"x": [0.5, -1], "centre": [-0.3, 0.2], "sigma": 0.8},
        {"x": [1, -2, 0.5], "centre": [2.5, 0, -1], "sigma": 3.0},
        {"x": [0.7], "centre": [1.1], "sigma": 0.3},
        {"x": [1.5, -2], "centre": [1.5, -2], "sigma": 0.6},
    ],
    mistakes=[
        Mistake(
            "the 2 missing from 2σ²",
            "Your bump is too narrow by a factor of √2: the denominator, 2σ², is missing its 2.",
            lambda x, centre, sigma: _bump(x, centre, sigma / ROOT_2),
        ),
        Mistake(
            "σ not squared",
            "You divided by 2σ. A squared distance must be divided by a squared width: 2σ².",
            lambda x, centre, sigma: _bump(x, centre, np.sqrt(sigma)),
        ),
        Mistake(
            "distance not squared",
            "You used the distance itself, which gives a sharp peak. A Gaussian uses its square.",
            lambda x, centre, sigma: gaussian(np.sqrt(np.sum((x - centre) ** 2)), sigma),
        ),
        Mistake(
            "positive exponent",
            "Your function grows with distance: the exponent has lost its minus sign.",
            lambda x, centre, sigma: 1 / _bump(x, centre, sigma),
        ),
        Mistake(
            "multiplied by σ²",
            "Python reads `/ 2 * sigma**2` as: halve, then multiply by σ². Put the whole "
            "denominator in brackets.",
            lambda x, centre, sigma: _bump(x, centre, 1 / sigma),
        ),
        Mistake(
            "the 2 squared too",
            "Your bump is too wide by a factor of √2: you divided by (2σ)², but only σ is squared.",
            lambda x, centre, sigma: _bump(x, centre, sigma * ROOT_2),
        ),
        Mistake(
            "summed before squaring",
            "You added the differences and then squared, so they can cancel. Square first.",
            lambda x, centre, sigma: gaussian(np.sum(x - centre) ** 2, sigma),
        ),
        Mistake(
            "coordinates not summed",
            "You made a bump for each coordinate. Add the squared differences into one squared "
            "distance before you take the exponential.",
            lambda x, centre, sigma: gaussian((x - centre) ** 2, sigma),
        ),
        Mistake(
            "axis=1 on a vector",
            "The lesson's `bump` takes a table of samples. Here x is one flat vector, which "
            "has no axis 1: sum all of it.",
            lambda x, centre, sigma: np.sum((x - centre) ** 2, axis=1),
        ),
    ],
    hints=[
        "Start with the squared distance between the two vectors. It is a single number.",
        "`np.sum((x - centre) ** 2)` is the squared distance, with no square root to take.",
        r"Divide it by $2\sigma^2$, in brackets, change the sign, and apply `np.exp`.",
    ],
)

# Φ is tall, except in the second case, where it is square.
_NETWORKS: list[dict[str, Any]] = [
    {"X": [[-1], [0], [2], [3]], "centres": [[0], [2.5]], "sigma": 0.8},
    {"X": [[0, 1], [2, 0], [3, 2]], "centres": [[0, 0], [3, 1]], "sigma": 1.5},
    {
        "X": [[0, 1, 2], [1, -1, 0], [2, 2, 1], [-2, 0, 1], [0.5, 3, -1], [1, 0, 4]],
        "centres": [[0, 0, 1], [2, 3, 0], [1, -1, 3]],
        "sigma": 2.0,
    },
]
_TARGETS = [[2, 4, -1, 1], [1, 4, 2], [5, 2, -1, 4, 0.5, 3]]

DESIGN = FunctionExercise(
    name="rbf-design",
    reference=design_matrix,
    probes=[*_NETWORKS, {"X": [[1, 0], [0, 2]], "centres": [[0.5, 1], [2, 2]], "sigma": 0.7}],
    mistakes=[
        Mistake(
            "transposed",
            "Your matrix is transposed. Φ has a row for each sample and a column for each centre.",
            lambda *given: design_matrix(*given).T,
            lambda X, centres, sigma: design_matrix(centres, X, sigma),
            lambda *given: design_matrix(*given)[:, 1:].T,
        ),
        Mistake(
            "bias column missing",
            "The heights are right, but the column of ones is missing, so there can be no bias.",
            lambda *given: design_matrix(*given)[:, 1:],
        ),
        Mistake(
            "ones last",
            "Your ones are in the last column. In this course the bias comes first: w̃ = (b, w).",
            lambda *given: np.roll(design_matrix(*given), -1, axis=1),
        ),
        Mistake(
            "zeros for ones",
            "Your first column is zeros. The bias is a weight on an input that is always 1.",
            lambda *given: np.insert(design_matrix(*given)[:, 1:], 0, 0, axis=1),
        ),
        Mistake(
            "the 2 missing from 2σ²",
            "The layout is right, but your Gaussian lacks the 2 in 2σ². Mend exercise 1 first.",
            lambda X, centres, sigma: design_matrix(X, centres, sigma / ROOT_2),
        ),
    ],
    hints=[
        "Build one row first: for a single sample `x`, a 1 and then its height on each bump.",
        "That row is `[1] + [gaussian(x, centre, sigma) for centre in centres]`.",
        "Make such a row `for x in X`, and turn the list of rows into an array.",
    ],
)


def _fit(X: Array, t: Array, centres: Array, sigma: float) -> tuple[Array, Array]:
    return least_squares(design_matrix(X, centres, sigma), t)


def _fit_by(method: Callable[[Array, Array], tuple[Any, Any]]) -> Callable[..., tuple[Any, Any]]:
    """A fit that applies `method(Φ, t)` to the right design matrix."""
    return lambda X, t, centres, sigma: method(design_matrix(X, centres, sigma), t)


def _split(w_tilde: Array) -> tuple[Array, Array]:
    return w_tilde[1:], w_tilde[0]


def _solve(Phi: Array, t: Array) -> Array:
    return np.linalg.lstsq(Phi, t)[0]


FIT = FunctionExercise(
    name="rbf-fit",
    reference=_fit,
    probes=[{"X": net["X"], "t": t} | net for net, t in zip(_NETWORKS, _TARGETS, strict=True)],
    mistakes=[
        Mistake(
            "bias dropped",
            "You fitted the bumps alone. The bias is fitted with them, as the weight of the column "
            "of ones.",
            _fit_by(lambda Phi, t: (_solve(Phi[:, 1:], t), 0)),
            _fit_by(lambda Phi, t: (_solve(Phi[:, 1:], t - t.mean()), t.mean())),
        ),
        Mistake(
            "bias fitted but not returned",
            "Your weights are right, but you returned 0 in place of the bias that you fitted.",
            lambda *given: (_fit(*given)[0], 0),
        ),
        Mistake(
            "solve on a non-square matrix",
            "`solve` and `inv` need as many equations as unknowns. With more samples there is "
            "usually no exact answer: ask for the least-squares one.",
            _fit_by(lambda Phi, t: _split(np.linalg.solve(Phi, t))),
            _fit_by(lambda Phi, t: (np.linalg.solve(Phi[:, 1:], t), 0)),
        ),
        Mistake(
            "bias read from the wrong end",
            "The numbers are right, but split in the wrong place. The bias belongs to the column "
            "of ones, so it is at the same end of the solution as that column.",
            _fit_by(lambda Phi, t: (_solve(Phi, t)[:-1], _solve(Phi, t)[-1])),
            _fit_by(lambda Phi, t: _split(np.roll(_solve(Phi, t), -1))),
        ),
        Mistake(
            "bias and weights swapped",
            "You returned (bias, weights). The weights come first.",
            lambda *given: _fit(*given)[::-1],
        ),
        Mistake(
            "the 2 missing from 2σ²",
            "The fitting is right, but your Gaussian lacks the 2 in 2σ². Mend exercise 1 first.",
            lambda X, t, centres, sigma: _fit(X, t, centres, sigma / ROOT_2),
        ),
        Mistake(
            "lstsq not unpacked",
            "`lstsq` returns four things, and only the first is the solution: add [0] after "
            "the call.",
            _fit_by(lambda Phi, t: (np.linalg.lstsq(Phi, t)[1:], _solve(Phi, t))),
        ),
        Mistake(
            "bias left among the weights",
            "You have solved for w̃ = (b, w). Now split it: the weights without the bias, "
            "then the bias.",
            lambda X, t, centres, sigma: _solve(design_matrix(X, centres, sigma), t),
            _fit_by(lambda Phi, t: (_solve(Phi, t), _solve(Phi, t)[0])),
        ),
    ],
    hints=[
        r"Use your `design`. You want the $\tilde w$ that brings $\Phi\tilde w$ closest to $t$.",
        "`np.linalg.lstsq(Phi, t)` returns four things, and the first is that vector.",
        r"$\tilde w = (b, w_1, \dots, w_m)$: entry 0 is the bias, and the rest are the weights.",
    ],
)

CORNERS, XOR = xor()
OPPOSITE = CORNERS[[0, 3]]


def _outputs(centres: Array, sigma: float, weights: Array, bias: float) -> Array:
    return design_matrix(CORNERS, centres, sigma) @ np.append(bias, weights)


def _solves(y: Array, t: Array) -> bool:
    return bool(np.all(np.where(t == 1, y > 0.5, y < 0.5)))


def _xor_fault(centres: Array, sigma: float, weights: Array, bias: float) -> str | None:
    if len(centres) > 3:
        return f"You used {len(centres)} centres. Four can memorise four points: use at most three."
    if sigma <= 0:
        return f"σ is a width, so it must be above 0; yours is {show(sigma)}."
    y = _outputs(centres, sigma, weights, bias)
    if _solves(y, XOR):
        return None
    outputs = ", ".join(f"{it:.2f}" for it in y)
    return (
        f"On (0,0), (0,1), (1,0) and (1,1) your network gives {outputs}. "
        "The middle two must be above 0.5, and the others below."
    )


def _acts_like(fit: Callable[[Array, float], tuple[Array, Any]]) -> Callable[..., bool]:
    """Whether a network's outputs are, to rounding, those of `fit(centres, sigma)`."""

    def matches(centres: Array, sigma: float, weights: Array, bias: float) -> bool:
        if len(centres) > 3 or sigma <= 0:
            return False
        y = _outputs(centres, sigma, *fit(centres, sigma))
        return bool(np.allclose(_outputs(centres, sigma, weights, bias), y, atol=0.015))

    return matches


def _on_adjacent_corners(centres: Array, *_: Any) -> bool:
    on_corners = len(centres) == 2 and np.isin(centres, (0, 1)).all()
    return bool(on_corners and np.abs(centres[0] - centres[1]).sum() == 1)


RBF_XOR = ValueExercise(
    name="rbf-xor",
    parts={"centres": ("m", 2), "sigma": (), "weights": ("m",), "bias": ()},
    fault=_xor_fault,
    mistakes=[
        Mistake(
            "adjacent centres",
            "Your centres are on adjacent corners, and no weights can mend that. Choose two "
            "corners of the same class.",
            (CORNERS[:2], 1, *_fit(CORNERS, XOR, CORNERS[:2], 1)),
            (CORNERS[[1, 3]], 0.5, [2, -1], 0.3),
            matches=_on_adjacent_corners,
        ),
        Mistake(
            "one centre",
            "One bump can only mark the inside or outside of a circle, and no circle holds just "
            "two opposite corners.",
            ([[0.5, 0.5]], 1, [1], 0),
            matches=lambda centres, *_: len(centres) == 1,
        ),
        Mistake(
            "no bias",
            "These are the best weights for a network without a bias. Fit one along with them.",
            (OPPOSITE, 1, [0.363, 0.363], 0),
            matches=_acts_like(
                lambda mu, s: (_solve(design_matrix(CORNERS, mu, s)[:, 1:], XOR), 0)
            ),
        ),
        Mistake(
            "bias fitted but left out",
            "Your weights are right, but the bias that was fitted with them is missing.",
            (OPPOSITE, 1, [-6.459, -6.459], 0),
            matches=_acts_like(lambda mu, s: (_fit(CORNERS, XOR, mu, s)[0], 0)),
        ),
        Mistake(
            "weights fitted without the 2",
            "These weights were fitted for exp(−r²/σ²): your Gaussian lacks the 2 in 2σ².",
            (OPPOSITE, 1, [-2.503, -2.503], 2.841),
            matches=_acts_like(lambda mu, s: _fit(CORNERS, XOR, mu, s / ROOT_2)),
        ),
        Mistake(
            "XNOR",
            "Every corner is on the wrong side: you built XNOR. The target is 1 where the inputs "
            "differ.",
            (OPPOSITE, 1, [6.459, 6.459], -7.835),
            matches=lambda mu, s, *rest: (
                len(mu) < 4 and s > 0 and _solves(_outputs(mu, s, *rest), 1 - XOR)
            ),
        ),
    ],
    hints=[
        "Two centres are enough. Which pair of corners made the classes separable in the lesson?",
        "Take two opposite corners, and a σ near 1. The weights need no guessing.",
        "Your own `fit(X, t, centres, sigma)` returns the weights and the bias.",
    ],
)

EXERCISES = [GAUSSIAN, DESIGN, FIT, RBF_XOR]
