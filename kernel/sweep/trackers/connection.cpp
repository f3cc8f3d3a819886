// Keeps the cells of one colour in a single group.
//
// The frontier is the latest cell of each column. Groups cannot cross in the plane, so linking each
// frontier cell to the next of its group gives arcs that nest like brackets, and three bits a
// column say everything: the cell has the colour; an arc ends at it; an arc starts at it. One more
// bit says that the group has been closed off, after which the colour may not appear again.
#include <array>
#include <bit>

#include "trackers/trackers.hpp"

namespace sweep {
namespace {

constexpr Word kIn = 1, kEnds = 2, kStarts = 4;
constexpr Word kEveryColumn = 0x1249249249249249;

// Toggling one bracket of a balanced row leaves its partner to be toggled as well.
// Each of these finds that partner: the nearest unmatched bracket on one side of a column.
Word unmatched_end_after(Word arcs, size_t column) {
    Word rest = arcs & ~((Word{8} << 3 * column) - 1);
    for (int depth = 0; rest; rest &= rest - 1) {
        const Word bit = rest & (~rest + 1);
        depth += bit & kEveryColumn * kStarts ? 1 : -1;
        if (depth < 0) return bit;
    }
    return 0;
}

Word unmatched_start_before(Word arcs, size_t column) {
    Word rest = arcs & ((Word{1} << 3 * column) - 1);
    for (int depth = 0; rest;) {
        const Word bit = std::bit_floor(rest);
        depth += bit & kEveryColumn * kEnds ? 1 : -1;
        if (depth < 0) return bit;
        rest ^= bit;
    }
    return 0;
}

class Connection final : public Tracker {
  public:
    Connection(const Shape& shape, const Colours& colours)
        : shape_(shape),
          colours_(colours.begin(), colours.end()),
          closed_(Word{1} << 3 * shape.width),
          columns_(kEveryColumn & (closed_ - 1)),
          brackets_(columns_ * (kEnds | kStarts)) {}

    bool reads(size_t) const override { return true; }

    void stir(size_t cell, Words& bits) const override {
        bits[0] |= brackets_ | closed_ | kIn << 3 * (cell % shape_.width);
    }

    void follow(size_t cell, Batch& batch) const override {
        const size_t column = cell % shape_.width;
        const bool last = cell + 1 == shape_.cells();
        for (size_t i = 0; i < batch.size; ++i) {
            if (batch.marks[i] == kDead) continue;
            Word& word = *batch.key(i);
            const bool alive = colours_[batch.marks[i]] ? join(word, column) : leave(word, column);
            if (!alive || (last && groups(word) > 1)) batch.marks[i] = kDead;
        }
    }

  private:
    int groups(Word word) const { return std::popcount(word & columns_ & ~(word >> 1)); }

    // The last cell of the group whose arc starts at `column`, or that column if none does.
    size_t last_of_group(Word word, size_t column) const {
        while (word >> 3 * column & kStarts) {
            const Word end = unmatched_end_after(word & brackets_, column);
            if (!end) break;
            column = static_cast<size_t>(std::countr_zero(end)) / 3;
        }
        return column;
    }

    size_t first_of_group(Word word, size_t column) const {
        while (word >> 3 * column & kEnds) {
            const Word start = unmatched_start_before(word & brackets_, column);
            if (!start) break;
            column = static_cast<size_t>(std::countr_zero(start)) / 3;
        }
        return column;
    }

    bool join(Word& word, size_t column) const {
        const size_t shift = 3 * column;
        const Word above = word >> shift & 7, left = column ? word >> (shift - 3) & 7 : 0;
        if (!(left & kIn)) {
            word |= kIn << shift;
            return !(word & closed_);
        }
        if (!(above & kIn))
            word |= (left & kStarts) << shift;
        else if (left & kStarts && !(above & kEnds))  // The group above nests in the left one.
            word |= kStarts << 3 * last_of_group(word, column);
        else if (above & kEnds && !(left & kStarts))  // The left group nests in the one above.
            word |= kEnds << 3 * first_of_group(word, column - 1);
        word |= (kIn | kEnds) << shift | kStarts << (shift - 3);
        return true;
    }

    bool leave(Word& word, size_t column) const {
        const Word above = word >> 3 * column & 7;
        word &= ~(Word{7} << 3 * column);
        if (above == (kIn | kStarts)) word ^= unmatched_end_after(word & brackets_, column);
        if (above == (kIn | kEnds)) word ^= unmatched_start_before(word & brackets_, column);
        if (above != kIn) return true;
        word |= closed_;
        return !(word & columns_);
    }

    Shape shape_;
    std::vector<std::uint8_t> colours_;
    Word closed_, columns_, brackets_;
};

}  // namespace

std::unique_ptr<Tracker> track_connection(const Shape& shape, const Colours& colours) {
    require(shape.width <= kMaxConnectionWidth, "the board is too wide to track connection");
    require(colours.size() == shape.marks, "every mark needs a colour");
    return std::make_unique<Connection>(shape, colours);
}

}  // namespace sweep
