"""The themes of Choco Banana."""

from pencilworks.kit import figure

THEMES = [figure(x) for x in ("ring", "frame", "diagonals", "lattice", "clusters")]
