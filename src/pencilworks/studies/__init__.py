"""Experiments on the genres: their frame, those that genres share, and their output."""
