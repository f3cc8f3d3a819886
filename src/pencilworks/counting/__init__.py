"""Exact counts and uniform samples."""
