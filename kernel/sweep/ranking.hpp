// Numbers a plan's answers from 0, so that a uniform number gives an exactly uniform answer.
//
// A forward sweep finds the states at each cut, and a backward one the completions of each. The
// answer of a rank is then found by walking forward, passing over whole subtrees. Answers are in
// order of their moves, so ranks do not depend on hashing, spans or threads.
#pragma once

#include "crew.hpp"
#include "plan.hpp"
#include "table.hpp"

namespace sweep {

class Ranking {
  public:
    // The plan must outlive it.
    Ranking(const Plan& plan, size_t span, size_t memory, Crew& crew);

    Words total() const;
    size_t peak_bytes() const { return meter_.peak(); }

    // The mark of every cell.
    std::vector<Mark> answer(Words rank) const;

  private:
    struct Cut {
        size_t cell;
        Table states;
        Buffer<Word> completions;
        size_t limbs = 1;

        Word* completions_of(size_t place) const { return completions.data() + place * limbs; }
    };

    // One batch for each cell of a span. The last holds the ends of all paths across it.
    using Paths = std::vector<Batch>;

    void find_states(size_t span, Crew& crew);
    void count_completions(size_t cut, Crew& crew);
    const Batch& cross(size_t cut, const Word* states, size_t count, Paths& paths) const;

    const Plan& plan_;
    size_t span_;
    Meter meter_;
    std::vector<Cut> cuts_;
};

}  // namespace sweep
