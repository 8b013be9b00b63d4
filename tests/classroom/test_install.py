"""start.py, with pip replaced so that no network is needed, and the wheel."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from mlsteps.resources import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    """start.py in a folder of its own. `installs` counts pip's runs, and `pip` stands in for it."""
    for name in ("start.py", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.installs, module.pip = 0, lambda: 0

    def call(command, cwd):
        module.installs += "install" in command
        return module.pip() if "install" in command else 0

    monkeypatch.setattr(subprocess, "call", call)
    return module


def test_pip_runs_once_and_again_only_after_an_update(start):
    start.install()
    start.install()
    assert start.PYTHON.exists()
    assert start.installs == 1
    (start.VENV / "extra package").touch()
    (start.ROOT / "requirements.txt").write_text("numpy", encoding="utf-8")
    start.install()
    assert start.installs == 2
    assert (start.VENV / "extra package").exists()


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize("pip", [interrupt, lambda: 1])
def test_an_unfinished_install_starts_afresh(start, pip):
    start.pip = pip
    with pytest.raises(SystemExit, match="again to retry"):
        start.main([])
    (start.VENV / "half a package").touch()
    start.pip = lambda: 0
    start.install()
    assert start.installs == 2
    assert not (start.VENV / "half a package").exists()


def test_the_pins_lie_inside_the_ranges():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line[0] not in "#-"]
    for need in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["test"]
    ):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == need.name]
        assert versions, need
        assert all(version in need.specifier for version in versions), need


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    code = """
from pathlib import Path
from mlsteps import datasets, explore, resources, solution
from mlsteps.classroom.copies import update_folder
print(resources.COURSE)
assert datasets.iris()[0].shape == (150, 4)
solution("rbf-xor")
list(update_folder(resources.COURSE, Path("work")))
"""
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTHONUTF8": "1"}
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env).decode()
    assert Path(said.splitlines()[0]).is_relative_to(tmp_path.resolve())
    assert (tmp_path / "work/exercises/14_rbf_networks.ipynb").exists()
