"""Where the notebooks and the data are: inside an installed package, or beside `lib/`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

INSTALLED = (_PACKAGE / "bundled").is_dir()
ROOT = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent.parent
COURSE = ROOT / "course"
DATASETS = ROOT / "datasets"
