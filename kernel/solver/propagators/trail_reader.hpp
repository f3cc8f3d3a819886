// A propagator of one task, which reads the trail itself and keeps tallies of what it has read.
// It is about a run of consecutive variables, its items.
#pragma once

#include "engine.hpp"

namespace pencil {

// `Derived` has `count(item, holds, step)` to change the tallies. Its `on_start()`, `on_true(item)`
// and `on_false(item)` deduce, and return false on a conflict.
template <class Derived>
class TrailReader : public Cloneable<Derived> {
  public:
    TrailReader(Lit first, int items) : first_(first), items_(items) {}

    int tasks() const final { return 1; }

    void subscribe(Engine& engine) final {
        engine_ = &engine;
        read_.reserve(engine.variables() + 1);
        engine.subscribe(kTrue, *this, 0);
        for (int item = 0; item < items_; ++item) engine.subscribe_both(lit(item), *this, 0);
    }

    void undo(int) final {
        for (; read_.size() > engine_->trail().size(); read_.pop_back())
            if (const Lit last = read_.back(); is_item(last))
                self().count(item(last), !(last & 1), -1);
    }

    bool run(Engine& engine, int) final {
        while (read_.size() < engine.trail().size()) {
            const Lit next = read_.emplace_back(engine.trail()[read_.size()]);
            if (is_item(next)) {
                self().count(item(next), !(next & 1), 1);
                if (!(next & 1 ? self().on_false(item(next)) : self().on_true(item(next))))
                    return false;
            } else if (next == kTrue && !self().on_start()) {
                return false;
            }
        }
        return true;
    }

  protected:
    Lit lit(int item) const { return first_ + lit_of(item); }
    int item(Lit lit) const { return var_of(lit - first_); }
    Reason because(Span facts, std::initializer_list<Lit> more = {}) {
        return engine_->because(this->rule, 0, facts, more);
    }

    Engine* engine_ = nullptr;

  private:
    Derived& self() { return static_cast<Derived&>(*this); }
    bool is_item(Lit each) const { return first_ <= each && each < lit(items_); }

    Lit first_;
    int items_;
    Lits read_;  // The start of the trail.
};

}  // namespace pencil
