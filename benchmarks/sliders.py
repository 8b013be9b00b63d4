"""Time every slider in a real JupyterLab: python benchmarks/sliders.py [LESSON NUMBER ...]

A step is the time from an arrow key to the next picture. The yardstick, timed in the same run, is
the usual way to put a model on a slider: `interact`, pyplot and scikit-learn.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import Locator, Page

from lab import Lab, leave, run_all, running

YARDSTICK = """
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import FloatLogSlider, interact
from sklearn.datasets import make_moons
from sklearn.svm import SVC

X, t = make_moons(200, noise=0.25, random_state=0)
grid = np.stack(np.meshgrid(np.linspace(-1.7, 2.7, 120), np.linspace(-1.3, 1.7, 90)))

def surface(sigma):
    model = SVC(C=10, gamma=1 / (2 * sigma**2)).fit(X, t)
    scores = model.decision_function(grid.reshape(2, -1).T).reshape(90, 120)
    plt.figure(figsize=(8, 5))
    plt.contourf(*grid, scores, levels=9, cmap="RdBu")
    plt.contour(*grid, scores, levels=[-1, 0, 1], colors="black")
    plt.scatter(*X.T, c=t)
    plt.scatter(*model.support_vectors_.T, s=80, facecolors="none", edgecolors="black")
    plt.show()

interact(surface, sigma=FloatLogSlider(0.3, min=-1, max=0.5, step=0.01));
"""
STOPWATCH = """handle => {
  window.step = new Promise(done => handle.addEventListener("keydown", key => {
    const loaded = () => done(performance.now() - key.timeStamp);
    handle.closest(".jp-Cell").addEventListener("load", loaded, {capture: true, once: true});
    setTimeout(() => done(Infinity), 5000);
  }, {capture: true, once: true}));
}"""


def step_ms(page: Page, handle: Locator) -> float:
    """The median of six steps, to and fro from where the slider stands."""
    page.wait_for_timeout(1000)  # for the picture at rest
    keys = ["ArrowRight", "ArrowLeft"]
    if handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax"):
        keys.reverse()
    times = []
    for key in keys * 3:
        handle.evaluate(STOPWATCH)
        page.keyboard.press(key)
        times.append(page.evaluate("step"))
        page.wait_for_timeout(150)
    return median(times)


def measure(lab: Lab, notebook: str) -> tuple[float, list[float], list[float]]:
    """Seconds to run all cells; each slider's step where it opens; and at its slower end."""
    page = lab.open(notebook)
    seconds, openings, ends = run_all(page), [], []
    for handle in page.locator(".jp-OutputArea .noUi-handle").all():
        handle.evaluate("it => it.closest('.jp-OutputArea').scrollIntoView({block: 'center'})")
        handle.focus()
        openings.append(step_ms(page, handle))
        at_ends = []
        for key in ("End", "Home"):
            page.keyboard.press(key)
            at_ends.append(step_ms(page, handle))
        ends.append(max(at_ends))
    leave(page)
    return seconds, openings, ends


def main(numbers: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, running(Path(scratch)) as lab:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        yardstick = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(YARDSTICK)], metadata=kernel
        )
        nbformat.write(yardstick, lab.folder / "yardstick.ipynb")
        lessons = sorted(path.name for path in (lab.folder / "lessons").glob("*.ipynb"))
        chosen = [f"lessons/{it}" for it in lessons if it.startswith(tuple(numbers) or "")]
        print("| Notebook | Sliders | Median step, ms | Slowest, at any end, ms | Run All, s |")
        print("|---|--:|--:|--:|--:|")
        steps = []
        for notebook in ["yardstick.ipynb", *chosen]:
            seconds, openings, ends = measure(lab, notebook)
            steps += openings
            times = f"{median(openings):.0f} | {max(openings + ends):.0f} | {seconds:.1f}"
            print(f"| {Path(notebook).stem} | {len(openings)} | {times} |", flush=True)
        print(f"\nThe median slider is {steps[0] / median(steps[1:]):.1f} times quicker.")


if __name__ == "__main__":
    main(sys.argv[1:])
