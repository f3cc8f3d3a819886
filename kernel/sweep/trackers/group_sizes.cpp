// Gives numbered cells groups of their size, in either of two colours.
//
// Knowing the size of every group would multiply the states far too much. So a cell that starts a
// piece guesses its owner: the first number of the group that it will end up in, or none. Pieces
// with no owner need no size and no links, and the pieces of one owner share one size. Wrong
// guesses die, and each answer has exactly one right set of guesses.
#include <array>

#include "trackers/trackers.hpp"

namespace sweep {
namespace {

// A column's 16 bits, from the lowest: colour; 7 of owner; a bit that says that it follows an
// earlier column of its piece; then that column if so, or else the owner's size so far.
constexpr Word kOwnerBits = 127 << 1, kFollows = 1 << 8;
constexpr size_t kNewPiece = kMaxGroupWidth;

Word code_at(const Word* words, size_t column) {
    return words[column / 4] >> column % 4 * 16 & 0xffff;
}

size_t owner_of(Word code) { return static_cast<size_t>((code & kOwnerBits) >> 1); }
size_t apart(size_t a, size_t b) { return a > b ? a - b : b - a; }

struct Column {
    std::uint8_t colour, owner, piece, size;
};
using Row = std::array<Column, kMaxGroupWidth>;

struct Number {
    size_t cell, row, column, size;
};

class GroupSizes final : public Tracker {
  public:
    GroupSizes(const Shape& shape, const Colours& colours, size_t first_word,
               const std::vector<size_t>& sizes)
        : shape_(shape),
          colours_(colours),
          first_word_(first_word),
          numbers_(1),
          number_at_(shape.cells()),
          in_reach_(shape.cells()) {
        for (size_t at = 0; at < shape.cells(); ++at) {
            if (!sizes[at]) continue;
            number_at_[at] = numbers_.size();
            numbers_.push_back({at, at / shape.width, at % shape.width, sizes[at]});
            for (size_t cell = 0; cell < shape.cells(); ++cell) {
                const size_t steps = apart(cell / shape.width, at / shape.width) +
                                     apart(cell % shape.width, at % shape.width);
                if (steps < sizes[at]) in_reach_[cell].push_back(number_at_[at]);
            }
        }
    }

    bool reads(size_t) const override { return true; }
    size_t fan_out(size_t cell) const override { return 1 + in_reach_[cell].size(); }

    void stir(size_t cell, Words& bits) const override {
        for (size_t c = 0; c < shape_.width; ++c) {
            const Word changing = c == cell % shape_.width ? 0xffff : 0xff00;
            bits[first_word_ + c / 4] |= changing << c % 4 * 16;
        }
    }

    void follow(size_t cell, Batch& batch) const override {
        Batch out;
        out.key_words = batch.key_words;
        out.make_room(batch.size * fan_out(cell));
        const size_t column = cell % shape_.width;
        for (size_t i = 0; i < batch.size; ++i) {
            if (batch.marks[i] == kDead) continue;
            const Word* words = batch.key(i) + first_word_;
            const bool colour = colours_[batch.marks[i]];
            const auto attempt = [&](size_t owner) {
                std::copy_n(batch.key(i), batch.key_words, out.key(out.size));
                out.origins[out.size] = batch.origins[i];
                out.marks[out.size] = batch.marks[i];
                out.size += place(out.key(out.size) + first_word_, cell, colour, owner);
            };
            const Word above = code_at(words, column);
            const Word left = column ? code_at(words, column - 1) : 0;
            const bool joins_above = cell >= shape_.width && ((above & 1) != 0) == colour;
            const bool joins_left = column > 0 && ((left & 1) != 0) == colour;
            if (!joins_above && !joins_left) {
                attempt(0);
                for (const size_t owner : in_reach_[cell]) attempt(owner);
            } else if (!joins_above || !joins_left || owner_of(above) == owner_of(left)) {
                attempt(owner_of(joins_above ? above : left));
            }
        }
        batch = std::move(out);
    }

  private:
    bool place(Word* words, size_t cell, bool colour, size_t owner) const {
        const size_t column = cell % shape_.width, number = number_at_[cell];
        const size_t left_behind = owner_of(code_at(words, column));
        const bool last = cell + 1 == shape_.cells();
        if (std::max(owner, left_behind) >= numbers_.size() || (number && !owner)) return false;
        if (!owner && !left_behind && !last) {
            Word& word = words[column / 4];
            word = (word & ~(Word{1} << column % 4 * 16)) | Word{colour} << column % 4 * 16;
            return true;
        }
        Row row = read(words);
        if (number != owner && number) {
            if (owner > number || numbers_[owner].size != numbers_[number].size) return false;
            if (find(row, number)) return false;
        }
        const Column above = row[column];
        if (!grow(row, cell, colour, owner)) return false;
        if (left_behind && left_behind != owner && !may_leave(row, cell, above)) return false;
        if (owner && !may_finish(row, cell, owner)) return false;
        for (size_t c = 0; last && c < shape_.width; ++c)
            if (row[c].owner && !may_finish(row, cell, row[c].owner)) return false;
        write(row, words);
        return true;
    }

    const Column* find(const Row& row, size_t owner) const {
        for (size_t c = 0; c < shape_.width; ++c)
            if (row[c].owner == owner) return &row[c];
        return nullptr;
    }

