"""The course's look: large type, and the Okabe–Ito colours, which suit colour-blind readers."""

from typing import Any

from matplotlib.rcsetup import cycler

BLUE, ORANGE, GREEN, PINK = "#0072B2", "#D55E00", "#009E73", "#CC79A7"
AMBER, SKY, INK, GREY = "#E69F00", "#56B4E9", "#222222", "#8A8A8A"

# Class k has colour k and marker k throughout the course. They are "C0", "C1", … in a `draw`.
COLOURS = (BLUE, ORANGE, GREEN, PINK, AMBER, SKY, INK)
MARKERS = ("o", "^", "s", "D", "v", "P", "<", ">", "p", "h")

RC: dict[Any, Any] = {
    "font.size": 13,
    "axes.titlesize": 13,
    "axes.labelsize": 14,
    "xtick.labelsize": 12,
    "ytick.labelsize": 12,
    "legend.fontsize": 12,
    "axes.prop_cycle": cycler(color=COLOURS),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.facecolor": "white",
    "figure.facecolor": "white",
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "savefig.bbox": None,
    "lines.linewidth": 2.2,
    "lines.markersize": 7,
}
