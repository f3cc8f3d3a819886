"""The themes of Tasquare. The shares follow what is common in published puzzles."""

from pencilworks.kit import big_numbers, few_numbers, figure, runs

_SUMS = (10, 13, 17, 18, 20, 25, 26)

THEMES = [
    figure("ring", share=1),
    figure("frame", share=1),
    figure("diagonals", share=1),
    figure("lattice", share=1),
    figure("clusters", share=9),
    figure("corners", share=1),
    figure("pinwheel", share=1),
    figure("mirrors", share=0.5),
    figure("fold", share=2),
    few_numbers([(2, 5), (4, 5), (5, 8), (2, 4, 8), (2, 5, 8), (2, 5, 10), (5, 9, 10)], share=7),
    big_numbers(_SUMS, share=12),
    runs(2, share=3),
    runs(3, share=1),
]
