// What the engine relies on, stated as checks. Only a build with kChecked calls them.
#include <cstdio>
#include <cstdlib>

#include "engine.hpp"

namespace pencil {

namespace {

// Clause words for each step of the clock between two checks of the whole engine.
constexpr int kWordsPerStep = 256;

void invariant(bool holds, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "kernel invariant broken: %s\n", claim);
    std::abort();
}

bool has(Span lits, Lit lit) { return std::find(lits.begin(), lits.end(), lit) != lits.end(); }

}  // namespace

// A conflict implies kNoLit.
void Engine::check_reason(Lit implied, Reason reason) const {
    invariant(
        reason >= 0 ? reason < length(clauses_) : reason != kGiven && -2 - reason < transient_end_,
        "a reason is still stored when it is used");
    for (Lit lit : literals(reason))
        invariant(lit == implied || is_false(lit), "a reason's literals are false");
    invariant(reason < 0 || implied == kNoLit || has(literals(reason), implied),
              "a clause implies one of its own literals");
}

void Engine::check_new(Lit lit, Reason reason) const {
    invariant(is_open(lit), "a variable is assigned once");
    if (reason != kGiven) check_reason(lit, reason);
}

void Engine::check_assigned(int var) const {
    const Lit lit = lit_of(var);
    invariant(!is_open(lit), "only an assigned variable has a reason");
    if (reasons_[var] != kGiven) check_reason(is_true(lit) ? lit : negated(lit), reasons_[var]);
}

// This reads the whole engine, so the larger that is, the more fixpoints go by unchecked.
void Engine::check_fixpoint(int top) {
    if (clock_ < check_at_) return;
    check_at_ = clock_ + (clauses_.size() + watches_.lists().size()) / kWordsPerStep;
    check_trail();
    check_watches(top);
}

void Engine::check_trail() const {
    std::vector<char> earlier(variables());
    for (int i = 0, at_level = 0; i < length(trail_); ++i) {
        while (at_level < level() && frames_[at_level].trail <= i) ++at_level;
        const Lit lit = trail_[i];
        const int var = var_of(lit);
        invariant(is_true(lit) && is_false(negated(lit)), "the trail's literals are true");
        invariant(!earlier[var], "a variable is on the trail once");
        invariant(levels_[var] == at_level, "the trail is in order of level");
        earlier[var] = true;
        if (reason(var) == kGiven) continue;
        for (Lit cause : literals(reasons_[var]))
            invariant(earlier[var_of(cause)], "causes come before their effect");
    }
    for (int var = 0; var < variables(); ++var)
        invariant(earlier[var] || is_open(lit_of(var)), "every assignment is on the trail");
}

void Engine::check_watches(int top) {
    auto tier_of = [&](Reason c) { return c < first_added_ ? clause_tiers_[rule(c)] : 0; };
    Ints watchers(
        clauses_.size());  // At each clause, 1 for its first literal and 3 for its second.
    for (Lit lit = 0; lit < lit_of(variables()); ++lit) {
        for (int tier = 0; tier < tiers_; ++tier) {
            const Watches::List& list = watches_[slot(lit, tier)];
            for (Watch watch : std::span(list.items, list.size)) {
                const int target = watch.target;
                const bool task = watch.kind == Watch::kTask;
                invariant(tier == (task ? tasks_[target].tier : tier_of(target)),
                          "a watch is in its constraint's tier");
                if (task) continue;
                const Span lits = literals(target);
                invariant(has(lits.first(2), negated(lit)) && has(lits, watch.other),
                          "a watch is on one of its clause's first two literals");
                watchers[target] += lits[0] == negated(lit) ? 1 : 3;
            }
        }
    }
    for (Reason c = 0; c < length(clauses_); c += kHeader + clauses_[c + kSize]) {
        const int tier = tier_of(c);
        if (tier == kOff) continue;
        const Span lits = literals(c);
        // The empty clause is stored as kFalse twice.
        invariant(watchers[c] == (lits[0] == lits[1] ? 2 : 4),
                  "a clause is watched by both of its first two literals");
        if (tier > top || std::any_of(lits.begin(), lits.end(), [&](Lit l) { return is_true(l); }))
            continue;
        // A mark that was offered and not made leaves its clause waiting.
        auto offered = [&](Lit lit) { return has_held_ && is_open(lit) && is_mark(var_of(lit)); };
        invariant((is_open(lits[0]) && is_open(lits[1])) || offered(lits[0]) || offered(lits[1]),
                  "at a fixpoint, a clause is satisfied or watched by two open literals");
    }
}

}  // namespace pencil
