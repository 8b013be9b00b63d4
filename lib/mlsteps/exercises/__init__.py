"""`check`, `hint` and `solution`, and what they know about each exercise."""
