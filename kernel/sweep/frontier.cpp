#include "frontier.hpp"

#include <bit>

namespace sweep {
namespace {

// Two tables of this many words, with their indexes, fit in a second-level cache.
constexpr size_t kBucketWords = 8192;

// Each pile has a part-filled chunk, so their number is capped.
constexpr size_t kMaxPiles = size_t{1} << 16;

}  // namespace

Frontier::Frontier(const Plan& plan, size_t span, const Format& format,
                   std::vector<size_t> tally_of_mark, Meter& meter, Crew& crew)
    : plan_(plan),
      crew_(crew),
      tally_of_mark_(std::move(tally_of_mark)),
      cuts_(plan.cuts(span)),
      pool_(meter),
      layer_(empty_layer(0, format, 1)) {
    for (size_t worker = 0; worker < crew.threads(); ++worker)
        benches_.push_back({Table(meter), Table(meter), {}});
    Table start(meter);
    start.hold(format, 1);
    if (format.sums) start.record(0)[format.key_words] = 1;
    layer_.store(0, start);
}

Layer Frontier::empty_layer(size_t cut, const Format& format, size_t states) {
    const size_t span_end = cuts_[std::min(cut + 1, cuts_.size() - 1)];
    const size_t wanted = states * std::max<size_t>(format.stride(), 4) / kBucketWords;
    const size_t buckets = std::clamp<size_t>(wanted, 1, kMaxPiles / crew_.threads());
    return {pool_, format, plan_.still_bits(cuts_[cut], span_end), buckets, crew_.threads()};
}

// Sums are widened before they could overflow. No sum after the span exceeds the largest before
// it, times the states, times the paths from each, times one more than the marks on a path.
Format Frontier::next_format() const {
    Format format = layer_.format();
    if (format.modulus || !format.sums) return format;
    const size_t first = cuts_[cut_], last = cuts_[cut_ + 1];
    size_t bits = layer_.sum_bits() + plan_.branching_bits(first, last);
    bits += static_cast<size_t>(std::bit_width(layer_.size()));
    if (format.sums > 1) bits += static_cast<size_t>(std::bit_width(last - first));
    format.limbs = std::max(format.limbs, words_for(bits));
    return format;
}

void Frontier::cross_span() {
    Layer next = empty_layer(cut_ + 1, next_format(), layer_.size());
    crew_.run(layer_.buckets(),
              [&](size_t worker, size_t bucket) { carry_bucket(worker, bucket, next); });
    layer_ = std::move(next);
    ++cut_;
}

void Frontier::carry_bucket(size_t worker, size_t bucket, Layer& next) {
    auto& [from, to, batch] = benches_[worker];
    const Format& format = next.format();
    from.hold(format, layer_.size(bucket));
    if (!from.size()) return;
    layer_.copy(bucket, format.limbs, from.record(0));
    layer_.discard(bucket);
    for (size_t cell = cuts_[cut_]; cell < cuts_[cut_ + 1]; ++cell) {
        to.reset(format, from.size());
        for (size_t first = 0; first < from.size(); first += kBatchStates) {
            const size_t count = std::min(kBatchStates, from.size() - first);
            plan_.advance(cell, from.record(first), format.stride(), count, batch);
            to.absorb(batch, from.record(first), tally_of_mark_);
            if ((first / kBatchStates) % 256 == 255) crew_.check_in(worker);
        }
        std::swap(from, to);
    }
    next.store(worker, from);
}

}  // namespace sweep
