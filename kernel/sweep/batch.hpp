// The successors of a few hundred states: what moves produce, trackers edit and tables absorb.
#pragma once

#include <algorithm>

#include "words.hpp"

namespace sweep {

// What a move writes in its cell. The meaning is the genre's own.
using Mark = std::uint16_t;
constexpr Mark kDead = 0xffff;

// How many states are expanded at once: their successors stay in the first-level cache.
constexpr size_t kBatchStates = 128;

struct Batch {
    size_t size = 0;
    size_t key_words = 0;
    Words keys;
    std::vector<std::uint32_t> origins;  // Which of the expanded states each came from.
    std::vector<Mark> marks;
    Words fitting;  // Scratch for the moves.

    Word* key(size_t i) { return keys.data() + i * key_words; }
    const Word* key(size_t i) const { return keys.data() + i * key_words; }

    void make_room(size_t count) {
        if (keys.size() < count * key_words) keys.resize(2 * count * key_words);
        if (marks.size() < count) {
            origins.resize(2 * count);
            marks.resize(2 * count);
        }
    }

    void drop_dead() {
        size_t kept = 0;
        for (size_t i = 0; i < size; ++i) {
            for (size_t k = 0; k < key_words; ++k) key(kept)[k] = key(i)[k];
            origins[kept] = origins[i];
            marks[kept] = marks[i];
            kept += marks[i] != kDead;
        }
        size = kept;
    }
};

}  // namespace sweep
