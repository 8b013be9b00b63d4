import os
import subprocess
import sys

import nbformat
import pytest

from mlsteps.classroom import notebooks
from mlsteps.classroom.cli import main
from mlsteps.resources import COURSE

BLANK, SOLVED = (COURSE / part / "14_rbf_networks.ipynb" for part in ("exercises", "solutions"))


def python_m(*words, encoding="utf-8"):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    command = [sys.executable, "-m", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding=encoding, env=env)


def attempt(tmp_path, start, changes):
    notebook = notebooks.read(start)
    for old, new in changes.items():
        (cell,) = [it for it in notebook.cells if it.cell_type == "code" and old in it.source]
        cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, path := tmp_path / "my attempt é [1].ipynb")
    return path


def test_the_blank_notebook_fails_under_plain_nbval():
    result = python_m("pytest", "--nbval-lax", "-p", "no:cacheprovider", BLANK)
    assert result.returncode == 1
    assert "4 failed" in result.stdout


def test_the_solved_notebook_passes_even_on_a_windows_console():
    result = python_m("mlsteps", "check", SOLVED, encoding="cp1252")
    assert (result.returncode, result.stderr) == (0, "")
    assert "4 of 4 right" in result.stdout


def test_a_line_for_each_exercise_of_each_notebook(tmp_path):
    changes = {
        "(2 * sigma**2)": "sigma**2",
        "w_tilde[1:]": "w_tilde[1:]]",
        'check("rbf-design"': "#",
    }
    result = python_m("mlsteps", "check", attempt(tmp_path, SOLVED, changes), BLANK)
    lines = result.stdout.splitlines()
    assert result.returncode == 1
    assert "`def fit(X, t, centres, sigma):` stopped: SyntaxError" in lines[1]
    assert "gaussian-rbf: a known mistake" in lines[4]
    assert "missing its 2" in lines[4]
    assert "rbf-design: not checked. Its check cell is missing" in lines[5]
    assert "rbf-fit: not checked. Its cell stopped: NameError" in lines[6]
    assert all("not attempted" in line for line in lines[-5:-1])
    assert lines[-1].strip() == "0 of 4 right"


@pytest.mark.parametrize(
    ("code", "words"),
    [("while True: pass", "endless loop"), ("import os; os._exit(1)", "kernel died")],
)
def test_a_hang_or_a_dead_kernel_is_reported(tmp_path, code, words):
    path = attempt(tmp_path, SOLVED, {"return w_tilde[1:], w_tilde[0]": code})
    result = python_m("mlsteps", "check", "--timeout=6", path)
    assert result.returncode == 1
    assert "✓ rbf-design" in result.stdout
    assert words in next(line for line in result.stdout.splitlines() if "✗ rbf-fit" in line)


def test_bad_files_are_refused(tmp_path, capsys):
    (tmp_path / "broken.ipynb").write_text("{", encoding="utf-8")
    for path, words in [
        (tmp_path / "absent.ipynb", "is not a notebook"),
        (tmp_path / "broken.ipynb", "not a readable notebook"),
        (COURSE / "lessons/00_start_here.ipynb", "has no exercises"),
    ]:
        assert main(["check", str(path)]) == 2
        assert words in capsys.readouterr().err
