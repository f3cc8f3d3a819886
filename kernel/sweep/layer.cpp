#include "layer.hpp"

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

inline void Layer::append(Pile& pile, const Word* record, size_t words) {
    ++pile.records;
    const size_t filled = pile.filled;
    if (filled + words > Chunk::kWords) return append_across(pile, record, words);
    std::copy_n(record, words, pile.last->words + filled);
    pile.filled = filled + words;
}

void Layer::append_across(Pile& pile, const Word* record, size_t words) {
    for (size_t k = 0; k < words; ++k) {
        if (pile.filled == Chunk::kWords) {
            Chunk* chunk = pool_->take();
            (pile.last ? pile.last->next : pile.first) = chunk;
            pile.last = chunk;
            pile.filled = 0;
        }
        pile.last->words[pile.filled++] = record[k];
    }
}

void Layer::store(size_t worker, const Table& table) {
    if (!table.size()) return;
    const size_t key_words = format_.key_words, stride = format_.stride();
    Pile* const piles = &piles_[worker * buckets_];
    const size_t count = table.size(), buckets = buckets_;
    const Word* const sorting = sorting_bits_.data();
    const Word* const records = table.record(0);
    with_length(key_words, [&](auto fixed) {
        for (const Word* record = records; record != records + count * stride; record += stride) {
            const Word hash = hash_of(fixed() ? fixed() : key_words, 0xd6e8feb86659fd93,
                                      [=](size_t k) { return record[k] & sorting[k]; });
            append(piles[((hash >> 32) * buckets) >> 32], record, stride);
        }
    });
    for (size_t sum = 0; sum < format_.sums; ++sum) {
        const size_t bits =
            longest_bits(records + key_words + sum * format_.limbs, format_.limbs, stride, count);
        sum_bits_[worker] = std::max(sum_bits_[worker], bits);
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
