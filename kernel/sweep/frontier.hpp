// The sweep itself: the states along a cut of the board, moved on a span of cells at a time.
//
// A span changes only the bits near it, so states that differ elsewhere cannot meet within it.
// Sorted into buckets by those other bits, each bucket crosses the whole span alone, on one core
// and in its cache. The sorting affects only speed: sums are linear, so equal states that end up
// apart are simply merged later.
#pragma once

#include "crew.hpp"
#include "layer.hpp"
#include "plan.hpp"

namespace sweep {

class Frontier {
  public:
    // `tally_of_mark` gives each mark's sum, or 0 for none.
    Frontier(const Plan& plan, size_t span, const Format& format, std::vector<size_t> tally_of_mark,
             Meter& meter, Crew& crew);

    size_t cell() const { return cuts_[cut_]; }
    bool finished() const { return cut_ + 1 == cuts_.size(); }
    const Layer& layer() const { return layer_; }

    void cross_span();

  private:
    struct Bench {
        Table from, to;
        Batch batch;
    };

    Layer empty_layer(size_t cut, const Format& format, size_t states);
    Format next_format() const;
    void carry_bucket(size_t worker, size_t bucket, Layer& next);

    const Plan& plan_;
    Crew& crew_;
    std::vector<size_t> tally_of_mark_, cuts_;
    size_t cut_ = 0;
    ChunkPool pool_;
    Layer layer_;
    std::vector<Bench> benches_;
};

}  // namespace sweep
