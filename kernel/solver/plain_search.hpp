// Backtracking with chosen rungs between branches and no learning, to measure what rungs are worth.
#pragma once

#include "learner.hpp"

namespace pencil {

struct Searched {
    Found found;
    int64_t branch_points;
};

// Finds up to `limit` answers, giving up rather than pass `cap` branch points, whose number it
// returns too. Whichever rungs are active, a full set of marks is judged by every constraint.
// The clauses of the `refusing` rungs deduce nothing, but end a branch as soon as one is broken.
// With a negative `limit` it only counts branch points, and is spared the judging.
Searched plain_search(const Problem& problem, int rungs, unsigned active, unsigned refusing,
                      int64_t limit, int64_t cap, const Poll& poll);

}  // namespace pencil
