// A depth-first search with low links, from which cut cells and bridges are read. It keeps its own
// stack, since a board can be deeper than the call stack.
#pragma once

#include <algorithm>

#include "board.hpp"
#include "marker.hpp"

namespace pencil {

struct LowLinks {
    struct Node {
        int parent;  // -1 at the root.
        int side;    // Which of the parent's neighbours it is.
        int place;   // In `order`. Its subtree is the `size` cells from there.
        int low;     // The earliest place that its subtree reaches without its own tree edge.
        int size;
        int tried;
    };

    // `passable(cell, side)` says whether the search may step to that neighbour.
    template <class Passable>
    void search(const Board& board, int root, Passable&& passable) {
        nodes.resize(board.area());
        seen.clear(board.area());
        order.clear();
        order.reserve(board.area());
        enter(root, -1, 0);
        for (int cell = root; cell >= 0;) {
            Node& node = nodes[cell];
            const Span around = board.neighbours[cell];
            int side = node.tried;
            for (; side < length(around); ++side) {
                const int next = around[side];
                if ((next == node.parent) | !passable(cell, side)) continue;
                if (!seen.has(next)) break;
                node.low = std::min(node.low, nodes[next].place);
            }
            if (side < length(around)) {
                node.tried = side + 1;
                enter(around[side], cell, side);
                cell = around[side];
            } else {
                node.size = length(order) - node.place;
                cell = node.parent;
                if (cell >= 0) nodes[cell].low = std::min(nodes[cell].low, node.low);
            }
        }
    }

    // Prepares `below`, to count the cells of any subtree that pass a test.
    template <class Test>
    void tally(Test&& test) {
        before.resize(nodes.size() + 1);
        int place = 0, count = 0;
        for (int cell : order) before[++place] = count += test(cell);
    }
    int below(int cell) const {
        return before[nodes[cell].place + nodes[cell].size] - before[nodes[cell].place];
    }

    std::vector<Node> nodes;
    Ints order, before;
    Marker seen;

  private:
    void enter(int cell, int parent, int side) {
        seen.add(cell);
        nodes[cell] = {parent, side, length(order), length(order), 1, 0};
        order.push_back(cell);
    }
};

}  // namespace pencil
