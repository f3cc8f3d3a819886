#include "board.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "marker.hpp"

namespace pencil {

namespace {
constexpr int kLongestSide = 1000;

void require_offset(int r, int c) {
    require(-kLongestSide <= std::min(r, c) && std::max(r, c) <= kLongestSide,
            "an offset is out of range");
}
}  // namespace

Board::Board(int rows, int columns) : height(rows), width(columns) {
    require(std::min(rows, columns) >= 1 && std::max(rows, columns) <= kLongestSide,
            "the board's size is out of range");
    neighbours.reserve(area(), 4 * area());
    edges.reserve(area(), 4 * area());
    const int across = height * (width - 1);
    auto connect = [&](int cell, int edge) {
        neighbours.push(cell);
        edges.push(edge);
    };
    for (int r = 0, cell = 0; r < height; ++r) {
        for (int c = 0; c < width; ++c, ++cell) {
            if (r > 0) connect(cell - width, across + cell - width);
            if (c > 0) connect(cell - 1, cell - r - 1);
            if (c + 1 < width) connect(cell + 1, cell - r);
            if (r + 1 < height) connect(cell + width, across + cell);
            neighbours.end_row();
            edges.end_row();
        }
    }
}

std::pair<Rows, Ints> Board::place(const std::vector<Shape>& shapes, const Ints& avoid,
                                   const std::optional<Ints>& over) const {
    Rows::column(avoid).require_indices(area());
    if (over) Rows::column(*over).require_indices(area());
    std::vector<char> blocked(area());
    for (int cell : avoid) blocked[cell] = true;

    Rows bodies;
    Ints kinds, steps;
    Marker tried(area());
    for (int kind = 0; kind < length(shapes); ++kind) {
        const Shape& shape = shapes[kind];
        require(!shape.empty(), "a shape needs a cell");
        int top = INT_MAX, left = INT_MAX, bottom = INT_MIN, right = INT_MIN;
        for (auto [r, c] : shape) {
            require_offset(r, c);
            top = std::min(top, r), bottom = std::max(bottom, r);
            left = std::min(left, c), right = std::max(right, c);
        }
        steps.clear();
        for (auto [r, c] : shape) steps.push_back((r - top) * width + c - left);

        tried.clear();
        auto try_corner = [&](int r, int c) {
            if (!holds(r, c) || !holds(r + bottom - top, c + right - left)) return;
            const int corner = r * width + c;
            if (!tried.add(corner)) return;
            for (int step : steps)
                if (blocked[corner + step]) return;
            for (int step : steps) bodies.push(corner + step);
            require(bodies.entries().size() < (1u << 27), "there are too many placements");
            bodies.end_row();
            kinds.push_back(kind);
        };
        if (over) {
            for (int cell : *over)
                for (auto [r, c] : shape)
                    try_corner(cell / width - (r - top), cell % width - (c - left));
        } else {
            for (int r = 0; r < height; ++r)
                for (int c = 0; c < width; ++c) try_corner(r, c);
        }
    }
    return {std::move(bodies), std::move(kinds)};
}

Rows Board::touching(const Rows& groups, const Ints& labels) const {
    require(groups.size() == length(labels), "one label a group is needed");
    groups.require_indices(area());
    Ints order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int group) { return labels[group]; });

    // Going backward, each cell keeps a chain of the groups met on it. Those of one label lead it.
    struct Link {
        int group, next;
    };
    std::vector<Link> links;
    links.reserve(groups.entries().size());
    Ints head(area(), -1);
    Marker met(groups.size()), visited(area());
    Rows found;
    found.reserve(groups.size(), groups.entries().size());
    for (int i = length(order) - 1; i >= 0; --i) {
        const int group = order[i];
        auto meet = [&](int cell, bool keep) {
            if (!visited.add(cell)) return;
            for (int at = head[cell]; at >= 0; at = links[at].next) {
                if (labels[links[at].group] != labels[group]) break;
                if (met.add(links[at].group) && keep) found.push(links[at].group);
            }
        };
        met.clear();
        visited.clear();
        for (int cell : groups[group]) meet(cell, false);
        for (int cell : groups[group])
            for (int next : neighbours[cell]) meet(next, true);
        require(found.entries().size() < (1u << 27), "the table is too large");
        found.end_row();
        for (int cell : groups[group]) {
            links.push_back({group, head[cell]});
            head[cell] = length(links) - 1;
        }
    }
    Ints row_of(order.size());
    for (int i = 0; i < length(order); ++i) row_of[order[i]] = length(order) - 1 - i;
    return found.pick(row_of);
}

Rows Board::stamp(const Pattern& pattern, const Ints& cells, int outside) const {
    require(length(cells) == area(), "one literal a cell is needed");
    require(pattern.size() <= 256, "the pattern is too large");
    require(outside != INT_MIN && std::ranges::count(cells, INT_MIN) == 0,
            "a literal is out of range");
    Ints entries(area() * pattern.size());
    for (size_t place = 0; place < pattern.size(); ++place) {
        const auto [down, right, colour] = pattern[place];
        require_offset(down, right);
        const int sign = colour ? 1 : -1;
        size_t at = place;
        for (int r = down; r < down + height; ++r)
            for (int c = right; c < right + width; ++c, at += pattern.size())
                entries[at] = sign * (holds(r, c) ? cells[r * width + c] : outside);
    }
    return {std::move(entries), area()};
}

}  // namespace pencil
