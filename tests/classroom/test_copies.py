import nbformat
import pytest

from mlsteps.classroom import notebooks
from mlsteps.classroom.cli import main
from mlsteps.classroom.copies import update_folder

LESSON = "lessons/00_start_here.ipynb"


@pytest.fixture
def work(course, tmp_path):
    list(update_folder(course, tmp_path / "work"))
    return tmp_path / "work"


def edit(path, change):
    notebook = notebooks.read(path)
    change(notebook)
    nbformat.write(notebook, path)


def write_in(path, text):
    edit(path, lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell(text)))


def last_words(path):
    return notebooks.read(path).cells[-1].source


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_copies_are_unpaired_notebooks_and_a_second_start_changes_nothing(course, work):
    before = contents(work)
    assert {(it.parent.name, it.suffix) for it in before} == {
        ("lessons", ".ipynb"),
        ("exercises", ".ipynb"),
    }
    assert "jupytext" not in notebooks.read(work / LESSON).metadata
    assert list(update_folder(course, work)) == []
    assert contents(work) == before


def test_a_copy_that_was_only_run_is_refreshed(course, work):
    def run(notebook):
        notebook.metadata.language_info.version = "3.99"
        notebook.cells[2].outputs = [nbformat.v4.new_output("stream", text="hello")]
        notebook.cells.append(nbformat.v4.new_code_cell(""))

    edit(work / LESSON, run)
    write_in(course / LESSON, "second edition")
    assert list(update_folder(course, work)) == [f"{LESSON}: updated to the new version."]
    assert last_words(work / LESSON) == "second edition"


@pytest.mark.parametrize(
    "change",
    [
        lambda path: write_in(path, "my notes"),
        lambda path: edit(path, lambda notebook: notebook.cells.pop(0)),
        lambda path: edit(path, lambda notebook: notebook.cells[0].metadata.clear()),
        lambda path: edit(path, lambda notebook: notebook.metadata.clear()),
        lambda path: path.write_bytes(b'{"cells": ["half sav'),
        lambda path: path.write_bytes(b"\xff\xfe"),
        lambda path: path.write_bytes(b"[]"),
    ],
)
def test_a_changed_copy_is_kept_and_the_new_version_goes_beside_it(course, work, change):
    change(work / LESSON)
    mine = (work / LESSON).read_bytes()
    write_in(course / LESSON, "second edition")
    (news,) = update_folder(course, work)
    assert "00_start_here.new.ipynb" in news
    assert (work / LESSON).read_bytes() == mine
    assert last_words(work / "lessons/00_start_here.new.ipynb") == "second edition"
    assert list(update_folder(course, work)) == []


def test_work_in_the_copy_beside_is_kept_too(course, work):
    for name, edition in [(LESSON, "second"), ("lessons/00_start_here.new.ipynb", "third")]:
        write_in(work / name, "mine")
        assert list(update_folder(course, work)) == []
        write_in(course / LESSON, edition)
        assert len(list(update_folder(course, work))) == 1
    write_in(course / LESSON, "fourth")
    list(update_folder(course, work))
    assert list(map(last_words, sorted(work.glob("lessons/00*")))) == ["mine", "mine", "fourth"]


def test_format_1_fingerprints_stay_the_same():
    """Students' folders hold these. If they changed, no existing copy would be refreshed again."""
    cells = [nbformat.v4.new_markdown_cell("σ"), nbformat.v4.new_code_cell("1 + 1")]
    cells[0].metadata = {"slideshow": {"slide_type": "slide"}, "tags": ["a"]}
    assert notebooks.fingerprint(nbformat.v4.new_notebook(cells=cells)) == "32455149c45d9aff"


def test_bad_folders_are_refused(course, tmp_path, capsys):
    with pytest.raises(ValueError, match="course's own files"):
        list(update_folder(course, course))
    (tmp_path / "file").touch()
    assert main(["start", str(tmp_path / "file")]) == 2
    assert "is a file" in capsys.readouterr().err
