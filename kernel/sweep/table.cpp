#include "table.hpp"

#include <bit>

namespace sweep {
namespace {

constexpr size_t kMaxRecords = size_t{1} << 30;

Word hash(const Word* key, size_t words) {
    return hash_of(words, 0x9e3779b97f4a7c15, [=](size_t k) { return key[k]; });
}

bool same(const Word* a, const Word* b, size_t words) {
    Word difference = 0;
    for (size_t k = 0; k < words; ++k) difference |= a[k] ^ b[k];
    return difference == 0;
}

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

Word residue_sum(Word a, Word b, Word modulus) { return std::min(a + b, a + b - modulus); }

}  // namespace

void Table::clear_slots(size_t states) {
    if (states > kMaxRecords) throw std::bad_alloc();
    slot_bits_ = static_cast<size_t>(std::bit_width(2 * states + 15));
    slots_.grow(size_t{1} << slot_bits_, 0);
    std::fill_n(slots_.data(), size_t{1} << slot_bits_, 0u);
}

void Table::reset(const Format& format, size_t expected) {
    format_ = format;
    size_ = 0;
    clear_slots(2 * expected);
}

void Table::hold(const Format& format, size_t count) {
    format_ = format;
    records_.grow(count * format.stride(), 0);
    size_ = count;
}

size_t Table::slot_of(const Word* key) const {
    const size_t words = format_.key_words, last = (size_t{1} << slot_bits_) - 1;
    auto slot = static_cast<size_t>(hash(key, words) >> (64 - slot_bits_));
    while (slots_.data()[slot] && !same(record(slots_.data()[slot] - 1), key, words))
        slot = (slot + 1) & last;
    return slot;
}

void Table::find_all(const Batch& batch, std::vector<size_t>& places) const {
    places.resize(batch.size);
    with_length(format_.key_words, [&](auto fixed) {
        const size_t words = fixed() ? fixed() : format_.key_words;
        // A first pass with no branches lets the cache misses overlap. It is mostly right.
        for (size_t i = 0; i < batch.size; ++i)
            places[i] = slots_.data()[hash(batch.key(i), words) >> (64 - slot_bits_)];
        for (size_t i = 0; i < batch.size; ++i) {
            if (!places[i] || !same(record(places[i] - 1), batch.key(i), words))
                places[i] = slots_.data()[slot_of(batch.key(i))];
            if (!places[i]--) throw std::logic_error("a reachable state is missing from its table");
        }
    });
}

void Table::index(size_t states) {
    clear_slots(states);
    size_t kept = 0;
    for (size_t i = 0; i < size_; ++i) {
        std::uint32_t& entry = slots_.data()[slot_of(record(i))];
        if (entry) continue;
        if (kept != i) std::copy_n(record(i), format_.stride(), record(kept));
        entry = static_cast<std::uint32_t>(++kept);
    }
    size_ = kept;
}

void Table::index_held() { index(size_ * 3 / 4); }

void Table::absorb(const Batch& batch, const Word* sources,
                   const std::vector<size_t>& tally_of_mark) {
    const size_t most = size_ + batch.size;
    if (2 * most > size_t{1} << slot_bits_) index(2 * most);
    records_.grow(most * format_.stride(), size_ * format_.stride());
    const bool plain = format_.sums == 1;
    with_length(format_.key_words, [&](auto key_words) {
        with_length(plain ? format_.limbs : 0, [&](auto sum_words) {
            absorb_as<decltype(key_words)::value, decltype(sum_words)::value>(batch, sources,
                                                                              tally_of_mark.data());
        });
    });
}

// Whether a state is new cannot be predicted, so nothing branches on it: the state is first
// written to the next free record, and an empty slot is read as pointing there.
template <size_t KeyWords, size_t SumWords>
void Table::absorb_as(const Batch& batch, const Word* sources, const size_t* tally_of_mark) {
    const size_t key_words = KeyWords ? KeyWords : format_.key_words;
    const size_t sum_words = SumWords ? SumWords : format_.sum_words();
    const size_t stride = key_words + sum_words, limbs = format_.limbs, count = batch.size;
    const size_t shift = 64 - slot_bits_, last = (size_t{1} << slot_bits_) - 1;
    const Word modulus = format_.modulus;
    const Word* const keys = batch.keys.data();
    const Mark* const marks = batch.marks.data();
    const std::uint32_t* const origins = batch.origins.data();
    Word* const records = records_.data();
    std::uint32_t* const slots = slots_.data();
    homes_.resize(std::max(homes_.size(), count));
    std::uint32_t* const homes = homes_.data();
    for (size_t i = 0; i < count; ++i) {
        homes[i] = static_cast<std::uint32_t>(hash(keys + i * key_words, key_words) >> shift);
        prefetch(slots + homes[i]);
    }
    size_t size = size_;
    for (size_t i = 0; i < count; ++i) {
        if (marks[i] == kDead) continue;
        const Word* key = keys + i * key_words;
        for (size_t k = 0; k < key_words; ++k) records[size * stride + k] = key[k];
        size_t slot = homes[i];
        size_t place = 0;
        for (;; slot = (slot + 1) & last) {
            place = std::min(size_t{slots[slot]} - 1, size);
            if (same(records + place * stride, key, key_words)) break;
        }
        slots[slot] = static_cast<std::uint32_t>(place + 1);
        const Word keep = Word{place == size} - 1;
        size += place == size;

        Word* sums = records + place * stride + key_words;
        const Word* terms = sources + origins[i] * stride + key_words;
        if (SumWords == 1 && modulus) {
            sums[0] = residue_sum(sums[0] & keep, terms[0], modulus);
            continue;
        }
        add(sums, terms, sum_words, keep);
        if constexpr (SumWords == 0) {
            if (const size_t tally = tally_of_mark[marks[i]])
                add(sums + tally * limbs, terms, limbs);
        }
    }
    size_ = size;
}

}  // namespace sweep
