#include "layer.hpp"

#include <bit>

namespace sweep {

Layer::Layer(ChunkPool& pool, const Format& format, Words sorting_bits, size_t buckets,
             size_t workers)
    : pool_(&pool),
      format_(format),
      sorting_bits_(std::move(sorting_bits)),
      buckets_(buckets),
      workers_(workers),
      piles_(buckets * workers),
      sum_bits_(workers) {}

size_t Layer::size() const {
    size_t total = 0;
    for (const Pile& pile : piles_) total += pile.records;
    return total;
}

size_t Layer::size(size_t bucket) const {
    size_t total = 0;
    for (size_t worker = 0; worker < workers_; ++worker)
        total += piles_[worker * buckets_ + bucket].records;
    return total;
}

size_t Layer::sum_bits() const { return *std::max_element(sum_bits_.begin(), sum_bits_.end()); }

void Layer::extend(Pile& pile) {
    Chunk* chunk = pool_->take();
    (pile.last ? pile.last->next : pile.first) = chunk;
    pile.last = chunk;
    pile.filled = 0;
}

void Layer::store(size_t worker, const Table& table) {
    const size_t key_words = format_.key_words, stride = format_.stride();
    Pile* const piles = &piles_[worker * buckets_];
    Words seen(stride);  // The union of all records.
    with_length(stride, [&](auto fixed) {
        const size_t words = fixed() ? fixed() : stride;
        for (size_t i = 0; i < table.size(); ++i) {
            const Word* record = table.record(i);
            Word hash = 0;
            for (size_t k = 0; k < key_words; ++k)
                hash = mix(hash, record[k] & sorting_bits_[k], 0xd6e8feb86659fd93);
            Pile& pile = piles[((hash >> 32) * buckets_) >> 32];
            ++pile.records;
            if (pile.filled + words <= Chunk::kWords) {
                Word* out = pile.last->words + pile.filled;
                pile.filled += words;
                for (size_t k = 0; k < words; ++k) seen[k] |= out[k] = record[k];
                continue;
            }
            for (size_t k = 0; k < words; ++k) {
                if (pile.filled == Chunk::kWords) extend(pile);
                seen[k] |= pile.last->words[pile.filled++] = record[k];
            }
        }
    });
    for (size_t k = 0; k < format_.sum_words(); ++k) {
        const auto top = static_cast<size_t>(std::bit_width(seen[key_words + k]));
        if (top) sum_bits_[worker] = std::max(sum_bits_[worker], k % format_.limbs * 64 + top);
    }
}

Word* Layer::copy(size_t bucket, size_t limbs, Word* out) const {
    Word* const start = out;
    for (size_t worker = 0; worker < workers_; ++worker) {
        const Pile& pile = piles_[worker * buckets_ + bucket];
        for (const Chunk* chunk = pile.first; chunk; chunk = chunk->next)
            out = std::copy_n(chunk->words, chunk->next ? Chunk::kWords : pile.filled, out);
    }
    if (limbs == format_.limbs) return out;

    // Spread the records out from the back, so that none is overwritten before it has moved.
    const size_t count = size(bucket);
    Word* const end = start + count * (format_.key_words + format_.sums * limbs);
    Word* to = end;
    const auto move_back = [&](size_t words) {
        while (words--) *--to = *--out;
    };
    for (size_t i = 0; i < count; ++i) {
        for (size_t sum = 0; sum < format_.sums; ++sum) {
            for (size_t limb = format_.limbs; limb < limbs; ++limb) *--to = 0;
            move_back(format_.limbs);
        }
        move_back(format_.key_words);
    }
    return end;
}

void Layer::discard(size_t bucket) {
    for (size_t worker = 0; worker < workers_; ++worker) {
        Pile& pile = piles_[worker * buckets_ + bucket];
        if (pile.first) pool_->give_back(pile.first, pile.last);
        pile = Pile{};
    }
}

}  // namespace sweep
