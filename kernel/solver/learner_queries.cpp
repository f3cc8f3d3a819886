// The questions that a search answers: answers, forced marks and cores.
#include <algorithm>

#include "learner.hpp"

namespace pencil {

void Learner::find_core(Lit failed) {
    core_.assign(1, failed);
    seen_.clear(engine_.variables());
    seen_.add(var_of(failed));
    const Lits& trail = engine_.trail();
    for (int i = length(trail) - 1; i >= 0 && engine_.level(var_of(trail[i])) > 0; --i) {
        const int var = var_of(trail[i]);
        if (!seen_.has(var)) continue;
        if (engine_.reason(var) == kGiven)
            core_.push_back(trail[i]);
        else
            for (Lit cause : engine_.literals(engine_.reason(var))) seen_.add(var_of(cause));
    }
    std::erase(core_, query_);
}

// Clauses that hold for one query only carry a fresh literal, which the next query retires.
Lit Learner::begin_query(const Lits& assumptions) {
    backtrack(0);
    if (query_ != kNoLit) engine_.give(negated(query_));
    query_ = lit_of(engine_.add_variable());
    order_.grow(engine_.variables());
    phases_.resize(engine_.variables(), negated(query_));
    wanted_.clear();
    assumptions_.assign(1, query_);
    assumptions_.insert(assumptions_.end(), assumptions.begin(), assumptions.end());
    ++queries_;
    restarts_ = restart_at_ = greedy_until_ = keep_phases_until_ = 0;
    quiet_probes_ = -1;
    probe_wait_ = uint64_t{kProbeAfter} * problem_variables_;
    probe_at_ = engine_.clock() + probe_wait_;
    stop_at_ = -1;
    return query_;
}

void Learner::add_for_query(Lit query, const Lits& lits) {
    backtrack(0);
    clause_.assign(1, negated(query));
    for (Lit lit : lits) {
        if (engine_.is_true(lit)) return;
        if (engine_.is_open(lit)) clause_.push_back(lit);
    }
    std::sort(clause_.begin(), clause_.end());
    clause_.erase(std::unique(clause_.begin(), clause_.end()), clause_.end());
    if (clause_.size() == 1)
        engine_.give(negated(query));
    else
        engine_.add_clause(clause_, kKeepForGood);
}

// Forbids the marks of this answer, leaving out those that follow from the rest.
void Learner::block_answer(Lit query) {
    seen_.clear(engine_.variables());  // What the clause and the assumptions settle.
    clause_.assign(1, negated(query));
    for (Lit lit : engine_.trail()) {
        const int var = var_of(lit);
        const Reason reason = engine_.reason(var);
        seen_.add(var);
        if (engine_.level(var) <= length(assumptions_)) continue;
        if (reason != kGiven) {
            const Span causes = engine_.literals(reason);
            auto settled = [&](Lit cause) { return seen_.has(var_of(cause)); };
            if (std::all_of(causes.begin(), causes.end(), settled)) continue;
        }
        if (engine_.is_mark(var))
            clause_.push_back(negated(lit));
        else
            seen_.remove(var);
    }
    add_false_clause(clause_, kKeepForGood);
}

std::string Learner::read_answer() const {
    std::string values;
    values.reserve(outputs_.size());
    for (Lit lit : outputs_) values.push_back(engine_.is_true(lit));
    return values;
}

Found Learner::answers(const Lits& assumptions, const Lits* some, int64_t limit, int64_t conflicts,
                       bool keep) {
    const Lit query = begin_query(assumptions);
    if (some) add_for_query(query, *some);
    if (conflicts >= 0) stop_at_ = conflicts_ + std::min<int64_t>(conflicts, INT64_MAX / 2) + 1;
    Found found;
    while (found.count < limit) {
        const Outcome outcome = search();
        found.gave_up = outcome == Outcome::kGaveUp;
        if (outcome != Outcome::kAnswer) break;
        if (keep) found.answers.push_back(read_answer());
        if (++found.count < limit) block_answer(query);
    }
    return found;
}

// Each round asks for an answer that differs from all so far in a mark that they still share. It
// first tries to differ in all of them, so the parts of a large board are all varied at once. The
// more the last round gained, the longer it insists. On a tight board that is a new search, so it
// soon settles for mending the last answer.
Lits Learner::forced(const Lits& assumptions) {
    begin_query(assumptions);
    Lits shared;
    Outcome outcome = search();
    if (outcome != Outcome::kAnswer) return shared;
    for (Lit mark : marks_) shared.push_back(engine_.is_true(mark) ? mark : negated(mark));
    while (outcome == Outcome::kAnswer) {
        const auto gain = std::erase_if(shared, [&](Lit lit) { return engine_.is_false(lit); });
        if (shared.empty()) break;
        const Lits last = engine_.trail();
        wanted_.clear();
        for (Lit lit : shared) wanted_.push_back(negated(lit));
        stir();
        suggest(wanted_);
        restarts_ = restart_at_ = keep_phases_until_ = 0;
        next_wanted_ = 0;
        greedy_until_ = conflicts_ + 1 + static_cast<int64_t>(gain ? gain : shared.size()) / 4;
        stop_at_ = conflicts_ + kBoldConflicts + length(marks_) / 10;
        outcome = search();
        if (outcome != Outcome::kGaveUp) continue;
        suggest(last);
        restarts_ = 1, restart_at_ = 0;  // The next run is an even one, which keeps to the phases.
        greedy_until_ = 0;
        keep_phases_until_ = conflicts_ + kMendConflicts;
        stop_at_ = -1;
        outcome = search();
    }
    return shared;
}

// Reorders the decisions that are taken in order, so that they lead to another answer.
void Learner::stir() {
    auto draw = [&] { return (stirring_ = stirring_ * 6364136223846793005u + 1) >> 33; };
    for (int i = 1; i < length(preferred_); ++i)
        if (draw() % 4) std::swap(preferred_[i - 1], preferred_[i]);
    std::rotate(wanted_.begin(), wanted_.begin() + draw() % wanted_.size(), wanted_.end());
}

}  // namespace pencil
