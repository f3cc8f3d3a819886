"""The themes of Choco Banana. The shares follow what is common in published puzzles."""

from pencilworks.kit import big_numbers, few_numbers, figure, runs, stairs

THEMES = [
    figure("ring", share=2),
    figure("frame", share=1),
    figure("diagonals", share=2),
    figure("lattice", share=1),
    figure("clusters", share=10),
    figure("corners", share=3),
    figure("pinwheel", share=2),
    figure("mirrors", share=1),
    figure("fold", share=3),
    few_numbers([(1, 2, 3), (1, 3, 5), (2, 3, 4), (2, 3, 6), (2, 4, 6), (3, 4, 6)], share=6),
    big_numbers(range(8, 19), share=3),
    runs(2, share=4),
    runs(3, share=2),
    stairs(share=3),
]
