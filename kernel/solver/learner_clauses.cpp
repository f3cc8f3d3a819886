// What the search learns from a conflict or a reserve, and what it forgets.
#include <algorithm>

#include "learner.hpp"

namespace pencil {

// Whether a literal of the new clause follows from the others.
bool Learner::redundant(Lit lit, int depth) {
    const Reason reason = engine_.reason(var_of(lit));
    if (reason == kGiven || depth > 24) return false;
    for (Lit cause : engine_.literals(reason)) {
        const int var = var_of(cause), level = engine_.level(var);
        if (var == var_of(lit) || level == 0 || seen_.has(var)) continue;
        if (needed_.has(var) || !levels_.has(level) || !redundant(cause, depth + 1)) {
            needed_.add(var);
            return false;
        }
        seen_.add(var);
    }
    return true;
}

// Resolves the conflict back to its first unique implication point. False if it rests on nothing.
bool Learner::learn() {
    // A global propagator runs late, so it may report a conflict that arose some levels ago.
    int level = 0;
    const Span start = engine_.literals(engine_.conflict());
    for (Lit lit : start) level = std::max(level, engine_.level(var_of(lit)));
    if (level == 0) return false;

    seen_.clear(engine_.variables());
    clause_.assign(1, kNoLit);
    const Lits& trail = engine_.trail();
    int open = 0, place = length(trail);
    for (Span causes = start;; causes = engine_.literals(engine_.reason(var_of(trail[place])))) {
        for (Lit lit : causes) {
            const int var = var_of(lit);
            if (engine_.level(var) == 0 || !seen_.add(var)) continue;
            order_.bump(var);
            if (engine_.level(var) == level)
                ++open;
            else
                clause_.push_back(lit);
        }
        while (!seen_.has(var_of(trail[--place]))) continue;
        if (--open == 0) break;
    }
    clause_[0] = negated(trail[place]);

    needed_.clear(engine_.variables());
    levels_.clear(level + 1);
    int glue = 1;
    for (Lit lit : clause_) {
        const int at = engine_.level(var_of(lit));
        glue += levels_.add(at) && at > length(assumptions_);
    }
    auto spare = [&](Lit lit) { return redundant(lit, 0); };
    clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), spare), clause_.end());
    add_false_clause(clause_, glue);
    order_.fade();
    ++learnt_;
    return true;
}

// Adds a clause whose literals are all false above level 0, and backs up until it is not.
void Learner::add_false_clause(Lits& clause, int glue) {
    auto level = [&](Lit lit) { return engine_.level(var_of(lit)); };
    if (clause.size() == 1) {
        backtrack(0);
        engine_.assign(clause[0], kGiven);
        return;
    }
    for (auto first : {clause.begin(), clause.begin() + 1})
        std::iter_swap(first, std::max_element(first, clause.end(),
                                               [&](Lit a, Lit b) { return level(a) < level(b); }));
    const bool asserting = level(clause[0]) > level(clause[1]);
    backtrack(level(clause[1]) - !asserting);
    const Reason added = engine_.add_clause(clause, glue);
    if (asserting) engine_.assign(clause[0], added);
}

void Learner::call_reserve() {
    backtrack(0);
    Problem more;
    more.variables = engine_.variables();
    more.add_rule(0);
    reserves_.back().add(more);
    reserves_.pop_back();
    while (engine_.variables() < more.variables) {
        const int var = engine_.add_variable();
        phases_.push_back(negated(lit_of(var)));
        order_.grow(var + 1);
        order_.restore(var);
    }
    const Span arena = more.clauses;
    for (int c = 0; c < length(arena); c += kHeader + arena[c + kSize])
        add_for_good(arena.subspan(c + kHeader, arena[c + kSize]));
    for (const auto& propagator : more.propagators)
        engine_.add_propagator(*propagator, propagator->global() ? kGlobal : kEager);
    engine_.revisit(kEager, false);
    engine_.revisit(kGlobal, false);
}

// At level 0.
void Learner::add_for_good(Span lits) {
    clause_.clear();
    for (Lit lit : lits) {
        if (engine_.is_true(lit)) return;
        if (engine_.is_open(lit)) clause_.push_back(lit);
    }
    if (clause_.size() > 1)
        engine_.add_clause(clause_, kKeepForGood);
    else if (clause_.empty() || !engine_.give(clause_[0]))
        impossible_ = true;
}

// Keeps the better half of the learnt clauses, by glue.
void Learner::forget() {
    Ints glues;
    engine_.filter_added([&](Reason clause) {
        if (engine_.row(clause) != kKeepForGood) glues.push_back(engine_.row(clause));
        return true;
    });
    learnt_ = length(glues);
    if (learnt_ < forget_at_ / 2) return;
    std::sort(glues.begin(), glues.end());
    const int cut = std::max(glues[learnt_ / 2], 4);
    int oldest_at_cut =
        static_cast<int>(std::upper_bound(glues.begin(), glues.end(), cut) - glues.begin()) -
        learnt_ / 2;
    engine_.filter_added([&](Reason clause) {
        const int glue = engine_.row(clause);
        return glue < cut || (glue == cut && oldest_at_cut-- <= 0);
    });
    learnt_ /= 2;
    forget_at_ += 300;
}

}  // namespace pencil
