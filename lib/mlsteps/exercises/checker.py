"""`check`, the last cell of every exercise."""

from typing import Any

from mlsteps.exercises.catalogue import find


def check(name: str, *answer: Any) -> None:
    """Say that the answer is right, or raise an AssertionError that explains why it is not."""
    _, exercise = find(name)
    exercise.judge(*answer)
    print(passed(name))


def passed(name: str) -> str:
    """What `check` prints for a right answer."""
    return f"✓ {name}: right."
