// The search loop: what to propagate, what to decide and when to start again.
#include "learner.hpp"

#include <algorithm>

namespace pencil {

namespace {

constexpr int kRestartUnit = 100;  // In conflicts; more on a large board, where one costs more.
constexpr int kMostPatience = 16, kBoardShares = 32;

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
              return code && code->global() ? kGlobal : kEager;
          },
          std::move(poll)),
      problem_variables_(problem.variables),
      has_leaf_tier_(without != 0),
      marks_(problem.marks),
      outputs_(problem.outputs),
      preferred_(problem.preferred),
      order_(problem.variables) {
    phases_.reserve(problem.variables + 1);
    for (int var = 0; var < problem.variables; ++var) phases_.push_back(negated(lit_of(var)));
    suggest(problem.preferred);
    for (const Reserve& reserve : problem.reserves)
        if (!(without >> problem.rungs[reserve.rule] & 1)) reserves_.push_back(reserve);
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
    const bool saving = conflicts_ >= keep_phases_until_;
    for (int i = engine_.level_start(level + 1); i < length(trail); ++i) {
        if (saving) phases_[var_of(trail[i])] = trail[i];
        order_.restore(var_of(trail[i]));
    }
    engine_.backtrack(level);
    while (!laid_.empty() && !engine_.is_true(preferred_[laid_.back()])) laid_.pop_back();
}

// Global propagators wait for a share of the board to change, which grows while they find no
// conflict. That is safe because every propagator judges a full assignment before it counts as an
// answer.
bool Learner::propagate() {
    if (!engine_.propagate(kEager)) return false;
    if (length(engine_.trail()) == engine_.variables()) {
        engine_.revisit(kEager, false);
        engine_.revisit(kGlobal, false);
        if (has_leaf_tier_) engine_.revisit(kAtLeaves, true);
        if (engine_.propagate()) return true;
        global_at_ = patience_ = 0;
        return false;
    }
    if (engine_.level() < length(assumptions_) || engine_.clock() < global_at_ ||
        quiet_probes_ >= 0)
        return true;
    const bool fine = engine_.propagate(kGlobal);
    patience_ = fine ? std::min(patience_ + 1, kMostPatience) : patience_ / 2;
    global_at_ = engine_.clock() + marks_.size() * (patience_ + 1) / kBoardShares;
    return fine && (length(engine_.trail()) < engine_.variables() || propagate());
}

// On a large board every backjump undoes much of the board. So a search that drags on tries each
// mark alone, until a whole round brings no conflict: that settles local puzzles at a local cost.
// The wait before it probes again doubles each time.
void Learner::probe() {
    const int floor = length(assumptions_), round = 2 * length(marks_);
    if (quiet_probes_ < 0) backtrack(floor);
    engine_.backtrack(floor);  // A mere probe is not worth remembering as a phase.
    while (++quiet_probes_ < round) {
        next_probe_ = (next_probe_ + 1) % round;
        const Lit lit = marks_[next_probe_ / 2] ^ (next_probe_ & 1);
        if (engine_.is_open(lit)) return engine_.decide(lit);
    }
    quiet_probes_ = -1;
    probe_wait_ *= 2;
    probe_at_ = engine_.clock() + probe_wait_;
}

// Wanted literals come first. Then every other restart takes the decisions that propagators propose
// or the model prefers, where there are any; the rest go by activity.
Lit Learner::choose() {
    if (engine_.level() == length(assumptions_) + 1)
        for (Lit lit : wanted_)
            if (engine_.is_open(lit)) return lit;
    while (conflicts_ < greedy_until_ && next_wanted_ < length(wanted_))
        if (const Lit lit = wanted_[next_wanted_++]; engine_.is_open(lit)) return lit;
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
    const int64_t before = conflicts_;
    while (!impossible_) {
        if (!propagate()) {
            impossible_ = !learn();
            quiet_probes_ = std::min(quiet_probes_, 0);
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
        } else if (engine_.level() == length(assumptions_) && !wanted_.empty() &&
                   std::ranges::all_of(wanted_, [&](Lit lit) { return engine_.is_false(lit); })) {
            return Outcome::kNone;
        } else if (length(engine_.trail()) == engine_.variables()) {
            return Outcome::kAnswer;
        } else if (!reserves_.empty() && conflicts_ - before >= reserves_.back().after) {
            call_reserve();
        } else if (engine_.clock() >= probe_at_) {
            probe();
        } else if (conflicts_ >= restart_at_) {
            restart_at_ = conflicts_ + (kRestartUnit + length(marks_) / 10) * luby(restarts_++);
            backtrack(learnt_ > forget_at_ ? 0 : length(assumptions_));
        } else {
            engine_.new_level();  // It may throw, so it comes before a variable leaves the order.
            engine_.assign(choose(), kGiven);
        }
    }
    core_.clear();
    return Outcome::kNone;
}

}  // namespace pencil
