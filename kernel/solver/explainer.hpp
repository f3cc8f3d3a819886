// Finds the easiest next step from a set of marks. Each step is worked out afresh from the marks,
// so a hint and a full explanation agree, and no step rests on a deduction that was never shown.
// That costs the whole board a step. A large board therefore has a further engine for each rung,
// which only ever catches up with the new marks; its steps are as easy, if at times more
// roundabout.
#pragma once

#include <deque>
#include <optional>

#include "ladder.hpp"
#include "proof.hpp"

namespace pencil {

struct Inference {
    int rung = 0;  // Past the ladder's rungs come probing, then a case split.
    int open = 0;  // How many marks could have been made with this rung.
    Line conclusion;
    Proof proof;  // The refutations behind it, if any, and the givens that it all rests on.
};

class Explainer {
  public:
    // `spots` gives each mark's row and column, so that a step can stay near the one before it.
    Explainer(const Problem& problem, int rungs, unsigned active,
              const std::vector<std::pair<int, int>>& spots, Poll poll);

    // Sets the literals from which the next step starts.
    void give(const Lits& lits) { givens_.insert(givens_.end(), lits.begin(), lits.end()); }

    // Names the marks that every answer has. Only their opposites can be refuted, so nothing else
    // is probed, and nothing at all until this is called.
    void aim(const Lits& truths);

    // None at the ladder's fixpoint. With `trim`, no given that it cites could be left out.
    std::optional<Inference> next(bool trim);

    // At that fixpoint: proves a true mark by assuming its opposite and probing from there.
    std::optional<Inference> split();

    int problem_variables() const { return fresh_.ladder.problem_variables; }

  private:
    struct Reasoner {
        Reasoner(const Problem& problem, int rungs, unsigned active, const Poll& poll)
            : ladder(problem, rungs, active, poll), prover(ladder.engine, problem) {}

        Ladder ladder;
        Prover prover;
        size_t given = 0;  // How many of the givens it has caught up with.
    };

    // Those of the reasoner in use.
    Ladder& ladder() const { return reasoner_->ladder; }
    Engine& engine() const { return reasoner_->ladder.engine; }
    Prover& prover() const { return reasoner_->prover; }

    bool catch_up(int rung);
    bool start(const Lits& givens, int top);
    std::optional<Inference> find();
    std::optional<Inference> best_offer(int rung);
    std::optional<Inference> best_refutation();
    bool strike_candidates();
    Inference conclude(int rung, const Lits& sets, const std::vector<Reason>& reasons);
    std::optional<Inference> replay(const Inference& step, const Lits& givens);
    void trim(Inference& step);
    int distance(Lit lit) const;
    Lits open_suspects() const;

    Reasoner fresh_;
    std::deque<Reasoner> running_;  // By rung; empty on a small board.
    Reasoner* reasoner_ = &fresh_;
    Lits givens_, suspects_;
    std::vector<std::pair<int, int>> spots_;  // By variable.
    std::pair<int, int> last_spot_{0, 0};
};

}  // namespace pencil
