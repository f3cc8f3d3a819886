"""A package, so that its fixtures can be scoped to it."""
