import pytest

from mlsteps.classroom import build as building
from mlsteps.classroom import notebooks
from mlsteps.classroom.build import build
from mlsteps.exercises.answers import blanked

NAME = "00_start_here"


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8", newline="\n")


def contents(course):
    return {path: path.read_bytes() for path in course.glob("*/*.*")}


@pytest.fixture
def no_running(monkeypatch):
    monkeypatch.setattr(building, "run", lambda *_: pytest.fail("a notebook was run"))


def test_changed_code_is_run_and_a_second_build_changes_nothing(course):
    replace(course / f"lessons/{NAME}.py", "[100, 0]", "[700, 0]")
    before = contents(course)
    assert build(course, ["00"], check=True) == 1
    assert contents(course) == before
    build(course, ["00"])
    built = contents(course)
    assert b"701" in built[course / f"lessons/{NAME}.ipynb"]
    assert build(course, ["00"], check=True) == 0
    build(course, ["00"], force=True)
    assert {it: text for it, text in contents(course).items() if it.parent.name == "lessons"} == {
        it: text for it, text in built.items() if it.parent.name == "lessons"
    }


def test_changed_prose_keeps_the_outputs_without_running(course, no_running):
    replace(course / f"solutions/{NAME}.py", "Another chain", "A second chain")
    build(course)
    for part in ("solutions", "exercises"):
        assert "A second chain" in (course / part / f"{NAME}.ipynb").read_text(encoding="utf-8")
    assert build(course, check=True) == 0


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (f"exercises/{NAME}.ipynb", "raise NotImplementedError", "return X - X.mean(axis=0)"),
        (f"lessons/{NAME}.ipynb", "mean squared error: 3.11", "mean squared error: 0.00"),
        (f"lessons/{NAME}.ipynb", "Be the algorithm", "Be a machine"),
        (f"lessons/{NAME}.py", "Be the algorithm", "Be a machine"),
    ],
)
def test_drift_fails_the_check(course, no_running, path, old, new):
    replace(course / path, old, new)
    assert build(course, ["00"], check=True) == 1


def test_an_edit_in_the_ipynb_alone_reaches_the_source(course, no_running):
    replace(course / f"lessons/{NAME}.ipynb", "Be the algorithm", "Be a machine")
    build(course, ["00"])
    assert "## Be a machine" in (course / f"lessons/{NAME}.py").read_text(encoding="utf-8")
    assert build(course, ["00"], check=True) == 0


def test_edits_on_both_sides_are_refused_and_both_kept(course):
    replace(course / f"lessons/{NAME}.ipynb", "Be the algorithm", "Be a machine")
    replace(course / f"lessons/{NAME}.py", "Be the algorithm", "Be a learner")
    before = contents(course)
    with pytest.raises(ValueError, match="both edited"):
        build(course, ["00"])
    assert contents(course) == before


@pytest.mark.parametrize(
    ("new", "message"),
    [("h = 1 / 0", "ZeroDivisionError"), ("h = 1; explore(lambda ax: ax.nonsense)", "nonsense")],
)
def test_an_error_in_a_cell_or_a_figure_fails_the_build(course, new, message):
    replace(course / f"lessons/{NAME}.py", "h = 1e-6", new)
    before = notebooks.read(course / f"lessons/{NAME}.ipynb")
    with pytest.raises(ValueError, match=message):
        build(course, ["00"])
    assert notebooks.read(course / f"lessons/{NAME}.ipynb") == before


def test_an_unmarked_answer_fails_the_build(course):
    replace(course / "solutions/04_gradient_descent.py", "  # ANSWER", "")
    with pytest.raises(ValueError, match="answer to safe-rate is not marked"):
        build(course, ["04"])


def test_unknown_names_and_orphans_are_refused(course):
    with pytest.raises(ValueError, match="starts with '99'"):
        build(course, ["99"])
    (course / f"solutions/{NAME}.py").unlink()
    with pytest.raises(ValueError, match="has no source"):
        build(course)


def test_blanks():
    assert blanked("a, b = f(x=1)  # ANSWER\nc = 2") == "a, b = ..., ...\nc = 2"
    cut = blanked("def f():\n    # BEGIN ANSWER\n    a = 1\n\n    return a\n    # END ANSWER")
    assert cut.startswith("def f():\n    raise NotImplementedError")
    assert cut.count("\n") == 1


@pytest.mark.parametrize(
    "source",
    ["def f():\n    # BEGIN ANSWER\n    return 1", "a = 1  # answer", "a = [\n1]  # ANSWER"],
)
def test_a_broken_marker_is_refused(source):
    with pytest.raises(ValueError, match="does not mark"):
        blanked(source)
