"""One module a lesson. Each lists its `EXERCISES`, with their probes, mistakes and hints."""
