// Once a row has its most, the rest are false; once it can only just reach its least, they are
// true. A row that is out of bounds refutes its last open condition.
#include "propagators.hpp"

namespace pencil {
namespace {

class CountBetween : public Cloneable<CountBetween> {
  public:
    CountBetween(Rows conditions, Rows rows, Ints least, Ints most)
        : conditions_(std::move(conditions)),
          rows_(std::move(rows)),
          least_(std::move(least)),
          most_(std::move(most)) {
        require(
            tasks() == conditions_.size() && tasks() == length(least_) && tasks() == length(most_),
            "the tables differ in length");
        for (int row = 0; row < tasks(); ++row)
            require(least_[row] >= 0 && most_[row] >= 0, "a count cannot be negative");
    }

    int tasks() const override { return rows_.size(); }

    void subscribe(Engine& engine) override {
        for (int row = 0; row < tasks(); ++row) {
            if (conditions_[row].empty()) engine.subscribe(kTrue, *this, row);
            for (Lit lit : conditions_[row]) engine.subscribe(lit, *this, row);
            for (Lit lit : rows_[row]) engine.subscribe_both(lit, *this, row);
        }
    }

    bool run(Engine& engine, int row) override {
        Lit undecided = kTrue;
        for (Lit lit : conditions_[row]) {
            if (engine.is_true(lit)) continue;
            if (engine.is_false(lit) || undecided != kTrue) return true;
            undecided = lit;
        }
        int yes = 0, no = 0;
        for (Lit lit : rows_[row]) yes += engine.is_true(lit), no += engine.is_false(lit);
        const int size = length(rows_[row]), spare = size - least_[row];
        if (yes > most_[row])
            return engine.imply(negated(undecided), cite(engine, row, 0, most_[row] + 1));
        if (no > spare) return engine.imply(negated(undecided), cite(engine, row, 1, spare + 1));
        if (undecided != kTrue || yes + no == size || (yes < most_[row] && no < spare)) return true;
        const int flip = yes == most_[row] ? 0 : 1;
        const Reason reason = cite(engine, row, flip, size);
        for (Lit lit : rows_[row])
            if (engine.is_open(lit)) engine.imply(negated(lit ^ flip), reason);
        return true;
    }

  private:
    // The conditions that hold, and up to `count` of the row's true literals, or false if flipped.
    Reason cite(Engine& engine, int row, int flip, int count) {
        facts_.clear();
        for (Lit lit : rows_[row])
            if (length(facts_) < count && engine.is_true(lit ^ flip)) facts_.push_back(lit ^ flip);
        for (Lit lit : conditions_[row])
            if (engine.is_true(lit)) facts_.push_back(lit);
        return engine.because(rule, row, facts_);
    }

    Rows conditions_, rows_;
    Ints least_, most_;
    Lits facts_;
};

}  // namespace

Made count_between(Rows conditions, Rows rows, Ints least, Ints most) {
    return std::make_unique<CountBetween>(std::move(conditions), std::move(rows), std::move(least),
                                          std::move(most));
}

}  // namespace pencil
