"""The mathematics. Nothing here plots, reads a file or knows about notebooks."""
