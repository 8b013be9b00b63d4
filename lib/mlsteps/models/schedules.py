"""Cooling schedules. Each gives the learning rate η for step k = 0, 1, 2, …"""

from collections.abc import Callable

from mlsteps.models.inputs import count, positive

Schedule = Callable[[int], float]


def constant(eta: float) -> Schedule:
    """η at every step."""
    eta = positive(eta, "eta")
    return lambda k: eta


def inverse_time(eta: float, tau: float = 1) -> Schedule:
    """η / (1 + k/τ): half after τ steps, then falling like 1/k. The rates have no finite sum."""
    eta, tau = positive(eta, "eta"), positive(tau, "tau")
    return lambda k: eta / (1 + k / tau)


def halving(eta: float, every: int = 1) -> Schedule:
    """η, halved after every few steps. All the rates together add up to only 2·η·every."""
    eta, every = positive(eta, "eta"), count(every, "every")
    return lambda k: eta * 0.5 ** (k // every)
