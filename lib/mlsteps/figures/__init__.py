"""`explore`, its controls, and helpers for drawing."""
