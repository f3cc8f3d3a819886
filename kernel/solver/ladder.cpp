#include "ladder.hpp"

#include <algorithm>

namespace pencil {

namespace {

int tier_of(int rung, int rungs, unsigned active) {
    return rung < rungs && (active >> rung & 1) ? rung : kOff;
}

int checked(int rungs) {
    require(1 <= rungs && rungs <= 16, "a ladder has 1 to 16 rungs");
    return rungs;
}

}  // namespace

Ladder::Ladder(const Problem& problem, int rung_count, unsigned active, Poll poll)
    : engine(
          problem, checked(rung_count),
          [&](int rule, const Propagator*) {
              return tier_of(problem.rungs[rule], rung_count, active);
          },
          std::move(poll)),
      rungs(rung_count),
      problem_variables(problem.variables),
      probing(active >> rung_count & 1),
      marks(problem.marks),
      candidates(problem.candidates),
      probes(problem.candidates) {
    for (Lit mark : marks) probes.insert(probes.end(), {mark, negated(mark)});
    for (int rung : problem.rungs) rung_of_.push_back(tier_of(rung, rungs, active));
}

bool Ladder::load(const Lits& givens) {
    engine.reset();
    return std::all_of(givens.begin(), givens.end(), [&](Lit lit) { return engine.give(lit); });
}

bool Ladder::climb() {
    if (!engine.propagate()) return false;
    return !probing || probe_all([&](Lit) {
        engine.backtrack(engine.level() - 1);
        return engine.because(kRefutedRule, 0, {});
    });
}

std::vector<std::pair<Lit, int>> Ladder::written() const {
    std::vector<std::pair<Lit, int>> result;
    Ints hidden_rung(engine.variables());
    for (Lit lit : engine.trail()) {
        const Reason reason = engine.reason(var_of(lit));
        if (reason == kGiven) continue;
        int rung = engine.rule(reason) == kRefutedRule ? rungs : rung_of_[engine.rule(reason)];
        for (Lit cause : engine.literals(reason)) rung = std::max(rung, hidden_rung[var_of(cause)]);
        if (engine.is_mark(var_of(lit)))
            result.emplace_back(lit, rung);
        else
            hidden_rung[var_of(lit)] = rung;
    }
    return result;
}

}  // namespace pencil
