// All the records at one cut of the board, sorted into buckets by some bits of their states.
// Each worker writes to its own pile in each bucket, so writing takes no lock.
#pragma once

#include "table.hpp"

namespace sweep {

class Layer {
  public:
    Layer(ChunkPool& pool, const Format& format, Words sorting_bits, size_t buckets,
          size_t workers);

    const Format& format() const { return format_; }
    size_t buckets() const { return buckets_; }
    size_t size() const;
    size_t size(size_t bucket) const;

    // The length in bits of the largest sum.
    size_t sum_bits() const;

    void store(size_t worker, const Table& table);

    // Copies out a bucket's records, padding each sum to `limbs` words. Returns where they end.
    Word* copy(size_t bucket, size_t limbs, Word* out) const;
    void discard(size_t bucket);

  private:
    struct Pile {
        Chunk* first = nullptr;
        Chunk* last = nullptr;
        size_t filled = Chunk::kWords;  // Of the last chunk. A record may run on into the next.
        size_t records = 0;
    };

    void append(Pile& pile, const Word* record, size_t words);
    void append_across(Pile& pile, const Word* record, size_t words);

    ChunkPool* pool_;
    Format format_;
    Words sorting_bits_;
    size_t buckets_, workers_;
    std::vector<Pile> piles_;
    std::vector<size_t> sum_bits_;  // By worker.
};

}  // namespace sweep
