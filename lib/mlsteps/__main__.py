"""`python -m mlsteps` is the `mlsteps` command."""

from mlsteps.classroom.cli import main

raise SystemExit(main())