    // Puts the new cell in the row, as one piece with its neighbours of the same owner.
    bool grow(Row& row, size_t cell, bool colour, size_t owner) const {
        const size_t column = cell % shape_.width;
        Column added{colour, static_cast<std::uint8_t>(owner), kNewPiece, 0};
        if (owner) {
            const Column* kin = find(row, owner);
            if (kin ? (kin->colour != 0) != colour : numbers_[owner].cell < cell) return false;
            added.size = static_cast<std::uint8_t>(kin ? kin->size + 1 : 1);
            const Column above = row[column], left = row[column ? column - 1 : 0];
            for (size_t c = 0; c < shape_.width; ++c) {
                if (row[c].owner != owner) continue;
                row[c].size = added.size;
                // A piece is named by one of its columns, so pieces of different owners differ.
                if (row[c].piece == above.piece || row[c].piece == left.piece)
                    row[c].piece = kNewPiece;
            }
        }
        row[column] = added;
        return true;
    }

    // Whether a cell may drop off the frontier: its piece goes on, or is the finished group.
    bool may_leave(const Row& row, size_t cell, const Column& gone) const {
        const Number& number = numbers_[gone.owner];
        if (!find(row, gone.owner)) return gone.size == number.size && number.cell < cell;
        const auto same_piece = [&](const Column& other) { return other.piece == gone.piece; };
        return std::any_of(row.data(), row.data() + shape_.width, same_piece) &&
               may_finish(row, cell, gone.owner);
    }

    // Whether the owner has cells enough left to join its pieces and reach its number.
    bool may_finish(const Row& row, size_t cell, size_t owner) const {
        const Number& number = numbers_[owner];
        const size_t width = shape_.width, column = cell % width;
        std::array<std::uint8_t, kMaxGroupWidth + 1> last_of_piece{};
        for (size_t c = 0; c < width; ++c)
            if (row[c].owner == owner) last_of_piece[row[c].piece] = static_cast<std::uint8_t>(c);

        size_t size = 0, pieces = 0, gaps = 0, spanned = 0, to_number = kMaxGroupSize;
        for (size_t c = 0; c < width; ++c) {
            if (row[c].owner != owner) continue;
            if (size && c > spanned) gaps += c - spanned - 1;
            size = row[c].size;
            spanned = std::max<size_t>(spanned, last_of_piece[row[c].piece]);
            pieces += last_of_piece[row[c].piece] == c;
            const size_t r = cell / width - (c > column);
            to_number = std::min(to_number, apart(r, number.row) + apart(c, number.column));
        }
        if (cell + 1 == shape_.cells()) return pieces == 1 && size == number.size;
        const size_t needed = std::max(gaps + (pieces > 1), number.cell > cell ? to_number : 0);
        return size + needed <= number.size;
    }

    Row read(const Word* words) const {
        Row row;
        for (size_t c = 0; c < shape_.width; ++c) {
            const Word code = code_at(words, c);
            const auto rest = static_cast<std::uint8_t>(code >> 9);
            const bool follows = code & kFollows && rest < c;
            const size_t owner = std::min(owner_of(code), numbers_.size() - 1);
            row[c] = {static_cast<std::uint8_t>(code & 1), static_cast<std::uint8_t>(owner),
                      follows ? rest : static_cast<std::uint8_t>(c),
                      follows ? row[rest].size : rest};
        }
        return row;
    }

    void write(const Row& row, Word* words) const {
        std::array<std::uint8_t, kMaxGroupWidth + 1> first_after{};  // Its first column, plus one.
        std::fill_n(words, (shape_.width + 3) / 4, Word{0});
        for (size_t c = 0; c < shape_.width; ++c) {
            Word code = row[c].colour | Word{row[c].owner} << 1;
            std::uint8_t& first = first_after[row[c].piece];
            if (row[c].owner && first) {
                code |= kFollows | (Word{first} - 1) << 9;
            } else if (row[c].owner) {
                first = static_cast<std::uint8_t>(c + 1);
                code |= (Word{row[c].size} & 127) << 9;
            }
            words[c / 4] |= code << c % 4 * 16;
        }
    }

    Shape shape_;
    Colours colours_;
    size_t first_word_;
    std::vector<Number> numbers_;  // By owner, from 1.
    std::vector<size_t> number_at_;
    std::vector<std::vector<size_t>> in_reach_;
};

}  // namespace

std::unique_ptr<Tracker> track_group_sizes(const Shape& shape, const Colours& colours,
                                           size_t first_word, const std::vector<size_t>& sizes) {
    require(shape.width <= kMaxGroupWidth, "the board is too wide to track group sizes");
    require(first_word < shape.key_words && (shape.width + 3) / 4 <= shape.key_words - first_word,
            "the group sizes are not within the state");
    require(colours.size() == shape.marks, "every mark needs a colour");
    require(sizes.size() == shape.cells(), "every cell needs a size, or 0");
    size_t numbers = 0;
    for (const size_t size : sizes) {
        require(size <= kMaxGroupSize, "a group size is too large");
        numbers += size != 0;
    }
    require(numbers <= kMaxNumbers, "too many cells have a group size");
    return std::make_unique<GroupSizes>(shape, colours, first_word, sizes);
}

}  // namespace sweep
