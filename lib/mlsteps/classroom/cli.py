"""Read the command line, and hand over to the module that does the work."""

import argparse
import io
import sys
from pathlib import Path

from mlsteps import resources


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(
        prog="mlsteps", description="From one neuron to kernel machines."
    )
    commands = main.add_subparsers(dest="command", required=True)

    start = commands.add_parser(
        "start",
        help="open the course in JupyterLab",
        epilog="Options after -- go to JupyterLab, as in: mlsteps start -- --no-browser",
    )
    work = resources.ROOT / "work" if not resources.INSTALLED else Path("work")
    start.add_argument(
        "folder", nargs="?", type=Path, default=work, help="where your copies live (%(default)s)"
    )

    check = commands.add_parser("check", help="run exercise notebooks and report on each exercise")
    check.add_argument("notebooks", nargs="+", type=Path, metavar="NOTEBOOK")
    check.add_argument(
        "--timeout", type=float, default=60, metavar="SECONDS", help="for each cell (%(default)s)"
    )

    build = commands.add_parser("build", help="for authors: make the notebooks from their sources")
    build.add_argument("names", nargs="*", metavar="NAME", help="such as 14; by default, all")
    mode = build.add_mutually_exclusive_group()
    mode.add_argument("--force", action="store_true", help="run unchanged notebooks too")
    mode.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    return main


def main(argv: list[str] | None = None) -> int:
    """Run a command. The status is 0 for success, 1 for a failed check and 2 for an error."""
    words = sys.argv[1:] if argv is None else argv
    split = words.index("--") if words[:1] == ["start"] and "--" in words else len(words)
    options = parser().parse_args(words[:split])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # cp1252 has no σ
    try:
        return _run(options, words[split + 1 :])
    except (OSError, ValueError) as error:
        print(f"mlsteps {options.command}: {error}", file=sys.stderr)
        return 2


def _run(options: argparse.Namespace, for_jupyterlab: list[str]) -> int:
    # Each command imports only what it needs.
    if options.command == "start":
        from mlsteps.classroom.start import start

        return start(options.folder, for_jupyterlab)
    if options.command == "check":
        from mlsteps.classroom.check import check_notebooks

        return check_notebooks(options.notebooks, options.timeout)
    from mlsteps.classroom.build import build

    if resources.INSTALLED:
        raise ValueError("building needs a checkout of the course, installed with pip install -e.")
    return build(resources.COURSE, options.names, force=options.force, check=options.check)
