"""Find the exercises. Those of lesson `14_rbf_networks` are in `bank/lesson_14_rbf_networks.py`."""

import pkgutil
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from mlsteps.exercises import bank
from mlsteps.exercises.exercise import Exercise


@cache
def by_lesson() -> dict[str, list[Exercise]]:
    """Each lesson's exercises, in order."""
    modules = sorted(module.name for module in pkgutil.iter_modules(bank.__path__))
    return {
        name.removeprefix("lesson_"): import_module(f"{bank.__name__}.{name}").EXERCISES
        for name in modules
    }


def find(name: str) -> tuple[str, Exercise]:
    """The exercise with this name, after the name of its lesson."""
    known = {it.name: (lesson, it) for lesson, exercises in by_lesson().items() for it in exercises}
    if not isinstance(name, str):
        raise TypeError('The name of the exercise comes first, in quotes, such as "rbf-xor".')
    if name not in known:
        (closest,) = get_close_matches(name, known, n=1, cutoff=0)
        raise ValueError(f'There is no exercise "{name}". Did you mean "{closest}"?')
    return known[name]
