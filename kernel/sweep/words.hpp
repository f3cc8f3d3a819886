// States and counts are both runs of 64-bit words, least significant first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace sweep {

using Word = std::uint64_t;
using Words = std::vector<Word>;
using std::size_t;

constexpr size_t kMaxKeyWords = 16;

inline void require(bool holds, const char* complaint) {
    if (!holds) throw std::invalid_argument(complaint);
}

// The top bits are the good ones. Different odd multipliers give unrelated hashes.
inline Word mix(Word hash, Word word, Word multiplier) {
    hash = (hash ^ word) * multiplier;
    return (hash ^ (hash >> 32)) * multiplier;
}

// sum = (sum & keep) + term. The caller has left room, so no carry leaves the last word.
inline void add(Word* sum, const Word* term, size_t words, Word keep = ~Word{0}) {
    Word carry = 0;
    for (size_t i = 0; i < words; ++i) {
        const Word partial = (sum[i] & keep) + term[i];
        const Word whole = partial + carry;
        carry = Word{partial < term[i]} | Word{whole < partial};
        sum[i] = whole;
    }
}

// Adds a term that has no more words than the sum.
inline void add_shorter(Word* sum, size_t sum_words, const Word* term, size_t term_words) {
    Word carry = 0;
    for (size_t i = 0; i < sum_words; ++i) {
        const Word partial = sum[i] + (i < term_words ? term[i] : 0);
        const Word whole = partial + carry;
        carry = Word{partial < sum[i]} | Word{whole < partial};
        sum[i] = whole;
    }
}

// Takes a term from a number with at least as many words, unless the term is the larger.
inline bool take(Words& number, const Word* term, size_t term_words) {
    const auto word = [&](size_t i) { return i < term_words ? term[i] : 0; };
    size_t top = number.size();
    while (top > 0 && number[top - 1] == word(top - 1)) --top;
    if (top > 0 && number[top - 1] < word(top - 1)) return false;
    Word borrow = 0;
    for (size_t i = 0; i < number.size(); ++i) {
        const Word partial = number[i] - word(i);
        const Word next = Word{number[i] < word(i)} | Word{partial < borrow};
        number[i] = partial - borrow;
        borrow = next;
    }
    return true;
}

inline size_t words_for(size_t bits) { return (bits + 63) / 64; }

// Calls `body` with a short length as a constant, so that its loops unroll, or else with 0.
template <class Body>
void with_length(size_t length, Body&& body) {
    switch (length) {
        case 1:
            return body(std::integral_constant<size_t, 1>{});
        case 2:
            return body(std::integral_constant<size_t, 2>{});
        case 3:
            return body(std::integral_constant<size_t, 3>{});
        case 4:
            return body(std::integral_constant<size_t, 4>{});
        default:
            return body(std::integral_constant<size_t, 0>{});
    }
}

}  // namespace sweep
