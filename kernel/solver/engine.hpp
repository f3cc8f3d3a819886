// Propagation with reasons. Constraints sit in tiers, and a tier runs only when those below it are
// at a fixpoint. Every assignment records the clause or the propagator's reason that forced it;
// learning, explaining and grading all read that one record.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>

#include "problem.hpp"
#include "watches.hpp"

namespace pencil {

// Whether the engine checks its own invariants, as it does in the sanitizer build.
#ifdef PENCILWORKS_CHECKED
constexpr bool kChecked = true;
#else
constexpr bool kChecked = false;
#endif

// Why a literal holds: a clause (0 and up), a propagator's reason that is kept until its level is
// undone (-2 and down), or kGiven.
using Reason = int;
constexpr Reason kGiven = -1;

constexpr int kOff = -1;          // The tier of a rule that is left out.
constexpr int kLearntRule = -1;   // The rule of a clause that a search added.
constexpr int kRefutedRule = -2;  // The rule of a literal whose opposite led to a conflict.

// Called now and then during long work. It stops the work by throwing.
using Poll = std::function<void()>;

class Engine {
  public:
    struct Offer {
        Lit lit;
        Reason reason;
    };

    // Gives the tier of a rule's clauses, or of a propagator of that rule.
    using TierOf = std::function<int(int rule, const Propagator*)>;

    Engine(const Problem& problem, int tiers, const TierOf& tier_of, Poll poll);
    Engine(const Engine&) = delete;

    int variables() const { return length(levels_); }
    int add_variable();
    void add_propagator(const Propagator& original, int tier);
    int value(Lit lit) const { return values_[lit]; }  // 1 if true, -1 if false, else 0.
    bool is_true(Lit lit) const { return values_[lit] > kOpen; }
    bool is_false(Lit lit) const { return values_[lit] < kOpen; }
    bool is_open(Lit lit) const { return values_[lit] == kOpen; }
    bool is_mark(int var) const { return is_mark_[var]; }
    int level() const { return length(frames_); }
    int level(int var) const { return levels_[var]; }
    Reason reason(int var) const {
        if constexpr (kChecked) check_assigned(var);
        return reasons_[var];
    }
    const Lits& trail() const { return trail_; }
    int level_start(int level) const { return level ? frames_[level - 1].trail : 0; }
    // Advances whenever the assignment changes.
    uint64_t clock() const { return clock_; }

    // The literals of a reason are all false, but for the one that it implied.
    Span literals(Reason reason) const {
        const int* header = at(reason);
        return {header + kHeader, header + kHeader + header[kSize]};
    }
    int rule(Reason reason) const { return at(reason)[kRule]; }
    int row(Reason reason) const { return at(reason)[kRow]; }
    Reason conflict() const {
        if constexpr (kChecked) check_reason(kNoLit, conflict_);
        return conflict_;
    }

    void new_level();
    void decide(Lit lit) {
        new_level();
        assign(lit, kGiven);
    }
    void assign(Lit lit, Reason reason) {
        if constexpr (kChecked) check_new(lit, reason);
        values_[lit] = kHolds;
        values_[negated(lit)] = kFails;
        levels_[var_of(lit)] = level();
        reasons_[var_of(lit)] = reason;
        trail_.push_back(lit);
        ++clock_;
    }
    // Assigns a literal with no reason. False if it is false already.
    bool give(Lit lit) {
        if (is_open(lit)) assign(lit, kGiven);
        return is_true(lit);
    }
    // Runs the tiers up to `top` to a fixpoint. False on a conflict.
    bool propagate(int top);
    bool propagate() { return propagate(tiers_ - 1); }
    void backtrack(int level);
    // Unassigns everything, level 0 included.
    void reset();
    // Has the next propagation look at every constraint of a tier afresh.
    void revisit(int tier, bool clauses_too);

    // The first open literal that a propagator proposes, if any does.
    Lit proposal(uint64_t attempt) const;

