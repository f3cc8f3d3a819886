// The clause-learning search. It is incremental: what it learns under one set of assumptions
// serves the next.
#pragma once

#include <string>

#include "engine.hpp"
#include "marker.hpp"
#include "order.hpp"

namespace pencil {

struct Found {
    std::vector<std::string> answers;  // One byte, 0 or 1, for each output.
    int64_t count = 0;
    bool gave_up = false;  // The conflicts allowed ran out first.
};

class Learner {
  public:
    // The rungs in the bit set `without` deduce nothing: they only judge full assignments.
    Learner(const Problem& problem, unsigned without, Poll poll);

    // Up to `limit` answers that keep the assumptions and satisfy the clause `some`, if given.
    // A negative number of conflicts is no limit.
    Found answers(const Lits& assumptions, const Lits* some, int64_t limit, int64_t conflicts,
                  bool keep);
    // After no answer was found: assumptions that cannot all hold.
    const Lits& core() const { return core_; }
    // The marks that every answer shares; none if there is no answer.
    Lits forced(const Lits& assumptions);
    // Tries these values first.
    void suggest(const Lits& lits);

    int problem_variables() const { return problem_variables_; }
    int64_t conflicts() const { return conflicts_; }

  private:
    enum class Outcome { kAnswer, kNone, kGaveUp };
    enum Tier { kEager, kGlobal, kAtLeaves, kTiers };
    static constexpr int kKeepForGood = 0;     // As the glue of a clause that is not a consequence.
    static constexpr int kBoldConflicts = 50;  // For an answer far from the last one.
    static constexpr int kMendConflicts = 1000;  // For one close to it.
    static constexpr int kProbeAfter = 20;       // In assignments for each variable.

    Outcome search();
    void stir();
    bool propagate();
    void probe();
    void call_reserve();
    void add_for_good(Span lits);
    Lit choose();
    bool learn();
    bool redundant(Lit lit, int depth);
    void add_false_clause(Lits& clause, int glue);
    void block_answer(Lit query);
    Lit begin_query(const Lits& assumptions);
    void add_for_query(Lit query, const Lits& clause);
    void find_core(Lit failed);
    void backtrack(int level);
    void forget();
    std::string read_answer() const;

    Engine engine_;
    int problem_variables_;
    bool has_leaf_tier_;
    Lits marks_, outputs_, preferred_, assumptions_, core_, clause_;
    std::vector<Reserve> reserves_;
    Lits wanted_;          // If any, an answer must keep one of them, so one is the first decision.
    int next_wanted_ = 0;  // A greedy search goes on to decide the others, once each.
    Order order_;
    Lits phases_;
    Marker seen_, needed_, levels_;
    Lit query_ = kNoLit;
    bool impossible_ = false;
    int64_t conflicts_ = 0, stop_at_ = -1, restarts_ = 0, restart_at_ = 0;
    int64_t greedy_until_ = 0, keep_phases_until_ = 0;  // In conflicts.
    int learnt_ = 0, forget_at_ = 4000, queries_ = 0;
    uint64_t global_at_ = 0, probe_at_ = 0, probe_wait_ = 0;  // On the engine's clock.
    uint64_t stirring_ = 1;
    int patience_ = 0, next_probe_ = 0;
    int quiet_probes_ = -1;  // Probes since the last conflict; -1 while not probing.
    Ints laid_;              // The places in `preferred_` of the decisions taken from it.
};

}  // namespace pencil
