"""Sliders, choices and switches: the keyword arguments of `explore`."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets

GREEK = {"alpha", "beta", "gamma", "delta", "epsilon", "eta", "theta", "kappa", "mu", "xi", "rho"}
GREEK |= {"sigma", "tau", "phi"}


@dataclass(frozen=True)
class Control:
    """The recipe for one widget. Each figure makes its own widget from it."""

    kind: type[ipywidgets.Widget]
    settings: Mapping[str, Any]
    label: str | None = None
    read: Callable[[Any], Any] = lambda value: value  # from the widget's value to draw's argument

    def make(self, name: str) -> ipywidgets.Widget:
        """The widget for the argument of `draw` called `name`."""
        return self.kind(description=self.label or label_for(name), **self.settings)


def label_for(name: str) -> str:
    """`sigma` is shown as σ, and `batch_size` as "batch size"."""
    if name in GREEK:
        return unicodedata.lookup(f"GREEK SMALL LETTER {name.upper()}")
    return "λ" if name == "lam" else name.replace("_", " ")


def slider(
    low: float,
    high: float,
    value: float | None = None,
    step: float | None = None,
    label: str | None = None,
) -> Control:
    """A number from `low` to `high` that opens at `value`, by default in 20 to 200 round steps."""
    settings = _range(low, high, value)
    if step is None:
        step = 10.0 ** math.floor(math.log10((high - low) / 20))
    if not 0 < step <= high - low:
        raise ValueError(f"A slider's step must be above 0 and fit its range; got {step}.")
    settings |= {"step": step, "readout_format": ".6"}
    return Control(ipywidgets.FloatSlider, settings, label, _tidy)


def log_slider(
    low: float, high: float, value: float | None = None, label: str | None = None
) -> Control:
    """A positive number on a logarithmic scale: each step multiplies it by the same factor."""
    value = _range(low, high, value)["value"]
    if low <= 0:
        raise ValueError(f"A logarithmic slider must start above 0; got {low}.")
    bottom, top, opening = math.log10(low), math.log10(high), math.log10(value / low)
    # About a hundred steps, sized so that the handle can return to exactly where it opened.
    step = (top - bottom) / 100
    if opening >= step:
        step = opening / round(opening / step)
    settings = {"min": bottom, "max": top, "step": step, "value": value, "readout_format": ".3"}
    return Control(ipywidgets.FloatLogSlider, settings, label, _tidy)


def int_slider(
    low: int, high: int, value: int | None = None, step: int = 1, label: str | None = None
) -> Control:
    """A whole number from `low` to `high`."""
    settings = _range(low, high, value) | {"step": step}
    if step < 1 or any(number != int(number) for number in settings.values()):
        raise ValueError("An int_slider takes whole numbers, and a step of 1 or more.")
    return Control(ipywidgets.IntSlider, settings, label)


def choice(
    options: Iterable[Any] | Mapping[str, Any], value: Any = None, label: str | None = None
) -> Control:
    """A row of buttons. Given a dictionary, it shows the keys, and `draw` gets the values."""
    named = dict(options) if isinstance(options, Mapping) else {it: it for it in options}
    if not named:
        raise ValueError("A choice needs at least one option.")
    if value is not None and value not in named:
        raise ValueError(f"A choice cannot open at {value!r}: its options are {list(named)}.")
    buttons = [(str(key).replace("_", " "), key) for key in named]
    settings = {"options": buttons, "value": next(iter(named)) if value is None else value}
    return Control(ipywidgets.ToggleButtons, settings, label, named.__getitem__)


def switch(value: bool = False, label: str | None = None) -> Control:
    """True or False."""
    return Control(ipywidgets.Checkbox, {"value": bool(value), "indent": False}, label)


def _range(low: float, high: float, value: float | None) -> dict[str, Any]:
    if not -math.inf < low < high < math.inf:
        raise ValueError(f"A slider needs finite ends with low < high; got {low} and {high}.")
    if value is not None and not low <= value <= high:
        raise ValueError(f"A slider from {low} to {high} cannot open at {value}.")
    return {"min": low, "max": high, "value": low if value is None else value}


def _tidy(value: float) -> float:
    """A slider that shows 0.3 should not pass on 0.30000000000000004."""
    return float(f"{value:.12g}")
