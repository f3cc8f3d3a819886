"""The themes of Tasquare."""

from pencilworks.kit import figure

THEMES = [figure(x) for x in ("ring", "frame", "diagonals", "lattice", "clusters")]
