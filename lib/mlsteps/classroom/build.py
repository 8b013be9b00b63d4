"""`mlsteps build`: bring each .ipynb into line with its .py, and cut the exercise notebooks."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path

import jupytext
from nbformat import NotebookNode

from mlsteps.classroom import notebooks
from mlsteps.classroom.running import run
from mlsteps.exercises import answers


def build(course: Path, names: Sequence[str] = (), force: bool = False, check: bool = False) -> int:
    """Write what is out of date. With `check`, only name it, and return 1 if there is any."""
    stale = 0
    for source in _sources(course, names):
        for path, text in _products(source, force, may_run=not check):
            if not path.exists() or path.read_text(encoding="utf-8") != text:
                stale += 1
                print("out of date:" if check else "wrote", path.relative_to(course.parent))
                if not check:
                    notebooks.write(path, text)
    if not stale:
        print("The notebooks are up to date.")
    return int(check and stale > 0)


def _sources(course: Path, names: Sequence[str]) -> list[Path]:
    homes = {"lessons": "lessons", "solutions": "solutions", "exercises": "solutions"}
    for part, home in homes.items():
        for path in (course / part).glob("*.ipynb"):
            if not (course / home / f"{path.stem}.py").exists():
                raise ValueError(f"{path} has no source, {home}/{path.stem}.py.")
    sources = sorted([*course.glob("lessons/*.py"), *course.glob("solutions/*.py")])
    for name in names:
        if not any(source.stem.startswith(name) for source in sources):
            raise ValueError(f"no lesson's name starts with {name!r}.")
    return [source for source in sources if not names or source.stem.startswith(tuple(names))]


def _products(source: Path, force: bool, may_run: bool) -> Iterator[tuple[Path, str]]:
    """Each file that follows from this source, with the text that it should have."""
    pair = source.with_suffix(".ipynb")
    notebook = jupytext.read(source)
    stored = notebooks.read(pair) if pair.exists() else NotebookNode(cells=[], metadata={})
    built = stored.metadata.get("mlsteps_build", {})

    # The .py is the source, but an edit made only in the .ipynb must not be lost.
    in_py, in_ipynb = notebooks.fingerprint(notebook), notebooks.fingerprint(stored)
    if stored.cells and in_ipynb not in (in_py, built.get("cells")):
        if in_py != built.get("cells"):
            raise ValueError(
                f"{source} and its .ipynb were both edited. Put all your changes in the .py, "
                "delete the .ipynb, and build again."
            )
        notebook.cells = stored.cells
    # JupyterLab refuses to open a pair unless the .py is spaced just as jupytext would write it.
    text = jupytext.writes(notebook, "py:percent")
    notebook = jupytext.reads(text, "py:percent")
    yield source, text

    _name_cells(notebook)
    if source.parent.name == "solutions":
        yield source.parent.with_name("exercises") / pair.name, _exercise(notebook, source)

    for cell, old in zip(_code(notebook), _code(stored), strict=False):
        cell.outputs, cell.execution_count = old.outputs, old.execution_count
    if force or _run_digest(notebook) != built.get("run"):
        if not may_run:
            yield pair, ""  # whatever it holds, its outputs are not those of this code
            return
        run(notebook, source)
    notebook.metadata["language_info"] = {"name": "python"}  # without this machine's version
    record = {"cells": notebooks.fingerprint(notebook), "run": _run_digest(notebook)}
    notebook.metadata["mlsteps_build"] = record
    yield pair, notebooks.text_of(notebook)


def _exercise(solution: NotebookNode, source: Path) -> str:
    """The solution with its answers cut out."""
    notebook = deepcopy(solution)
    notebook.metadata = NotebookNode(
        kernelspec=solution.metadata.kernelspec, mlsteps_exercises=source.stem
    )
    notebook.cells = [cell for cell in notebook.cells if not answers.is_explanation(cell)]
    has_blank = False
    for cell in _code(notebook):
        answered = cell.source
        try:
            cell.source = answers.blanked(answered)
        except ValueError as error:
            raise ValueError(f"{source}: {error}") from None
        has_blank |= cell.source != answered
        if names := answers.checked_in(cell):
            if not has_blank:
                raise ValueError(
                    f"{source}: the answer to {names[0]} is not marked, so it would show."
                )
            has_blank = False
    return notebooks.text_of(notebook)


def _code(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _run_digest(notebook: NotebookNode) -> str:
    return notebooks.digest([[cell.source, cell.outputs] for cell in _code(notebook)])


def _name_cells(notebook: NotebookNode) -> None:
    """Replace jupytext's random cell ids by ones that follow from the contents."""
    taken = set()
    for cell in notebook.cells:
        cell.id = notebooks.digest(cell.source)
        while cell.id in taken:
            cell.id = notebooks.digest(cell.id)
        taken.add(cell.id)
