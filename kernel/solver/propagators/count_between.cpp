// Once a row has its most, the rest are false; once it can only just reach its least, they are
// true.
#include "propagators.hpp"

namespace pencil {
namespace {

class CountBetween : public Cloneable<CountBetween> {
  public:
    CountBetween(Lits guards, Rows rows, Ints least, Ints most)
        : guards_(std::move(guards)),
          rows_(std::move(rows)),
          least_(std::move(least)),
          most_(std::move(most)) {
        require(tasks() == length(guards_) && tasks() == length(least_) && tasks() == length(most_),
                "one guard and two bounds a row are needed");
        for (int row = 0; row < tasks(); ++row)
            require(least_[row] >= 0 && most_[row] >= 0, "a count cannot be negative");
    }

    int tasks() const override { return rows_.size(); }

    void subscribe(Engine& engine) override {
        for (int row = 0; row < tasks(); ++row) {
            engine.subscribe(guards_[row], *this, row);
            for (Lit lit : rows_[row]) engine.subscribe_both(lit, *this, row);
        }
    }

    bool run(Engine& engine, int row) override {
        if (!engine.is_true(guards_[row])) return true;
        int yes = 0, no = 0;
        for (Lit lit : rows_[row]) yes += engine.is_true(lit), no += engine.is_false(lit);
        const int size = length(rows_[row]), spare = size - least_[row];
        if (yes > most_[row]) return engine.fail(cite(engine, row, 0, most_[row] + 1));
        if (no > spare) return engine.fail(cite(engine, row, 1, spare + 1));
        if (yes + no == size || (yes < most_[row] && no < spare)) return true;
        const int flip = yes == most_[row] ? 0 : 1;
        const Reason reason = cite(engine, row, flip, size);
        for (Lit lit : rows_[row])
            if (engine.is_open(lit)) engine.imply(negated(lit ^ flip), reason);
        return true;
    }

  private:
    // Up to `count` of the row's true literals, or of its false ones if flipped.
    Reason cite(Engine& engine, int row, int flip, int count) {
        facts_.clear();
        for (Lit lit : rows_[row])
            if (length(facts_) < count && engine.is_true(lit ^ flip)) facts_.push_back(lit ^ flip);
        return engine.because(rule, row, facts_, {guards_[row]});
    }

    Lits guards_;
    Rows rows_;
    Ints least_, most_;
    Lits facts_;
};

}  // namespace

Made count_between(Lits guards, Rows rows, Ints least, Ints most) {
    return std::make_unique<CountBetween>(std::move(guards), std::move(rows), std::move(least),
                                          std::move(most));
}

}  // namespace pencil
