// An engine whose tiers are the rungs of a ladder, with probing on top: assume a literal, run the
// rungs, and rule it out if that ends in a conflict.
#pragma once

#include "engine.hpp"
#include "marker.hpp"

namespace pencil {

class Ladder {
  public:
    // `rungs` counts those below probing. `active` is the bit set of the ones to run, in which
    // probing is the next bit up.
    Ladder(const Problem& problem, int rungs, unsigned active, Poll poll);

    // Starts again from these literals alone. False if they contradict each other.
    bool load(const Lits& givens);

    // Runs to the fixpoint. False on a conflict.
    bool climb();

    // Each deduced mark, with the highest rung that it took to get there from earlier marks.
    std::vector<std::pair<Lit, int>> written() const;

    // Assumes each open literal in turn. Where that ends in a conflict it calls `refuted(lit)`,
    // which must take back the assumption and returns whether to go on.
    template <class Refuted>
    void probe(const Lits& lits, Refuted&& refuted) {
        harmless_.clear(2 * problem_variables);
        for (Lit lit : lits) {
            if (!engine.is_open(lit) || harmless_.has(lit)) continue;
            const int level = engine.level(), settled = length(engine.trail());
            engine.decide(lit);
            if (engine.propagate()) {
                // Whatever a harmless assumption implies is harmless too.
                for (int i = settled; i < length(engine.trail()); ++i)
                    if (Lit implied = engine.trail()[i]; var_of(implied) < problem_variables)
                        harmless_.add(implied);
                engine.backtrack(level);
            } else {
                if (!refuted(lit)) return;
                if (length(engine.trail()) != settled) harmless_.clear();
            }
        }
    }

    // Probes to a fixpoint. `reason_for(lit)` takes back a refuted assumption and gives the reason
    // for its opposite. False on a conflict.
    template <class ReasonFor>
    bool probe_all(ReasonFor&& reason_for) {
        bool fine = true;
        for (bool changed = true; changed && fine;) {
            changed = false;
            probe(probes, [&](Lit lit) {
                engine.assign(negated(lit), reason_for(lit));
                changed = true;
                return fine = engine.propagate();
            });
        }
        return fine;
    }

    bool runs(int rule) const { return rung_of_[rule] != kOff; }

    Engine engine;
    const int rungs, problem_variables;
    const bool probing;
    const Lits marks, candidates;
    Lits probes;  // The candidates, then both values of every mark.

  private:
    Ints rung_of_;
    Marker harmless_;
};

}  // namespace pencil
