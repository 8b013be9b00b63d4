"""Real measurements. `datasets/README.md` gives each one's origin and licence."""

import numpy as np

from mlsteps.models.inputs import Array, Labels
from mlsteps.resources import DATASETS


def engel() -> tuple[Array, Array]:
    """235 Belgian households in 1857. X (235, 1): yearly income. t: francs spent on food."""
    X, t = _read("engel.csv")
    return X, t.astype(float)


def iris() -> tuple[Array, Labels]:
    """150 irises. X (150, 4): sepal length and width, petal length and width in cm. t: species."""
    return _read("iris.csv")


def _read(name: str) -> tuple[Array, Labels]:
    """Read a table whose last column is the target."""
    table = np.loadtxt(DATASETS / name, dtype=str, delimiter=",", skiprows=1, encoding="utf-8")
    return table[:, :-1].astype(float), table[:, -1]
