"""Exercises answered with a function, which is tried on probes beside the library's own."""

import inspect
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlsteps.exercises.compare import agree, contrast, form_of, shaped_like, show
from mlsteps.exercises.exercise import Exercise
from mlsteps.exercises.verdicts import Crashed, KnownMistake, NotAttempted, Wrong, WrongForm
from mlsteps.tracebacks import describe

Probe = Mapping[str, Any]  # arguments in order; lists are passed as arrays of floats


def formula(text: str, function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A function to give as an argument in a probe. Messages call it `text`."""

    def named(argument: Any) -> Any:
        return function(argument)

    named.__name__ = text
    return named


class Trial:
    """One call of a function on one probe."""

    def __init__(self, function: Callable[..., Any], probe: Probe) -> None:
        given = {
            name: np.array(value, dtype=float) if isinstance(value, list) else deepcopy(value)
            for name, value in probe.items()
        }
        self.case = "With " + ", ".join(f"{name} = {show(value)}" for name, value in given.items())
        self.value: Any = None
        self.error: Exception | None = None
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                self.value = function(*given.values())
        except Exception as error:
            self.error = error
        arrays = {name: it.ravel() for name, it in given.items() if isinstance(it, np.ndarray)}
        self.altered = [name for name, it in arrays.items() if np.any(it != np.ravel(probe[name]))]

    def behaves_like(self, other: "Trial") -> bool:
        """The same value, or the same error."""
        if self.error or other.error:
            return repr(self.error) == repr(other.error)
        return agree(self.value, other.value)

    def against(self, right: "Trial") -> str:
        """What happened, and what should have."""
        if self.error:
            return f"{self.case}, your function raised\n{describe(self.error)}\n"
        if (value := shaped_like(self.value, right.value)) is None:
            got, wanted = form_of(self.value), form_of(right.value)
            return f"{self.case}, you returned {got}; expected {wanted}. "
        return f"{self.case}, {contrast(value, right.value)} "


@dataclass(frozen=True, kw_only=True)
class FunctionExercise(Exercise):
    reference: Callable[..., Any]
    probes: Sequence[Probe]  # smallest first: a message shows the first that fails

    def judge(self, *answer: Any) -> None:
        yours = self._try(self._function_in(answer))
        for trial in yours:
            if isinstance(trial.error, NotImplementedError):
                blank = traceback.extract_tb(trial.error.__traceback__)[-1].name
                raise NotAttempted(self.name, f"Write {blank}, run its cell, then check again.")
            if trial.value is ...:
                raise NotAttempted(self.name, "Your function still returns the blank, `...`.")
        pairs = zip(yours, self._try(self.reference), strict=True)
        failures = [(trial, right) for trial, right in pairs if not trial.behaves_like(right)]
        if failures:
            raise self._diagnose(yours, failures)
        if altered := [name for trial in yours for name in trial.altered]:
            raise Wrong(
                self.name,
                f"Your numbers are right, but your function overwrote the caller's {altered[0]}. "
                "On an array, `a -= b` changes the original; `a = a - b` makes a new one.",
            )

    def _try(self, function: Callable[..., Any]) -> list[Trial]:
        return [Trial(function, probe) for probe in self.probes]

    def _function_in(self, answer: tuple[Any, ...]) -> Callable[..., Any]:
        if any(part is ... for part in answer):
            raise NotAttempted(self.name, "Replace the `...` with your function.")
        wanted = f"one function of ({', '.join(self.probes[0])})"
        if len(answer) != 1 or not callable(answer[0]):
            raise WrongForm(self.name, f"Pass {wanted}: just its name, without calling it.")
        try:
            inspect.signature(answer[0]).bind(*self.probes[0])
        except TypeError as error:
            raise WrongForm(self.name, f"Pass {wanted}. Yours cannot take them: {error}.") from None
        except ValueError:
            pass  # some built-in functions have no signature; the probes will tell
        return answer[0]

    def _diagnose(self, yours: list[Trial], failures: list[tuple[Trial, Trial]]) -> AssertionError:
        trial, right = failures[0]
        for mistake in self.mistakes:
            if any(all(map(Trial.behaves_like, yours, self._try(it))) for it in mistake.examples):
                return KnownMistake(self.name, trial.against(right) + mistake.advice)
        for trial, right in failures:
            if trial.error:
                return Crashed(self.name, trial.against(right).strip())
        for trial, right in failures:
            if shaped_like(trial.value, right.value) is None:
                question = "Is a `return` missing?" if trial.value is None else ""
                return WrongForm(self.name, (trial.against(right) + question).strip())
        return Wrong(self.name, failures[0][0].against(failures[0][1]).strip())
