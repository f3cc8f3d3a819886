// A constraint that is code instead of clauses.
#pragma once

#include <cstdint>
#include <memory>

#include "literal.hpp"

namespace pencil {

class Engine;

// A propagator is split into tasks, such as one for each clue. The engine runs a task after a
// literal that it subscribed to has become true. Every deduction comes with its reason, and a task
// must fail on any full assignment that breaks its constraint.
class Propagator {
  public:
    virtual ~Propagator() = default;
    virtual std::unique_ptr<Propagator> clone() const = 0;
    virtual int tasks() const = 0;
    virtual void subscribe(Engine& engine) = 0;
    // False on a conflict.
    virtual bool run(Engine& engine, int task) = 0;
    // A decision that builds toward the constraint, where a search would not find its way alone.
    // Each `attempt` should go about it differently.
    virtual Lit propose(const Engine&, uint64_t /*attempt*/) { return kNoLit; }
    // Forget whatever was worked out above this decision level.
    virtual void undo(int /*level*/) {}
    // Whether a run costs as much as the whole board, so that a search should run it less often.
    virtual bool global() const { return false; }
    // Whether it only gives a rung its strength, and refuses no full assignment that the other
    // constraints allow. The learning search leaves it out.
    virtual bool ladder_only() const { return false; }
    // Whether all that a task deduces is one argument, though each literal has its own reason.
    virtual bool argues_by_task() const { return false; }

    int rule = 0;
    int first_task = 0;  // Set by the engine.
};

template <class Derived>
class Cloneable : public Propagator {
  public:
    std::unique_ptr<Propagator> clone() const final {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }
};

}  // namespace pencil
