"""What every exercise has: a name, hints, and the mistakes that it can recognise."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


class Mistake:
    """A wrong answer that students often give, and what to tell them.

    Each example is a whole answer: a function, or a tuple of values. An answer makes this mistake
    when it behaves like one of the examples or, for values, when `matches(*values)` says so.
    """

    def __init__(
        self, label: str, advice: str, *examples: Any, matches: Callable[..., bool] | None = None
    ) -> None:
        self.label, self.advice, self.examples, self.matches = label, advice, examples, matches


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    name: str
    hints: Sequence[str]  # up to three, in Markdown, each giving away more
    mistakes: Sequence[Mistake]

    @abstractmethod
    def judge(self, *answer: Any) -> None:
        """Raise a `CheckFailed` unless the answer is right."""
