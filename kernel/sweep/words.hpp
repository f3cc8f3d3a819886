// States and counts are both runs of 64-bit words, least significant first.
#pragma once

#include <bit>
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

// Hashes word(0), word(1) and so on. The top bits are the good ones, and different odd multipliers
// give unrelated hashes.
template <class WordAt>
Word hash_of(size_t words, Word multiplier, WordAt word) {
    Word folded = word(0);
    for (size_t k = 1; k < words; ++k)
        folded += std::rotl(word(k) * multiplier, static_cast<int>(k * 21 % 64));
    folded *= multiplier;
    return (folded ^ (folded >> 32)) * multiplier;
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

// The length in bits of the largest of some numbers that lie `stride` words apart.
inline size_t longest_bits(const Word* numbers, size_t words, size_t stride, size_t count) {
    for (size_t k = words; k-- > 0;) {
        Word seen = 0;
        for (size_t i = 0; i < count; ++i) seen |= numbers[i * stride + k];
        if (seen) return 64 * k + static_cast<size_t>(std::bit_width(seen));
    }
    return 0;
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