    // While holding, an implied mark (a variable that a player sees) is not assigned but listed in
    // `offers`, for the caller to choose from. Hidden literals follow as usual.
    void hold(bool holding) {
        if constexpr (kChecked) has_held_ |= holding;
        holding_ = holding;
    }
    std::vector<Offer>& offers() {
        if constexpr (kChecked)
            for (Offer offer : offers_) check_reason(offer.lit, offer.reason);
        return offers_;
    }

    // Adds a clause to tier 0, watching its first two literals. `row` is the caller's to use.
    Reason add_clause(const Lits& lits, int row);
    // At level 0, drops the added clauses that are satisfied or that `keep` refuses.
    void filter_added(const std::function<bool(Reason)>& keep);

    // For propagators.
    void subscribe(Lit lit, const Propagator& owner, int task);
    void subscribe_both(Lit lit, const Propagator& owner, int task) {
        subscribe(lit, owner, task);
        subscribe(negated(lit), owner, task);
    }
    void wake(const Propagator& owner, int task) { wake(owner.first_task + task); }
    // A reason made of literals that are true now.
    Reason because(int rule, int row, Span facts, std::initializer_list<Lit> more = {});
    // False on a conflict.
    bool imply(Lit lit, Reason reason) {
        if (is_open(lit)) deduce(lit, reason);
        return !is_false(lit) || clash(lit, reason);
    }
    bool fail(Reason reason) {
        if constexpr (kChecked) check_reason(kNoLit, reason);
        conflict_ = reason;
        return false;
    }

  private:
    // Not a plain byte, since after a store to one the compiler must load everything again.
    enum Value : int8_t { kFails = -1, kOpen, kHolds };
    struct Frame {
        int trail, transient;
    };
    struct Task {
        Propagator* owner;
        int tier;
        bool queued;
    };
    struct Tier {
        int head = 0;  // How much of the trail it has seen.
        Ints queue;
        int next = 0;
    };

    const int* at(Reason reason) const {
        return reason >= 0 ? &clauses_[reason] : &transient_[-2 - reason];
    }
    size_t slot(Lit lit, int tier) const { return static_cast<size_t>(lit) * tiers_ + tier; }
    void watch_given(const Ints& clause_tiers);
    void watch_clause(Reason clause, int tier);
    bool visit(Lit lit, int tier);
    bool clash(Lit lit, Reason reason);
    void wake(int task) {
        if (tasks_[task].queued) return;
        tasks_[task].queued = true;
        tier_[tasks_[task].tier].queue.push_back(task);
    }
    void deduce(Lit lit, Reason reason) {
        if (holding_ && is_mark_[var_of(lit)])
            offers_.push_back({lit, reason});
        else
            assign(lit, reason);
    }
    void unwind(Frame frame, int level);
    void tick() {
        if (++ticks_ % 64 == 0) poll_();
    }

    // The invariants, in engine_checks.cpp. A broken one ends the process.
    void check_reason(Lit implied, Reason reason) const;
    void check_new(Lit lit, Reason reason) const;
    void check_assigned(int var) const;
    void check_fixpoint(int top);
    void check_trail() const;
    void check_watches(int top);

    int tiers_;
    Poll poll_;
    Ints clauses_, transient_;
    int transient_end_ = 0;  // The rest of it is spare room.
    int first_added_;
    Watches watches_;
    std::vector<std::unique_ptr<Propagator>> propagators_;
    std::vector<Task> tasks_;
    std::vector<Tier> tier_;

    std::vector<Value> values_;
    std::vector<char> is_mark_;
    Ints levels_;
    std::vector<Reason> reasons_;
    Lits trail_;
    std::vector<Frame> frames_;
    Reason conflict_ = kGiven;
    bool holding_ = false;
    std::vector<Offer> offers_;
    uint64_t clock_ = 1, ticks_ = 0;

    // For the checks alone.
    Ints clause_tiers_;  // By rule.
    bool has_held_ = false;
    uint64_t check_at_ = 0;  // On the clock.
};

}  // namespace pencil
