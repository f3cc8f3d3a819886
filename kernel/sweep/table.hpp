// A flat array of records, each a state followed by its sums, with a hash index that merges equal
// states as they arrive.
#pragma once

#include "batch.hpp"
#include "memory.hpp"

namespace sweep {

// The layout of a record. Sum 0 counts the paths to the state; sum t counts, over all those paths,
// the marks whose tally is t. With no sums, only the states are found.
struct Format {
    size_t key_words = 1;
    size_t sums = 0;
    size_t limbs = 1;  // Words to a sum.
    Word modulus = 0;  // If set, each sum is a one-word residue.

    size_t sum_words() const { return sums * limbs; }
    size_t stride() const { return key_words + sum_words(); }
};

class Table {
  public:
    explicit Table(Meter& meter) : records_(meter), slots_(meter) {}

    size_t size() const { return size_; }
    Word* record(size_t i) const { return records_.data() + i * format_.stride(); }

    // Empties it, ready to absorb about `expected` states.
    void reset(const Format& format, size_t expected);

    // Makes room for `count` records that the caller fills in. They are not indexed.
    void hold(const Format& format, size_t count);

    // Gives each successor the sums of its origin, a record counted from `sources`.
    void absorb(const Batch& batch, const Word* sources, const std::vector<size_t>& tally_of_mark);

    // Indexes the records that were filled in, dropping repeats. For formats without sums.
    void index_held();

    // The places of states that are known to be here.
    void find_all(const Batch& batch, std::vector<size_t>& places) const;

  private:
    void clear_slots(size_t states);
    size_t slot_of(const Word* key) const;
    void index(size_t states);

    template <size_t KeyWords, size_t SumWords>
    void absorb_as(const Batch& batch, const Word* sources, const size_t* tally_of_mark);

    Format format_;
    Buffer<Word> records_;
    Buffer<std::uint32_t> slots_;       // A record's place plus one, or 0.
    std::vector<std::uint32_t> homes_;  // Scratch: the first slot to try for each of a batch.
    size_t size_ = 0;
    size_t slot_bits_ = 0;
};

}  // namespace sweep
