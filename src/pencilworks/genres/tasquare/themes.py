"""The themes of Tasquare. The shares follow what is common in published puzzles."""

from dataclasses import replace

from pencilworks.kit import big_numbers, few_numbers, figure, runs

_SUMS = (10, 13, 17, 18, 20, 25, 26)

_THEMES = [
    figure("ring", share=1),
    figure("frame", share=1),
    figure("diagonals", share=1),
    figure("lattice", share=3),
    figure("clusters", share=6),
    figure("corners", share=2),
    figure("pinwheel", share=2),
    figure("mirrors", share=0.5),
    figure("fold", share=3),
    few_numbers([(2, 5), (4, 5), (5, 8), (2, 4, 8), (2, 5, 8), (2, 5, 10), (5, 9, 10)], share=7),
    big_numbers(_SUMS, share=9),
    runs(2, share=2),
    runs(3, share=1),
]
THEMES = [replace(each, suits_experts=False) for each in _THEMES]
