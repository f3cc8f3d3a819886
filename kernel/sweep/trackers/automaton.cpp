#include "trackers/trackers.hpp"

namespace sweep {
namespace {

class Automaton final : public Tracker {
  public:
    Automaton(size_t marks, size_t offset, size_t bits, Tables tables)
        : marks_(marks),
          word_(offset / 64),
          shift_(offset % 64),
          field_(((Word{1} << bits) - 1) << shift_),
          tables_(std::move(tables)) {}

    bool reads(size_t cell) const override { return tables_.contains(cell); }
    void stir(size_t, Words& bits) const override { bits[word_] |= field_; }

    void follow(size_t cell, Batch& batch) const override {
        const auto& table = tables_.at(cell);
        for (size_t i = 0; i < batch.size; ++i) {
            if (batch.marks[i] == kDead) continue;
            Word& word = batch.key(i)[word_];
            const auto entry =
                static_cast<size_t>((word & field_) >> shift_) * marks_ + batch.marks[i];
            if (entry >= table.size() || table[entry] < 0)
                batch.marks[i] = kDead;
            else
                word = (word & ~field_) | static_cast<Word>(table[entry]) << shift_;
        }
    }

  private:
    size_t marks_, word_, shift_;
    Word field_;
    Tables tables_;
};

}  // namespace

std::unique_ptr<Tracker> track_automaton(const Shape& shape, size_t offset, size_t bits,
                                         Tables tables) {
    require(bits <= 30 && offset / 64 < shape.key_words && offset % 64 + bits <= 64,
            "an automaton's bits are not within one word of the state");
    for (const auto& [cell, table] : tables) {
        require(cell < shape.cells(), "an automaton reads a cell off the board");
        for (const std::int32_t next : table)
            require(next >= -1 && next < std::int32_t{1} << bits, "an automaton outgrows its bits");
    }
    return std::make_unique<Automaton>(shape.marks, offset, bits, std::move(tables));
}

}  // namespace sweep
