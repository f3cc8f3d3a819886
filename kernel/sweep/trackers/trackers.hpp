// The native trackers. A genre's plan chooses among them.
#pragma once

#include <map>
#include <memory>

#include "tracker.hpp"

namespace sweep {

// For each mark, whether its cell is one of the tracked colour.
using Colours = std::vector<bool>;

// The cells of the colour form at most one group. It owns the lowest `3 * width + 1` bits.
constexpr size_t kMaxConnectionWidth = 21;
std::unique_ptr<Tracker> track_connection(const Shape& shape, const Colours& colours);

// Each cell with a size above 0 lies in a one-coloured group of that size. It owns 16 bits a
// column, from the start of `first_word`.
constexpr size_t kMaxGroupSize = 127;
constexpr size_t kMaxNumbers = 127;
constexpr size_t kMaxGroupWidth = 32;
std::unique_ptr<Tracker> track_group_sizes(const Shape& shape, const Colours& colours,
                                           size_t first_word, const std::vector<size_t>& sizes);

// A rule that Python has tabulated. At each cell that it reads, entry `state * marks + mark` is
// its next state, or -1. It owns `bits` bits from `offset`, all in one word.
using Tables = std::map<size_t, std::vector<std::int32_t>>;
std::unique_ptr<Tracker> track_automaton(const Shape& shape, size_t offset, size_t bits,
                                         Tables tables);

}  // namespace sweep
