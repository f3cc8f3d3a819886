#include "plan.hpp"

#include <bit>

namespace sweep {

void Plan::check(const Shape& shape) {
    constexpr size_t kMaxSide = 1000;
    require(shape.height >= 1 && shape.height <= kMaxSide, "the height is out of range");
    require(shape.width >= 1 && shape.width <= kMaxSide, "the width is out of range");
    require(shape.key_words >= 1 && shape.key_words <= kMaxKeyWords, "a state is too long");
    require(shape.marks >= 1 && shape.marks <= kDead, "the number of marks is out of range");
}

Plan::Plan(Shape shape, std::vector<MoveSet> move_sets, std::vector<size_t> set_of_cell,
           Words end_mask, Words end_value, std::vector<std::unique_ptr<Tracker>> trackers)
    : shape_(shape),
      move_sets_(std::move(move_sets)),
      set_of_cell_(std::move(set_of_cell)),
      end_mask_(std::move(end_mask)),
      end_value_(std::move(end_value)),
      trackers_(std::move(trackers)),
      readers_(shape.cells()) {
    require(set_of_cell_.size() == shape.cells(), "every cell needs a set of moves");
    require(end_mask_.size() == shape.key_words && end_value_.size() == shape.key_words,
            "the end condition is not as long as a state");
    for (const MoveSet& set : move_sets_)
        require(set.mark_bound() <= shape.marks, "a mark is out of range");
    for (size_t cell = 0; cell < shape.cells(); ++cell) {
        require(set_of_cell_[cell] < move_sets_.size(), "a cell names no set of moves");
        for (const auto& tracker : trackers_)
            if (tracker->reads(cell)) readers_[cell].push_back(tracker.get());
    }
}

void Plan::advance(size_t cell, const Word* states, size_t stride, size_t count,
                   Batch& batch) const {
    moves(cell).expand(states, stride, count, batch);
    for (const Tracker* tracker : readers_[cell]) tracker->follow(cell, batch);
}

bool Plan::accepts(const Word* state) const {
    for (size_t k = 0; k < shape_.key_words; ++k)
        if ((state[k] & end_mask_[k]) != end_value_[k]) return false;
    return true;
}

Words Plan::still_bits(size_t first, size_t last) const {
    Words bits(shape_.key_words);
    for (size_t cell = first; cell < last; ++cell) {
        for (size_t k = 0; k < bits.size(); ++k) bits[k] |= moves(cell).stirred()[k];
        for (const Tracker* tracker : readers_[cell]) tracker->stir(cell, bits);
    }
    for (Word& word : bits) word = ~word;
    return bits;
}

size_t Plan::branching_bits(size_t first, size_t last) const {
    size_t bits = 0;
    for (size_t cell = first; cell < last; ++cell) {
        size_t fan_out = moves(cell).fan_out();
        for (const Tracker* tracker : readers_[cell]) fan_out *= tracker->fan_out(cell);
        bits += static_cast<size_t>(std::bit_width(fan_out - 1));
    }
    return bits;
}

std::vector<size_t> Plan::cuts(size_t span) const {
    require(span >= 1 && span <= 16, "a span is 1 to 16 cells");
    const size_t spans = (shape_.width + span - 1) / span;
    std::vector<size_t> found{0};
    for (size_t row = 0; row < shape_.height; ++row)
        for (size_t i = 1; i <= spans; ++i)
            found.push_back(row * shape_.width + i * shape_.width / spans);
    return found;
}

}  // namespace sweep
