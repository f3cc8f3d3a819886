"""Steps, hints and grades."""
