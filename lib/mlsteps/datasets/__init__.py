"""Data for the lessons. Each function returns (X, t): samples in rows, and their targets."""

from mlsteps.datasets.bundled import engel, iris
from mlsteps.datasets.generated import moons, wave, xor

__all__ = ["engel", "iris", "moons", "wave", "xor"]
