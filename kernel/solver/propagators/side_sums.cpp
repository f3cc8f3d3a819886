// The sides of a sum choose their weights independently, so a weight is possible on one side
// exactly when the other sides can make up the rest. Those totals are found by subset sum.
#include <algorithm>

#include "marker.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

constexpr int kLargestTarget = 1 << 21;

class SideSums : public Cloneable<SideSums> {
  public:
    SideSums(Lits guards, Ints targets, Rows sides, Lits cells, Rows covering, Lits chosen,
             Ints weights, bool strike)
        : guards_(std::move(guards)),
          cells_(std::move(cells)),
          chosen_(std::move(chosen)),
          targets_(std::move(targets)),
          weights_(std::move(weights)),
          sides_(std::move(sides)),
          covering_(std::move(covering)),
          strike_(strike) {
        require(tasks() == length(guards_) && tasks() == length(targets_) &&
                    covering_.size() == length(cells_) && chosen_.size() == weights_.size(),
                "the tables differ in length");
        sides_.require_indices(length(cells_));
        covering_.require_indices(length(chosen_));
        for (int target : targets_) {
            require(0 <= target && target <= kLargestTarget, "a sum is out of range");
            largest_ = std::max(largest_, target);
        }
        for (int weight : weights_) require(weight > 0, "a weight must be positive");
    }

    int tasks() const override { return sides_.size(); }
    bool argues_by_task() const override { return true; }

    void subscribe(Engine& engine) override {
        seen_.clear(largest_ + 1);
        for (int row = 0; row < tasks(); ++row) {
            engine.subscribe(guards_[row], *this, row);
            for (int cell : sides_[row]) {
                engine.subscribe_both(cells_[cell], *this, row);
                for (int option : covering_[cell])
                    if (weights_[option] <= targets_[row])
                        engine.subscribe_both(chosen_[option], *this, row);
                    else
                        engine.subscribe(chosen_[option], *this, row);
            }
        }
    }

    bool run(Engine& engine, int row) override {
        if (!engine.is_true(guards_[row])) return true;
        const int count = length(sides_[row]), target = targets_[row];
        if (length(state_) < count) state_.resize(count);
        for (int side = 0; side < count; ++side)
            read_side(engine, sides_[row][side], target, state_[side]);
        if (count == 0) return target == 0 || engine.fail(cite(engine, row, -1));

        for (int side = 0; side < count; ++side) {
            if (side > 0 && engine.is_false(cells_[sides_[row][side]])) continue;
            sum_others(count, side, target);
            const Ints& weights = state_[side].weights;
            auto fits = [&](int weight) { return weight <= target && seen_.has(target - weight); };
            if (std::none_of(weights.begin(), weights.end(), fits))
                return engine.fail(cite(engine, row, -1));
            const Lit cell = cells_[sides_[row][side]];
            if (engine.is_open(cell) && !fits(0))
                engine.imply(cell, cite(engine, row, side));
            else if (engine.is_open(cell) &&
                     std::none_of(weights.begin(), weights.end(),
                                  [&](int weight) { return weight > 0 && fits(weight); }))
                engine.imply(negated(cell), cite(engine, row, -1));
            if (!strike_) continue;
            Reason too_large = kGiven, no_rest = kGiven;
            for (int option : covering_[sides_[row][side]]) {
                if (!engine.is_open(chosen_[option]) || fits(weights_[option])) continue;
                const bool large = weights_[option] > target;
                Reason& reason = large ? too_large : no_rest;
                if (reason == kGiven)
                    reason = large ? engine.because(rule, row, {}, {guards_[row]})
                                   : cite(engine, row, side);
                engine.imply(negated(chosen_[option]), reason);
            }
        }
        return true;
    }

  private:
    struct Side {
        Ints weights;  // Those still possible.
        Lits facts;    // Why no other is.
    };

    void read_side(const Engine& engine, int cell, int target, Side& side) {
        side.weights.clear();
        side.facts.clear();
        auto settled = [&](int weight, Lit fact) {
            side.weights.assign(weight <= target, weight);
            side.facts.assign(1, fact);
        };
        if (engine.is_false(cells_[cell])) return settled(0, negated(cells_[cell]));
        seen_.clear();
        for (int option : covering_[cell]) {
            const int weight = weights_[option];
            if (engine.is_true(chosen_[option])) return settled(weight, chosen_[option]);
            if (weight <= target && engine.is_open(chosen_[option]) && seen_.add(weight))
                side.weights.push_back(weight);
        }
        for (int option : covering_[cell])
            if (weights_[option] <= target && !seen_.has(weights_[option]))
                side.facts.push_back(negated(chosen_[option]));
        if (engine.is_true(cells_[cell]))
            side.facts.push_back(cells_[cell]);
        else
            side.weights.push_back(0);
    }

    // Leaves in `seen_` the totals that the other sides can make.
    void sum_others(int count, int skipped, int target) {
        totals_.assign(1, 0);
        seen_.clear();
        seen_.add(0);
        for (int side = 0; side < count; ++side) {
            if (side == skipped) continue;
            seen_.clear();
            next_.clear();
            for (int total : totals_)
                for (int weight : state_[side].weights)
                    if (total + weight <= target && seen_.add(total + weight))
                        next_.push_back(total + weight);
            totals_.swap(next_);
        }
    }

    Reason cite(Engine& engine, int row, int skipped) {
        facts_.clear();
        for (int side = 0; side < length(sides_[row]); ++side)
            if (side != skipped)
                facts_.insert(facts_.end(), state_[side].facts.begin(), state_[side].facts.end());
        return engine.because(rule, row, facts_, {guards_[row]});
    }

    Lits guards_, cells_, chosen_, facts_;
    Ints targets_, weights_, totals_, next_;
    Rows sides_, covering_;
    bool strike_;
    int largest_ = 0;
    std::vector<Side> state_;
    Marker seen_;
};

}  // namespace

Made side_sums(Lits guards, Ints targets, Rows sides, Lits cells, Rows covering, Lits chosen,
               Ints weights, bool strike) {
    return std::make_unique<SideSums>(std::move(guards), std::move(targets), std::move(sides),
                                      std::move(cells), std::move(covering), std::move(chosen),
                                      std::move(weights), strike);
}

}  // namespace pencil
