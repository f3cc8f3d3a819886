#include "learner.hpp"

#include <algorithm>

namespace pencil {

namespace {

constexpr int kRestartUnit = 100;  // In conflicts; a large board, dearer to lay again, adds more.
constexpr int kMostPatience = 16, kRationShare = 32;
constexpr int kProbeAfter = 20;  // In assignments for each variable.
constexpr int kKeepForGood = 0;  // As the glue of a clause that is not a consequence.

int64_t luby(int64_t index) {
    int64_t size = 1, value = 1;
    while (size < index + 1) size = 2 * size + 1, value *= 2;
    while (size - 1 != index) size /= 2, value /= 2, index %= size;
    return value;
}

}  // namespace

Learner::Learner(const Problem& problem, unsigned without, Poll poll)
    : engine_(
          problem, without ? kTiers : kAtLeaves,
          [&](int rule, const Propagator* code) -> int {
              if (code && code->ladder_only()) return kOff;
              if (without >> problem.rungs[rule] & 1) return kAtLeaves;
              return code && code->global() ? kRationed : kEager;
          },
          std::move(poll)),
      problem_variables_(problem.variables),
      has_leaf_tier_(without != 0),
      marks_(problem.marks),
      outputs_(problem.outputs),
      preferred_(problem.preferred),
      order_(problem.variables) {
    for (int var = 0; var < problem.variables; ++var) phases_.push_back(negated(lit_of(var)));
    suggest(problem.preferred);
    double score = 1e-3;
    auto add = [&](int var) { order_.add(var, score -= 1e-11); };
    for (Lit lit : problem.preferred) add(var_of(lit));
    for (Lit lit : marks_) add(var_of(lit));
    for (int var = 0; var < problem.variables; ++var) add(var);
}

void Learner::suggest(const Lits& lits) {
    backtrack(0);
    for (Lit lit : lits) phases_[var_of(lit)] = lit;
}

void Learner::backtrack(int level) {
    if (level >= engine_.level()) return;
    const Lits& trail = engine_.trail();
    for (int i = engine_.level_start(level + 1); i < length(trail); ++i) {
        phases_[var_of(trail[i])] = trail[i];
        order_.restore(var_of(trail[i]));
    }
    engine_.backtrack(level);
    while (!laid_.empty() && !engine_.is_true(preferred_[laid_.back()])) laid_.pop_back();
}

// Whole-board propagators wait for a share of the board to change, which grows while they find no
// conflict. That is safe because every propagator judges a full assignment before it counts as an
// answer.
bool Learner::propagate() {
    if (!engine_.propagate(kEager)) return false;
    if (length(engine_.trail()) == engine_.variables()) {
        engine_.revisit(kEager, false);
        engine_.revisit(kRationed, false);
        if (has_leaf_tier_) engine_.revisit(kAtLeaves, true);
        if (engine_.propagate()) return true;
        ration_at_ = patience_ = 0;
        return false;
    }
    if (engine_.level() < length(assumptions_) || engine_.clock() < ration_at_ || barren_ >= 0)
        return true;
    const bool fine = engine_.propagate(kRationed);
    patience_ = fine ? std::min(patience_ + 1, kMostPatience) : patience_ / 2;
    ration_at_ = engine_.clock() + marks_.size() * (patience_ + 1) / kRationShare;
    return fine && (length(engine_.trail()) < engine_.variables() || propagate());
}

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
    // A rationed propagator may report a conflict that arose some levels ago.
    int level = 0;
    const Span conflict = engine_.literals(engine_.conflict());
    const Lits start(conflict.begin(), conflict.end());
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

// On a large board every backjump lays much of it again. So a search that drags on tries each mark
// alone, until a whole round brings no conflict: that settles local puzzles at a local cost. Each
// spell of this waits twice as long as the last.
void Learner::probe() {
    const int floor = length(assumptions_), round = 2 * length(marks_);
    if (barren_ < 0) backtrack(floor);
    engine_.backtrack(floor);  // A mere probe is not worth remembering as a phase.
    while (++barren_ < round) {
        next_probe_ = (next_probe_ + 1) % round;
        const Lit lit = marks_[next_probe_ / 2] ^ (next_probe_ & 1);
        if (engine_.is_open(lit)) return engine_.decide(lit);
    }
    barren_ = -1;
    probe_wait_ *= 2;
    probe_at_ = engine_.clock() + probe_wait_;
}

// Every other restart follows the model's own ideas, where it has any; the rest go by activity.
Lit Learner::choose() {
    if (const Lit lit = restarts_ % 2 ? engine_.proposal(restarts_ / 2) : kNoLit; lit != kNoLit)
        return lit;
    for (int i = laid_.empty() ? 0 : laid_.back(); restarts_ % 2 && i < length(preferred_); ++i) {
        if (!engine_.is_open(preferred_[i])) continue;
        laid_.push_back(i);
        return preferred_[i];
    }
    int var;
    do var = order_.pop();
    while (!engine_.is_open(lit_of(var)));
    return phases_[var];
}

Learner::Outcome Learner::search() {
    while (!impossible_) {
        if (!propagate()) {
            impossible_ = !learn();
            barren_ = std::min(barren_, 0);
            if (++conflicts_ == stop_at_ && !impossible_) return Outcome::kGaveUp;
        } else if (engine_.level() == 0 && (learnt_ > forget_at_ || queries_ > 256)) {
            queries_ = 0;
            forget();
        } else if (engine_.level() < length(assumptions_)) {
            const Lit lit = assumptions_[engine_.level()];
            if (engine_.is_false(lit)) {
                find_core(lit);
                return Outcome::kNone;
            }
            engine_.new_level();
            engine_.give(lit);
        } else if (length(engine_.trail()) == engine_.variables()) {
            return Outcome::kAnswer;
        } else if (engine_.clock() >= probe_at_) {
            probe();
        } else if (conflicts_ >= restart_at_) {
            restart_at_ = conflicts_ + (kRestartUnit + length(marks_) / 10) * luby(restarts_++);
            backtrack(learnt_ > forget_at_ ? 0 : length(assumptions_));
        } else {
            engine_.decide(choose());
        }
    }
    core_.clear();
    return Outcome::kNone;
}

// Clauses that hold for one query only carry a fresh literal, which the next query retires.
Lit Learner::begin_query(const Lits& assumptions) {
    backtrack(0);
    if (query_ != kNoLit) engine_.give(negated(query_));
    query_ = lit_of(engine_.add_variable());
    order_.grow(engine_.variables());
    phases_.resize(engine_.variables(), negated(query_));
    assumptions_.assign(1, query_);
    assumptions_.insert(assumptions_.end(), assumptions.begin(), assumptions.end());
    ++queries_;
    restarts_ = restart_at_ = 0;
    barren_ = -1;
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

// Each round asks for an answer that differs from all so far in a mark that they still share.
Lits Learner::forced(const Lits& assumptions) {
    const Lit query = begin_query(assumptions);
    Lits shared, differs;
    if (search() != Outcome::kAnswer) return shared;
    for (Lit mark : marks_) shared.push_back(engine_.is_true(mark) ? mark : negated(mark));
    do {
        std::erase_if(shared, [&](Lit lit) { return engine_.is_false(lit); });
        differs.clear();
        for (Lit lit : shared) differs.push_back(negated(lit));
        suggest(differs);
        add_for_query(query, differs);
    } while (search() == Outcome::kAnswer);
    return shared;
}

}  // namespace pencil
