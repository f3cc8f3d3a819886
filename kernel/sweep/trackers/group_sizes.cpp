// Gives numbered cells groups of their size, in either of two colours.
//
// Each group on the frontier carries its size so far, and the number that it has met, if any. A
// group too large to reach any later number within that number's size is "spent": its size and
// links are forgotten, and it may never join a number. So only states near numbers multiply.
#include <array>
#include <utility>

#include "trackers/trackers.hpp"

namespace sweep {
namespace {

// A column's 16 bits: colour, then 7 bits of size, then 7 of number, then whether it follows an
// earlier column of its group, whose place it holds instead of a size. A spent cell has size 0.
constexpr Word kFollows = 1 << 15;

struct Group {
    size_t size = 0, number = 0;
};

struct Row {
    static constexpr size_t kSpent = kMaxGroupWidth + 1;

    std::array<bool, kMaxGroupWidth> colour{};
    std::array<size_t, kMaxGroupWidth> label{};
    std::array<Group, kMaxGroupWidth + 2> groups{};  // By label, with room for a new one.

    Row(const Word* words, size_t width) {
        for (size_t c = 0; c < width; ++c) {
            const Word code = words[c / 4] >> c % 4 * 16 & 0xffff;
            const auto size = static_cast<size_t>(code >> 1 & 127);
            colour[c] = code & 1;
            label[c] = code & kFollows ? size % kMaxGroupWidth : size ? c : kSpent;
            if (label[c] == c) groups[c] = {size, static_cast<size_t>(code >> 8 & 127)};
        }
    }

    void write(Word* words, size_t width) const {
        std::array<size_t, kMaxGroupWidth + 2> leader;
        leader.fill(width);
        std::fill_n(words, (width + 3) / 4, 0);
        for (size_t c = 0; c < width; ++c) {
            const Group& group = groups[label[c]];
            Word code = colour[c];
            if (group.size && leader[label[c]] < c) {
                code |= kFollows | leader[label[c]] << 1;
            } else if (group.size) {
                leader[label[c]] = c;
                code |= group.size << 1 | group.number << 8;
            }
            words[c / 4] |= code << c % 4 * 16;
        }
    }
};

class GroupSizes final : public Tracker {
  public:
    GroupSizes(const Shape& shape, const Colours& colours, size_t first_word,
               const std::vector<size_t>& numbers)
        : shape_(shape),
          colours_(colours),
          first_word_(first_word),
          numbers_(numbers),
          reach_(shape.cells() * shape.width) {
        const size_t width = shape.width;
        const auto apart = [](size_t a, size_t b) { return a > b ? a - b : b - a; };
        for (size_t goal = 0; goal < shape.cells(); ++goal) {
            if (!numbers[goal]) continue;
            // A group can still join a number that was passed, by way of that number's group,
            // which lies within its own size of it. So every number counts, earlier or later.
            for (size_t cell = 0; cell < shape.cells(); ++cell) {
                const size_t row = cell / width;
                if (apart(row, goal / width) > numbers[goal]) continue;
                for (size_t c = 0; c < width; ++c) {
                    if (row == 0 && c > cell) break;
                    const size_t r = c <= cell % width ? row : row - 1;
                    const size_t steps = apart(r, goal / width) + apart(c, goal % width);
                    // Short of a later number, every step is a new cell. An earlier one needs
                    // at least itself and a cell to join by.
                    if (steps >= numbers[goal]) continue;
                    const size_t room = goal > cell ? numbers[goal] - steps
                                                    : std::max<size_t>(numbers[goal], 2) - 2;
                    auto& reach = reach_[cell * width + c];
                    reach = std::max(reach, static_cast<std::uint8_t>(room));
                }
            }
        }
    }

    bool reads(size_t) const override { return true; }

    void stir(size_t cell, Words& bits) const override {
        for (size_t c = 0; c < shape_.width; ++c) {
            const Word changing = c == cell % shape_.width ? 0xffff : 0xfffe;
            bits[first_word_ + c / 4] |= changing << c % 4 * 16;
        }
    }

    void follow(size_t cell, Batch& batch) const override {
        for (size_t i = 0; i < batch.size; ++i) {
            if (batch.marks[i] == kDead) continue;
            Word* words = batch.key(i) + first_word_;
            Row row(words, shape_.width);
            if (place(row, cell, colours_[batch.marks[i]]) && settle(row, cell))
                row.write(words, shape_.width);
            else
                batch.marks[i] = kDead;
        }
    }

  private:
    // Puts the new cell in the row, as one group with its neighbours of the same colour.
    bool place(Row& row, size_t cell, bool colour) const {
        constexpr size_t kNew = kMaxGroupWidth;
        const size_t column = cell % shape_.width;
        Group merged{1, numbers_[cell]};
        bool spent = false, agreed = true;
        const auto take_in = [&](size_t c) {
            const size_t label = row.label[c];
            if (row.colour[c] != colour || label == kNew) return;
            spent |= label == Row::kSpent;
            if (label == Row::kSpent) return;
            const Group group = std::exchange(row.groups[label], Group{});
            agreed &= !group.number || !merged.number || group.number == merged.number;
            merged = {merged.size + group.size, std::max(merged.number, group.number)};
            std::replace(row.label.begin(), row.label.begin() + shape_.width, label, kNew);
        };
        if (column > 0) take_in(column - 1);
        if (cell >= shape_.width) take_in(column);
        if (!agreed || (merged.number && (spent || merged.size > merged.number))) return false;
        row.groups[kNew] = spent ? Group{} : merged;
        row.colour[column] = colour;
        row.label[column] = kNew;
        return true;
    }

    // Checks the groups that can grow no more, and forgets those that no number can take.
    bool settle(Row& row, size_t cell) const {
        const size_t width = shape_.width;
        const bool last = cell + 1 == shape_.cells();
        std::array<bool, kMaxGroupWidth + 2> open{}, wanted{};
        for (size_t c = 0; c < width; ++c) {
            open[row.label[c]] = !last;
            wanted[row.label[c]] |= row.groups[row.label[c]].size <= reach_[cell * width + c];
        }
        const auto fits = [&](size_t label) {
            Group& group = row.groups[label];
            if (group.number && group.size != group.number) return open[label];
            if (!group.number && !wanted[label]) group.size = 0;
            return true;
        };
        for (size_t label = 0; label < width; ++label)
            if (!fits(label)) return false;
        return fits(kMaxGroupWidth);
    }

    Shape shape_;
    Colours colours_;
    size_t first_word_;
    std::vector<size_t> numbers_;
    // After each cell, for each column: the largest group there that some number could still take.
    std::vector<std::uint8_t> reach_;
};

}  // namespace

std::unique_ptr<Tracker> track_group_sizes(const Shape& shape, const Colours& colours,
                                           size_t first_word, const std::vector<size_t>& sizes) {
    require(shape.width <= kMaxGroupWidth, "the board is too wide to track group sizes");
    require(first_word < shape.key_words && (shape.width + 3) / 4 <= shape.key_words - first_word,
            "the group sizes are not within the state");
    require(colours.size() == shape.marks, "every mark needs a colour");
    require(sizes.size() == shape.cells(), "every cell needs a size, or 0");
    for (const size_t size : sizes) require(size <= kMaxGroupSize, "a group size is too large");
    return std::make_unique<GroupSizes>(shape, colours, first_word, sizes);
}

}  // namespace sweep
