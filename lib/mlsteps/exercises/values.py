"""Exercises answered with numbers or arrays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlsteps.exercises.compare import form_of, numbers_in, shaped_like, show
from mlsteps.exercises.exercise import Exercise
from mlsteps.exercises.verdicts import KnownMistake, NotAttempted, Wrong, WrongForm

Shape = tuple[int | str, ...]  # a letter stands for any length, the same wherever it appears


@dataclass(frozen=True, kw_only=True)
class ValueExercise(Exercise):
    parts: Mapping[str, Shape]  # what `check` is given, in order
    fault: Callable[..., str | None]  # what is wrong with well-formed values, if anything

    def judge(self, *answer: Any) -> None:
        values = self._well_formed(answer)
        with np.errstate(all="ignore"):
            if (fault := self.fault(*values)) is None:
                return
            for mistake in self.mistakes:
                if mistake.matches and mistake.matches(*values):
                    raise KnownMistake(self.name, f"{fault} {mistake.advice}")
        raise Wrong(self.name, fault)

    def _well_formed(self, answer: tuple[Any, ...]) -> list[Any]:
        if len(answer) != len(self.parts):
            raise WrongForm(self.name, f"After the name, pass {', '.join(self.parts)}.")
        given = dict(zip(self.parts, answer, strict=True))
        if blanks := [name for name, value in given.items() if _blank(value)]:
            raise NotAttempted(self.name, f"Replace the `...` in {', '.join(blanks)}.")
        lengths: dict[int | str, int] = {}
        return [self._shaped(name, value, lengths) for name, value in given.items()]

    def _shaped(self, name: str, value: Any, lengths: dict[int | str, int]) -> Any:
        array, shape = numbers_in(value), self.parts[name]
        sizes = str(tuple(lengths.get(letter, letter) for letter in shape)).replace("'", "")
        if array is not None and array.size and array.ndim >= len(shape):
            for letter, length in zip(shape, array.shape, strict=False):
                lengths.setdefault(letter, length if isinstance(letter, str) else letter)
            shaped = shaped_like(array, np.empty([lengths[letter] for letter in shape]))
            if shaped is not None and not np.isfinite(shaped).all():
                raise Wrong(self.name, f"{name} is {show(shaped)}, but must be finite.")
            if shaped is not None:
                return shaped[()]
        wanted = f"an array of shape {sizes}" if shape else "a number"
        got = form_of(value if array is None else array)
        raise WrongForm(self.name, f"{name} should be {wanted}, but it is {got}.")


def _blank(value: Any) -> bool:
    if isinstance(value, np.ndarray) and value.dtype == object:
        value = value.tolist()
    return value is ... or (isinstance(value, list | tuple) and any(map(_blank, value)))
