// Follows a solve that is made elsewhere, by techniques, and answers two questions about it: which
// rung would have made a step, and which assumptions are worth a player's while.
#pragma once

#include <optional>

#include "prober.hpp"

namespace pencil {

// An assumption that ends in a conflict once those `inside` it have been refuted, in their order.
struct Lead {
    Lit assumed;
    int length;  // The marks that it takes, those of the leads inside it included.
    std::vector<Lead> inside;
};
using Leads = std::vector<Lead>;

class Scout {
  public:
    // `rungs` and `active` are as for a ladder, and `spots` and `sight` as for a prober. The
    // problem must outlive the scout.
    Scout(const Problem& problem, int rungs, unsigned active, Spots spots, int sight, Poll poll);

    // Makes marks. They must leave an answer.
    void give(const Lits& lits) { givens_.insert(givens_.end(), lits.begin(), lits.end()); }

    // The lowest active rung whose fixpoint has all of these marks; one past probing if none has.
    int lowest_rung(const Lits& lits);

    // The first `most` of these false marks that the rungs alone refute.
    Leads refutable(const Lits& suspects, int most);

    // A short refutation of one of them that needs assumptions inside it. None if none is found
    // within so many probes.
    std::optional<Lead> nested(const Lits& suspects, int64_t probes);

    int problem_variables() const { return problem_.variables; }

  private:
    // A ladder that only ever catches up, so that a step costs what it changes.
    struct Follower {
        std::optional<Ladder> ladder;
        size_t given = 0;  // How many of the givens it has.
    };

    Ladder& caught_up(Follower& follower, unsigned active);
    bool probing_reaches(const Lits& lits);
    bool fails(Lit lit, int depth);
    bool fails_by_probing();
    bool deny(Reason refutation);
    Reason refute();
    Lit most_telling();
    int64_t reach(Lit lit);
    Engine& engine() { return whole_.ladder->engine; }

    const Problem& problem_;
    const int rungs_;
    const unsigned active_;
    const Spots spots_;
    const int sight_;
    const Poll poll_;
    Lits givens_;
    std::vector<Follower> by_rung_;
    std::optional<Prober> prober_;  // On the last of those.

    Follower whole_;  // Runs every rung, for assumptions.
    Leads leads_;     // By the row of a reason that `refute` gave.
    bool used_assumption_ = true;
    int64_t probes_left_ = 0;
    Marker in_cone_;
};

}  // namespace pencil
