"""The kernel's tables, and the literals that every model shares.

A literal is a variable's number, negated for its opposite.
"""

from pencilworks.engine._solver import Rows

TRUE = 1
FALSE = -1

__all__ = ["FALSE", "TRUE", "Rows"]
