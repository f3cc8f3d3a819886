#include "plain_search.hpp"

#include <algorithm>

#include "ladder.hpp"

namespace pencil {

namespace {

// The disjoint ways to go on: the shortest unsettled branching row, or else the first open mark.
Lits alternatives(const Problem& problem, const Ladder& ladder) {
    const Engine& engine = ladder.engine;
    Lits best, open;
    if (problem.branching_rule >= 0 && ladder.runs(problem.branching_rule)) {
        for (int row = 0; row < problem.branching.size(); ++row) {
            open.clear();
            bool settled = false;
            for (Lit lit : problem.branching[row]) {
                settled |= engine.is_true(lit);
                if (engine.is_open(lit)) open.push_back(lit);
            }
            if (!settled && !open.empty() && (best.empty() || open.size() < best.size()))
                best = open;
        }
    }
    for (Lit mark : ladder.marks)
        if (best.empty() && engine.is_open(mark)) best = {mark, negated(mark)};
    return best;
}

std::vector<Span> clauses_of(const Problem& problem, int rungs, unsigned chosen) {
    const Ints& arena = problem.clauses;
    std::vector<Span> found;
    for (int c = 0; c < length(arena); c += kHeader + arena[c + kSize])
        if (int rung = problem.rungs[arena[c + kRule]]; rung < rungs && (chosen >> rung & 1))
            found.emplace_back(arena.data() + c + kHeader, static_cast<size_t>(arena[c + kSize]));
    return found;
}

bool breaks_any(const Engine& engine, const std::vector<Span>& clauses) {
    return std::any_of(clauses.begin(), clauses.end(), [&](Span clause) {
        return std::all_of(clause.begin(), clause.end(),
                           [&](Lit lit) { return engine.is_true(negated(lit)); });
    });
}

void keep_if_answer(const Ladder& ladder, Learner& judge, Found& found) {
    Lits marks;
    for (Lit lit : ladder.marks) marks.push_back(lit ^ !ladder.engine.is_true(lit));
    for (std::string& answer : judge.answers(marks, nullptr, 1, -1, true).answers) {
        found.answers.push_back(std::move(answer));
        ++found.count;
    }
}

}  // namespace

Searched plain_search(const Problem& problem, int rungs, unsigned active, unsigned refusing,
                      int64_t limit, int64_t cap, const Poll& poll) {
    Ladder ladder(problem, rungs, active, poll);
    Engine& engine = ladder.engine;
    Learner judge(problem, 0, poll);
    const std::vector<Span> refusals = clauses_of(problem, rungs, refusing);
    Found found;
    int64_t branch_points = 0;

    // The alternatives still to try at each level. They are disjoint already, so a tried one is
    // never struck from its parent: propagating that could commit a sibling and skip its branch.
    std::vector<Lits> untried;
    while (limit < 0 || found.count < limit) {
        if (ladder.climb() && !breaks_any(engine, refusals)) {
            const Lits ways = alternatives(problem, ladder);
            if (ways.empty()) {
                if (limit >= 0) keep_if_answer(ladder, judge, found);
            } else if (branch_points == cap) {
                found.gave_up = true;
                break;
            } else {
                ++branch_points;
                untried.emplace_back(ways.rbegin(), ways.rend());
            }
        }
        while (!untried.empty() && untried.back().empty()) untried.pop_back();
        if (untried.empty()) break;
        engine.backtrack(length(untried) - 1);
        engine.decide(untried.back().back());
        untried.back().pop_back();
    }
    return {std::move(found), branch_points};
}

}  // namespace pencil
