// The geometry of a rectangular board. Cells are numbered in reading order; edges within rows
// come first, then those between rows.
#pragma once

#include <optional>
#include <tuple>
#include <utility>

#include "rows.hpp"

namespace pencil {

using Shape = std::vector<std::pair<int, int>>;           // Row and column offsets.
using Pattern = std::vector<std::tuple<int, int, bool>>;  // Offsets, each with a colour.

struct Board {
    Board(int rows, int columns);

    int area() const { return height * width; }
    int edge_count() const { return height * (width - 1) + (height - 1) * width; }
    bool holds(int r, int c) const { return 0 <= r && r < height && 0 <= c && c < width; }

    // Every way to lay a shape clear of `avoid`, and on one of `over` if that is given: the cells
    // of each, and which shape it is.
    std::pair<Rows, Ints> place(const std::vector<Shape>& shapes, const Ints& avoid,
                                const std::optional<Ints>& over) const;

    // For each group of cells, the later ones of its label that lie beside it and not on it.
    Rows touching(const Rows& groups, const Ints& labels) const;

    // For each cell, the signed literals that hold when the pattern lies there.
    Rows stamp(const Pattern& pattern, const Ints& cells, int outside) const;

    int height, width;
    Rows neighbours;
    Rows edges;  // The edge to each neighbour, in the same order.
};

}  // namespace pencil
