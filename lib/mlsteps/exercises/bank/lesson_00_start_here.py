"""Warm-up: shapes and the chain rule."""

import numpy as np

from mlsteps.exercises.exercise import Mistake
from mlsteps.exercises.functions import FunctionExercise
from mlsteps.models.measures import mean_squared_error

CENTRE = FunctionExercise(
    name="centre-features",
    reference=lambda X: X - X.mean(axis=0),
    probes=[
        {"X": [[1, 10], [2, 40], [6, 70]]},
        {"X": [[1, 5], [4, -3]]},
        {"X": [[0.5, 2, -7], [3, 11, 1.5]]},
    ],
    mistakes=[
        Mistake(
            "one mean for the whole table",
            "You subtracted a single mean, that of the whole table. Each column needs its own: "
            "give `mean` an axis.",
            lambda X: X - X.mean(),
        ),
        Mistake(
            "means of the rows",
            "You averaged along each row, which mixes different features. The axis that you name "
            "is the one that disappears, and here the samples should.",
            lambda X: X - X.mean(axis=1),
            lambda X: X - X.mean(axis=1, keepdims=True),
        ),
        Mistake(
            "the means returned",
            "Those are the right means. Now subtract them from every row of X.",
            lambda X: X.mean(axis=0),
        ),
        Mistake(
            "subtracted the wrong way round",
            "Every sign is flipped. Subtract the means from X, not X from the means.",
            lambda X: X.mean(axis=0) - X,
        ),
        Mistake(
            "also divided by the spread",
            "You also divided by the standard deviation. Centring only subtracts.",
            lambda X: (X - X.mean(axis=0)) / X.std(axis=0),
        ),
    ],
    hints=[
        "A feature is a column. How many means does a table of shape `(N, d)` need?",
        "You need `d` means, so the axis of length `N` must disappear. That is axis 0.",
        "`X.mean(axis=0)` has shape `(d,)`, and broadcasts against every row of `X`.",
    ],
)

LOSS = FunctionExercise(
    name="mean-loss",
    reference=lambda y, t: mean_squared_error(t, y) / 2,
    probes=[
        {"y": [2, 2, 1], "t": [1, 2, 4]},
        {"y": [[1], [2], [4]], "t": [1, 2, 4]},
        {"y": [0.5, -1, 3, 2.5], "t": [[1], [1.5], [0], [2]]},
        {"y": [[0.5], [-2]], "t": [[3], [1]]},
    ],
    mistakes=[
        Mistake(
            "column broadcast against a flat array",
            "A column minus a flat array is a square table of every y against every t. "
            "Flatten both before you subtract.",
            lambda y, t: np.mean((y - t) ** 2) / 2,
        ),
        Mistake(
            "only one array flattened",
            "You flattened one of the two arrays, but either may arrive as a column.",
            lambda y, t: np.mean((y.ravel() - t) ** 2) / 2,
            lambda y, t: np.mean((y - t.ravel()) ** 2) / 2,
        ),
        Mistake(
            "half missing",
            "You have the mean squared error, which is twice the loss: the ½ is missing.",
            lambda y, t: mean_squared_error(t, y),
            lambda y, t: np.mean((y - t) ** 2),
        ),
        Mistake(
            "sum for mean",
            "You added up the samples' losses. Take their mean, so that E does not grow with N.",
            lambda y, t: np.sum((y.ravel() - t.ravel()) ** 2) / 2,
            lambda y, t: np.sum((y - t) ** 2) / 2,
        ),
        Mistake(
            "squared after averaging",
            "You averaged the errors and then squared, so they can cancel. Square each one first.",
            lambda y, t: np.mean(y.ravel() - t.ravel()) ** 2 / 2,
        ),
        Mistake(
            "no mean",
            "Those are the samples' own losses. E is one number: their mean.",
            lambda y, t: (y.ravel() - t.ravel()) ** 2 / 2,
        ),
        Mistake(
            "^ for a power",
            "In Python a power is written `**`; `^` means something else.",
            lambda y, t: y ^ 2,
        ),
    ],
    hints=[
        "Try your function on `y = np.array([[1], [2], [4]])` and `t = np.array([1, 2, 4])`. "
        "It should give 0. What shape has `y - t`?",
        "`.ravel()` turns a column into a flat array, and leaves a flat array as it is.",
        "Flatten both, subtract, square, take the mean, and halve it.",
    ],
)


def _slope(w: float, b: float, x: float, t: float) -> float:
    y = np.tanh(w * x + b)
    return (y - t) * (1 - y**2) * x


CHAIN_RULE = FunctionExercise(
    name="chain-rule",
    reference=_slope,
    probes=[
        {"w": 0.5, "b": -0.25, "x": 2.0, "t": 0.1},
        {"w": -0.7, "b": 0.4, "x": 1.5, "t": 0.8},
        {"w": 0.3, "b": 0.9, "x": -0.6, "t": -0.5},
    ],
    mistakes=[
        Mistake(
            "last link missing",
            "You stopped at ∂E/∂z. One link is left: how much does z move when w does?",
            lambda w, b, x, t: _slope(w, b, x, t) / x,
        ),
        Mistake(
            "w for x in the last link",
            "Your last factor is w, which is ∂z/∂x. You need ∂z/∂w.",
            lambda w, b, x, t: _slope(w, b, x, t) / x * w,
        ),
        Mistake(
            "middle link missing",
            "You skipped the middle link, ∂y/∂z: tanh has a slope of its own.",
            lambda w, b, x, t: (np.tanh(w * x + b) - t) * x,
        ),
        Mistake(
            "z for y in the slope of tanh",
            "You used 1 − z² for the slope of tanh. It is 1 − y², where y = tanh z.",
            lambda w, b, x, t: (np.tanh(w * x + b) - t) * (1 - (w * x + b) ** 2) * x,
        ),
        Mistake(
            "sign reversed",
            "The size is right and the sign is not. The derivative of ½(y − t)² is y − t.",
            lambda w, b, x, t: -_slope(w, b, x, t),
        ),
        Mistake(
            "loss's link missing",
            "That is ∂y/∂w. One more link leads from y to E.",
            lambda w, b, x, t: (1 - np.tanh(w * x + b) ** 2) * x,
        ),
        Mistake(
            "doubled",
            "Your slope is twice too large: the ½ in the loss cancels the 2 from the square.",
            lambda w, b, x, t: 2 * _slope(w, b, x, t),
        ),
        Mistake(
            "tanh applied twice",
            "You used 1 − tanh² y, but y is tanh z already. The slope is 1 − y².",
            lambda w, b, x, t: (
                (np.tanh(w * x + b) - t) * (1 - np.tanh(np.tanh(w * x + b)) ** 2) * x
            ),
        ),
        Mistake(
            "the lesson's middle link",
            "2z is the slope of z², from the lesson. Here y = tanh z, which has another slope.",
            lambda w, b, x, t: (np.tanh(w * x + b) - t) * 2 * (w * x + b) * x,
        ),
    ],
    hints=[
        r"Write down the chain $w \to z \to y \to E$. Each arrow gives one factor.",
        r"Work out $z$ and $y$ first. The factors are $\partial E/\partial y$, "
        r"$\partial y/\partial z$ and $\partial z/\partial w$.",
        r"They are $y - t$, then $1 - y^2$, then the number that multiplies $w$ in $z$.",
    ],
)

EXERCISES = [CENTRE, LOSS, CHAIN_RULE]
