"""The `mlsteps` command."""
