"""Verdicts: whether a puzzle has one answer, and whether an answer obeys the rules."""
