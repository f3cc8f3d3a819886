// A set of cells as bits. Rows lie `stride` bits apart with a gap between them, so a shift moves
// every cell to a neighbour at once, and a flood takes a few instructions a step.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace pencil {

template <int kWords>
class CellSet {
  public:
    static CellSet of(int cell) {
        CellSet set;
        for (int i = 0; i < kWords; ++i) set.words_[i] = uint64_t{i == cell / 64} << cell % 64;
        return set;
    }

    bool has(int cell) const { return words_[cell / 64] >> cell % 64 & 1; }
    void flip(int cell) { words_[cell / 64] ^= uint64_t{1} << cell % 64; }
    explicit operator bool() const {
        uint64_t any = 0;
        for (uint64_t word : words_) any |= word;
        return any != 0;
    }
    // Summed by hand: without a compiler flag, std::popcount is a call for each word.
    int size() const {
        uint64_t total = 0;
        for (uint64_t word : words_) {
            word -= word >> 1 & 0x5555555555555555;
            word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
            total += ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
        }
        return static_cast<int>(total);
    }
    // Of a set that is not empty.
    int first() const {
        int i = 0;
        while (i + 1 < kWords && !words_[i]) ++i;
        return 64 * i + std::countr_zero(words_[i]);
    }
    template <class Act>
    void each(Act&& act) const {
        for (int i = 0; i < kWords; ++i)
            for (uint64_t word = words_[i]; word; word &= word - 1)
                act(64 * i + std::countr_zero(word));
    }

    friend CellSet operator|(CellSet a, const CellSet& b) {
        for (int i = 0; i < kWords; ++i) a.words_[i] |= b.words_[i];
        return a;
    }
    friend CellSet operator&(CellSet a, const CellSet& b) {
        for (int i = 0; i < kWords; ++i) a.words_[i] &= b.words_[i];
        return a;
    }
    friend CellSet operator-(CellSet a, const CellSet& b) {
        for (int i = 0; i < kWords; ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }

    // A shift is by 1 to 63 bits.
    CellSet operator<<(int bits) const {
        CellSet moved;
        for (int i = 0; i < kWords; ++i)
            moved.words_[i] = words_[i] << bits | (i ? words_[i - 1] >> (64 - bits) : 0);
        return moved;
    }
    CellSet operator>>(int bits) const {
        CellSet moved;
        for (int i = 0; i < kWords; ++i)
            moved.words_[i] =
                words_[i] >> bits | (i + 1 < kWords ? words_[i + 1] << (64 - bits) : 0);
        return moved;
    }

    // With its neighbours, and with bits off the board that the caller must mask.
    CellSet grown(int stride) const {
        return *this | *this << 1 | *this >> 1 | *this << stride | *this >> stride;
    }
    // With all that it reaches through `open`.
    CellSet flooded(const CellSet& open, int stride) const {
        CellSet reached = *this;
        while (const CellSet more = (reached.grown(stride) & open) - reached)
            reached = reached | more;
        return reached;
    }

  private:
    std::array<uint64_t, kWords> words_{};
};

}  // namespace pencil
