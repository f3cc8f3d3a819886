#include "ranking.hpp"

#include "frontier.hpp"

namespace sweep {
namespace {

constexpr size_t kTaskStates = 16 * kBatchStates;

// The share of the set-up that the forward sweep takes, roughly.
constexpr double kForwardShare = 0.4;

double share(size_t part, size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Ranking::Ranking(const Plan& plan, size_t span, size_t memory, Crew& crew)
    : plan_(plan), span_(span), meter_(memory) {
    // Paths across a span are listed without merging, so it has to be short.
    require(span <= 4, "a ranking's span is at most 4 cells");
    find_states(span, crew);
    Cut& end = cuts_.back();
    end.completions.grow(end.states.size(), 0);
    for (size_t i = 0; i < end.states.size(); ++i)
        *end.completions_of(i) = plan.accepts(end.states.record(i));
    for (size_t cut = cuts_.size() - 1; cut-- > 0;) {
        crew.set_progress(1 - (1 - kForwardShare) * share(cut + 1, cuts_.size()));
        count_completions(cut, crew);
    }
}

void Ranking::find_states(size_t span, Crew& crew) {
    const Shape& shape = plan_.shape();
    const Format format{shape.key_words, 0, 1, 0};
    Frontier frontier(plan_, span, format, std::vector<size_t>(shape.marks), meter_, crew);
    for (;; frontier.cross_span()) {
        crew.set_progress(kForwardShare * share(frontier.cell(), shape.cells()));
        const Layer& layer = frontier.layer();
        Table states(meter_);
        states.hold(format, layer.size());
        Word* out = states.record(0);
        for (size_t bucket = 0; bucket < layer.buckets(); ++bucket)
            out = layer.copy(bucket, format.limbs, out);
        cuts_.push_back({frontier.cell(), std::move(states), Buffer<Word>(meter_)});
        if (frontier.finished()) break;
    }
    crew.run(cuts_.size(), [&](size_t, size_t cut) { cuts_[cut].states.index_held(); });
}

const Batch& Ranking::cross(size_t cut, const Word* states, size_t count, Paths& paths) const {
    const size_t first = cuts_[cut].cell, length = cuts_[cut + 1].cell - first;
    for (size_t step = 0; step < length; ++step) {
        Batch& batch = paths[step];
        plan_.advance(first + step, states, plan_.shape().key_words, count, batch);
        batch.drop_dead();
        states = batch.keys.data();
        count = batch.size;
    }
    return paths[length - 1];
}

void Ranking::count_completions(size_t cut, Crew& crew) {
    Cut& here = cuts_[cut];
    const Cut& next = cuts_[cut + 1];
    const size_t bits =
        longest_bits(next.completions.data(), next.limbs, next.limbs, next.states.size()) +
        plan_.branching_bits(here.cell, next.cell);
    const size_t size = here.states.size();
    here.limbs = std::max(next.limbs, words_for(bits));
    here.completions.grow(size * here.limbs, 0);

    std::vector<Paths> paths_of(crew.threads(), Paths(span_));
    crew.run((size + kTaskStates - 1) / kTaskStates, [&](size_t worker, size_t task) {
        Paths& paths = paths_of[worker];
        std::vector<size_t> places;
        const size_t last = std::min(size, (task + 1) * kTaskStates);
        for (size_t first = task * kTaskStates; first < last; first += kBatchStates) {
            const size_t count = std::min(kBatchStates, last - first);
            const Batch& ends = cross(cut, here.states.record(first), count, paths);
            next.states.find_all(ends, places);
            for (size_t i = 0; i < ends.size; ++i) {
                size_t origin = i;
                for (size_t step = next.cell - here.cell; step-- > 0;)
                    origin = paths[step].origins[origin];
                add_shorter(here.completions_of(first + origin), here.limbs,
                            next.completions_of(places[i]), next.limbs);
            }
        }
    });
}

Words Ranking::total() const {
    const Cut& start = cuts_.front();
    return Words(start.completions_of(0), start.completions_of(1));
}

std::vector<Mark> Ranking::answer(Words rank) const {
    require(rank.size() == cuts_.front().limbs, "a rank is as long as the total");
    Words excess = rank;
    require(!take(excess, total().data(), rank.size()), "the rank is past the last answer");

    std::vector<Mark> marks(plan_.shape().cells());
    Paths paths(span_);
    std::vector<size_t> places;
    size_t place = 0;
    for (size_t cut = 0; cut + 1 < cuts_.size(); ++cut) {
        const Cut &here = cuts_[cut], &next = cuts_[cut + 1];
        next.states.find_all(cross(cut, here.states.record(place), 1, paths), places);
        size_t path = 0;
        while (take(rank, next.completions_of(places.at(path)), next.limbs)) ++path;
        place = places[path];
        for (size_t step = next.cell - here.cell; step-- > 0;) {
            marks[here.cell + step] = paths[step].marks[path];
            path = paths[step].origins[path];
        }
    }
    return marks;
}

}  // namespace sweep
