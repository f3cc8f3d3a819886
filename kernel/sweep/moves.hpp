// The moves open at one cell. A move fits a state when `state & mask == value`, and leads to
// `state & ~clear | put`.
//
// Guards are never tried one by one. For each byte of the state that any guard reads, a table gives
// the set of moves that this byte allows, and the moves that fit are the intersection.
#pragma once

#include <array>

#include "batch.hpp"

namespace sweep {

struct Move {
    Mark mark;
    bool rare;  // Its writes are ignored when states are sorted into buckets.
    Words mask, value, clear, put;
};

class MoveSet {
  public:
    MoveSet(const std::vector<Move>& moves, size_t key_words);

    // Successors come in order of origin, then of move.
    void expand(const Word* states, size_t stride, size_t count, Batch& batch) const;

    // No state fits more moves than this.
    size_t fan_out() const { return fan_out_; }
    size_t mark_bound() const { return mark_bound_; }
    const Words& stirred() const { return stirred_; }

  private:
    static constexpr size_t kPageMoves = 64;

    struct Sieve {
        size_t word, shift;
        std::array<Word, 256> allowed;
    };
    struct Page {
        Word all = 0;
        std::vector<Sieve> sieves;
    };

    Page page_of(const Move* moves, size_t count) const;
    void sift(const Word* states, size_t stride, size_t count, Word* fitting) const;
    void play(const Word* states, size_t stride, Batch& batch) const;

    size_t key_words_, fan_out_, mark_bound_ = 0;
    std::vector<Page> pages_;
    Words effects_;  // For each move: the bits kept, then the bits put.
    std::vector<Mark> marks_;
    Words stirred_;
};

}  // namespace sweep
