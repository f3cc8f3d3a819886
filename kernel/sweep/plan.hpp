// Everything that is swept: for each cell in reading order, its moves and its trackers. A sweep
// starts from the state with no bits set, and each path to an accepted state is one answer.
#pragma once

#include <memory>

#include "moves.hpp"
#include "tracker.hpp"

namespace sweep {

class Plan {
  public:
    Plan(Shape shape, std::vector<MoveSet> move_sets, std::vector<size_t> set_of_cell,
         Words end_mask, Words end_value, std::vector<std::unique_ptr<Tracker>> trackers);
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    static void check(const Shape& shape);
    const Shape& shape() const { return shape_; }

    // Some successors may be marked dead.
    void advance(size_t cell, const Word* states, size_t stride, size_t count, Batch& batch) const;

    bool accepts(const Word* state) const;

    // The bits that cells first..last-1 leave alone, rare moves aside.
    Words still_bits(size_t first, size_t last) const;

    // A state has at most 2 to this power paths through cells first..last-1.
    size_t branching_bits(size_t first, size_t last) const;

    // Cell numbers from 0 to the end that cut each row into even spans of at most `span` cells.
    std::vector<size_t> cuts(size_t span) const;

  private:
    const MoveSet& moves(size_t cell) const { return move_sets_[set_of_cell_[cell]]; }

    Shape shape_;
    std::vector<MoveSet> move_sets_;
    std::vector<size_t> set_of_cell_;
    Words end_mask_, end_value_;
    std::vector<std::unique_ptr<Tracker>> trackers_;
    std::vector<std::vector<const Tracker*>> readers_;
};

}  // namespace sweep
