// Counts the answers of a blank Heteromino board with nothing of the sweep: see docs/counting.md.
//
// The first empty cell is covered by each piece that fits and has no twin beside it. A state is a
// picture of the rows near that cell, in which a covered cell shows the shape of its piece. Cells
// with no empty neighbour can matter to no later piece, so they all show the same.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr int LONGEST_SIDE = 12;

struct Cell {
    int r, c;
};
constexpr std::array<Cell, 4> SIDES{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
constexpr std::array<std::array<Cell, 3>, 6> SHAPES{{
    {{{0, 0}, {0, 1}, {0, 2}}},
    {{{0, 0}, {1, 0}, {2, 0}}},
    {{{0, 0}, {0, 1}, {1, 0}}},
    {{{0, 0}, {0, 1}, {1, 1}}},
    {{{0, 0}, {1, 0}, {1, 1}}},
    {{{0, 0}, {1, 0}, {1, -1}}},
}};

// Three bits a cell in reading order, from the cell above the current one. Shape i shows i + 1.
using Picture = unsigned __int128;
constexpr unsigned EMPTY = 0, BURIED = 7;

struct __attribute__((packed)) State {
    Picture picture;
    std::uint64_t ways;
};

// The board as it is seen from the current cell.
struct View {
    int height, width;
    Cell at;

    bool holds(Cell x) const { return x.r >= 0 && x.r < height && x.c >= 0 && x.c < width; }
    int shift(Cell x) const { return 3 * ((x.r - at.r + 1) * width + x.c - at.c); }

    unsigned shown(Picture picture, Cell x) const {
        if (!holds(x) || shift(x) < 0) return BURIED;
        return shift(x) > 9 * width ? EMPTY : static_cast<unsigned>(picture >> shift(x)) & 7;
    }

    bool touches(Picture picture, Cell x, unsigned what) const {
        return std::any_of(SIDES.begin(), SIDES.end(), [&](Cell side) {
            return shown(picture, {x.r + side.r, x.c + side.c}) == what;
        });
    }

    void bury_if_enclosed(Picture& picture, Cell x) const {
        const unsigned mark = shown(picture, x);
        if (mark != EMPTY && mark != BURIED && !touches(picture, x, EMPTY)) {
            picture |= Picture{BURIED} << shift(x);
        }
    }

    // Adds a piece at the current cell, if the rules allow it.
    bool place(Picture& picture, unsigned shape) const {
        auto cells = SHAPES[shape];
        for (Cell& x : cells) {
            x = {at.r + x.r, at.c + x.c};
            if (shown(picture, x) != EMPTY || touches(picture, x, shape + 1)) return false;
        }
        for (const Cell x : cells) picture |= Picture{shape + 1} << shift(x);
        for (const Cell x : cells) {
            bury_if_enclosed(picture, x);
            for (const Cell side : SIDES) bury_if_enclosed(picture, {x.r + side.r, x.c + side.c});
        }
        return true;
    }
};

bool before(const State& a, const State& b) { return a.picture < b.picture; }

// Of sorted states, makes one of each run with the same picture.
void merge_equals(std::vector<State>& states) {
    std::size_t kept = 0;
    for (const State& state : states) {
        if (kept == 0 || states[kept - 1].picture != state.picture) {
            states[kept++] = state;
        } else if (states[kept - 1].ways > UINT64_MAX - state.ways) {
            std::fprintf(stderr, "the count does not fit in 64 bits\n");
            std::exit(1);
        } else {
            states[kept - 1].ways += state.ways;
        }
    }
    states.resize(kept);
}

std::uint64_t count(int height, int width) {
    const Picture row_above_the_board = (Picture{1} << 3 * width) - 1;
    std::vector<State> states{{row_above_the_board, 1}}, next;
    for (int index = 0; index < height * width; ++index) {
        const View view{height, width, {index / width, index % width}};
        next.clear();
        for (const State& state : states) {
            if (view.shown(state.picture, view.at) != EMPTY) {
                next.push_back({state.picture >> 3, state.ways});
                continue;
            }
            for (unsigned shape = 0; shape < SHAPES.size(); ++shape) {
                Picture picture = state.picture;
                if (view.place(picture, shape)) next.push_back({picture >> 3, state.ways});
            }
        }
        std::sort(next.begin(), next.end(), before);
        merge_equals(next);
        states.assign(next.begin(), next.end());
    }
    // A full board has only one picture.
    return states.empty() ? 0 : states.front().ways;
}

}  // namespace

int main(int argc, char** argv) {
    const int height = argc == 3 ? std::atoi(argv[1]) : 0;
    const int width = argc == 3 ? std::atoi(argv[2]) : 0;
    if (height < 1 || width < 1 || height > LONGEST_SIDE || width > LONGEST_SIDE) {
        std::fprintf(stderr, "usage: %s HEIGHT WIDTH, each from 1 to %d\n", argv[0], LONGEST_SIDE);
        return 2;
    }
    std::printf("%llu\n", static_cast<unsigned long long>(count(height, width)));
}
