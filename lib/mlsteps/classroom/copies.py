"""Keep a student's folder up to date, without ever overwriting their work.

Each copy records in its own metadata how it was issued, so the folder needs no other state.
"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from mlsteps.classroom import notebooks

FORMAT = 1  # of the record


def update_folder(course: Path, folder: Path) -> Iterator[str]:
    """Copy the lessons and exercises into `folder`. Yield a line about each thing done."""
    if folder.resolve().is_relative_to(course.resolve()):
        raise ValueError(f"{folder} is inside the course's own files. Choose another folder.")
    fresh = 0
    for part in ("lessons", "exercises"):
        for source in sorted((course / part).glob("*.ipynb")):
            target, issue = folder / part / source.name, _issue(source)
            if not target.exists():
                notebooks.write(target, notebooks.text_of(issue))
                fresh += 1
            elif news := _update(target, issue):
                yield f"{part}/{source.name}: {news}"
    if fresh:
        yield f"Copied {fresh} new notebook{'s' * (fresh > 1)} into {folder}"


def _issue(source: Path) -> NotebookNode:
    """A student's copy. It is unpaired: jupytext settles a conflict by dropping the older side."""
    notebook = notebooks.read(source)
    notebook.metadata.pop("jupytext", None)
    record = {"format": FORMAT, "cells": notebooks.fingerprint(notebook)}
    notebook.metadata["mlsteps_copy"] = record | {"edition": notebooks.digest(notebook)}
    return notebook


def _update(target: Path, issue: NotebookNode) -> str | None:
    """Put the new issue in the first of NAME, NAME.new, NAME.new2, … that holds nobody's work."""
    latest = issue.metadata.mlsteps_copy
    for n in count():
        path = target.with_suffix(f".new{n if n > 1 else ''}.ipynb") if n else target
        record, untouched = _examine(path)
        if record.get("edition") == latest["edition"]:
            return None
        if untouched:
            break
        if record.get("cells") == latest["cells"]:
            return None  # only stored outputs are new, and they are not worth a second copy
    notebooks.write(path, notebooks.text_of(issue))
    if path == target:
        return "updated to the new version."
    return f"kept, with your changes. The new version is beside it, as {path.name}."


def _examine(path: Path) -> tuple[dict[str, str], bool]:
    """A file's record, and whether it may be written over."""
    if not path.exists():
        return {}, True
    try:
        notebook = notebooks.read(path)
        record = dict(notebook.metadata.get("mlsteps_copy", {}))
    except (OSError, ValueError, TypeError):
        return {}, False  # what cannot be read may still be somebody's work
    return record, record.get("cells") == notebooks.fingerprint(notebook)
