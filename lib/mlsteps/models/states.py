"""An iterative algorithm is a generator of states: `fit` keeps the last, a stepper keeps all."""

from collections import deque
from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

State = TypeVar("State")


def frozen(values: ArrayLike) -> Any:
    """A read-only copy, so that no later step can rewrite a state that was already yielded.

    A single number comes back as a number.
    """
    copy = np.array(values)
    copy.flags.writeable = False
    return copy[()]


def last(states: Iterable[State]) -> State:
    """Run an algorithm to its end."""
    return deque(states, maxlen=1)[0]
