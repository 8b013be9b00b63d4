"""`hint` and `solution`, for a student who is stuck."""

from collections import Counter

from IPython.display import Markdown, display

from mlsteps.exercises import answers
from mlsteps.exercises.catalogue import find
from mlsteps.resources import COURSE

_asked: Counter[str] = Counter()


def hint(name: str) -> None:
    """Show an exercise's first hint. Each further call shows one more."""
    hints = find(name)[1].hints
    _asked[name] += 1
    shown = hints[: _asked[name]]
    parts = [f"**Hint {n} of {len(hints)}.** {text}" for n, text in enumerate(shown, start=1)]
    if len(shown) < len(hints):
        parts.append("*Run this cell again for the next hint.*")
    else:
        parts.append(f'*Still stuck? `solution("{name}")` shows the worked answer.*')
    _say(parts)


def solution(name: str) -> None:
    """Show an exercise's worked answer."""
    import nbformat  # slow to import, and every exercise notebook imports this module

    lesson, _ = find(name)
    parts: list[str] = []
    for cell in nbformat.read(COURSE / "solutions" / f"{lesson}.ipynb", as_version=4).cells:
        if name in answers.checked_in(cell):
            break
        if answers.checked_in(cell):
            parts.clear()  # those belonged to the exercise before
        elif cell.cell_type == "markdown" and answers.is_explanation(cell):
            parts.append(cell.source)
        elif answers.is_explanation(cell) or answers.unmarked(cell.source) != cell.source:
            parts.append(f"```python\n{answers.unmarked(cell.source)}\n```")
    _say(parts)


def _say(paragraphs: list[str]) -> None:
    """Typeset in a notebook, and plain anywhere else."""
    text = "\n\n".join(paragraphs)
    display(_Text(text))


class _Text(Markdown):
    def __repr__(self) -> str:
        return str(self.data)
