// The propagators that models can use. Each holds only where its guard literal is true, which is
// how a clue is switched off. `eager` adds deductions that look a step ahead: they speed up a
// search, but would make a rung stronger than its description.
#pragma once

#include "board.hpp"
#include "engine.hpp"

namespace pencil {

using Made = std::unique_ptr<Propagator>;

// Under each row of `conditions`, between `least` and `most` literals of that row are true.
Made count_between(Rows conditions, Rows rows, Ints least, Ints most);

// Under each row of `conditions`, one of the row's options holds; so does whatever all those left
// imply. `options` indexes `chosen` and `implied`.
Made common_ground(Rows conditions, Rows options, Lits chosen, Rows implied);

// The `sides` of a sum are cells. Each adds nothing if false, or else the weight of the one option
// that covers it. With `strike` it rules out options; without, it only decides cells.
Made side_sums(Lits guards, Ints targets, Rows sides, Lits cells, Rows covering, Lits chosen,
               Ints weights, bool strike);

// A true cell at `places[i]` lies in a connected group of exactly `sizes[i]` true cells.
Made group_sizes(Board board, Lits cells, Lits guards, Ints places, Ints sizes, bool eager);

// Numbers that give the size of their cell's group, whichever colour it has. If any of the `bars`
// of its size lies on a shaded number, its group is one of those, and that one is `chosen`.
struct Numbers {
    Board board;
    Lits shaded, guards;
    Ints places, sizes;
    Rows bars;
    Lits chosen;
};

// States again what the numbers say, with a variable for each cell of each group: see claims/.
Addition claims(Numbers numbers);

// No connected group of true cells is a rectangle, other than a square if those are allowed.
Made no_rectangles(Board board, Lits cells, bool allow_squares);

// The true cells are connected.
Made connected(Board board, Lits cells, bool eager);

// Cells joined by true edges form pieces of `size` cells, and every `needed` cell is in one.
Made area_multiples(Board board, Lits edges, Lits needed, int size);

// Each group of cells has two true ones, and each true cell has exactly one true neighbour.
Made pair_support(Board board, Lits cells, Lits guards, Rows groups);

// The last two have no guards, and their variables run on from that of `first`.

// The rules of `pair_support`, in full. There is a variable for each cell.
Made dominoes(const Board& board, Lit first, const Rows& groups);

// True pieces cover each cell once, and no two of one label lie side by side. There is a label for
// each piece, and none lies on the `spared` cells, which stay bare.
Made unlike_pieces(const Board& board, Lit first, Rows pieces, Ints labels, const Ints& spared);

}  // namespace pencil
