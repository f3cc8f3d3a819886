// Reads proofs that a player can follow off the engine's trail. Hidden literals are folded into
// the marks that they lead to, and whatever the conclusion does not rest on is left out.
#pragma once

#include "engine.hpp"
#include "marker.hpp"

namespace pencil {

struct Line {
    enum Kind { kDeduce, kAssume, kContradict };

    Kind kind = kDeduce;
    int depth = 0;
    int rule = kRefutedRule;
    Ints rows;   // Of that rule.
    Lits sets;   // What it concludes or assumes.
    Lits cites;  // The givens, and conclusions of earlier lines, that it rests on.
    std::vector<std::pair<int, int>> via;  // The rule and row of the hidden deductions in it.
};

struct Proof {
    std::vector<Line> lines;
    Lits leaves;  // What the lines cite from outside the proof.

    // How many lines a reader must follow: all but the assumptions.
    int size() const;
};

class Prover {
  public:
    // Inside a refutation, a true candidate of the problem gets a line although it is hidden.
    Prover(Engine& engine, const Problem& problem);

    // Forgets the refutations recorded so far. Call it whenever the engine is reset.
    void clear() { refutations_.clear(); }

    // At a conflict: takes back the newest assumption, records its refutation, and returns the
    // reason for its opposite.
    Reason refute();
    const Proof& refutation(Reason reason) const { return refutations_[engine_.row(reason)]; }

    // The line that concludes `sets` from these reasons, one each.
    Line fold(const Lits& sets, const std::vector<Reason>& reasons);

    // The lines by which the current level reached these literals.
    Proof tell(const Lits& goals);

  private:
    bool is_candidate(Lit lit) const { return lit < length(is_candidate_) && is_candidate_[lit]; }
    bool is_refuted(int var) const;
    bool is_shown(Lit lit) const;
    void append(Proof& proof, Line line) const;

    Engine& engine_;
    std::vector<char> is_candidate_, argues_by_row_;
    std::vector<Proof> refutations_;
    Marker folded_, in_proof_;
};

}  // namespace pencil
