"""The studies of each built-in genre, in a module named like its package."""
