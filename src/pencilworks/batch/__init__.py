"""Many puzzles on many workers: in order, in constant memory, and without losing one."""
