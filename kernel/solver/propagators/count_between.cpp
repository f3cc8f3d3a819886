// A count is two bounds of one form: at least k of some literals hold. While k + 1 of them are not
// false nothing follows, and the scan for those resumes where it last succeeded, so a long row is
// not read again for every cell. A bound that fails refutes its last open condition.
#include "propagators.hpp"

namespace pencil {
namespace {

class CountBetween : public Cloneable<CountBetween> {
  public:
    CountBetween(Rows conditions, Rows rows, const Ints& least, const Ints& most)
        : conditions_(std::move(conditions)), rows_(std::move(rows)) {
        const int count = rows_.size();
        require(count == conditions_.size() && count == length(least) && count == length(most),
                "the tables differ in length");
        for (int row = 0; row < count; ++row) {
            require(least[row] >= 0 && most[row] >= 0, "a count cannot be negative");
            needed_.insert(needed_.end(), {least[row], length(rows_[row]) - most[row]});
        }
        resume_.resize(needed_.size());
    }

    // Even tasks count the literals of a row, and odd ones their opposites.
    int tasks() const override { return length(needed_); }

    void subscribe(Engine& engine) override {
        for (int task = 0; task < tasks(); ++task) {
            if (needed_[task] <= 0) continue;
            if (conditions_[task / 2].empty()) engine.subscribe(kTrue, *this, task);
            for (Lit lit : conditions_[task / 2]) engine.subscribe(lit, *this, task);
            for (Lit lit : rows_[task / 2])
                engine.subscribe(negated(lit ^ (task & 1)), *this, task);
        }
    }

    bool run(Engine& engine, int task) override {
        const int row = task / 2, flip = task & 1, needed = needed_[task];
        if (needed <= 0) return true;
        Lit undecided = kTrue;
        for (Lit lit : conditions_[row]) {
            if (engine.is_true(lit)) continue;
            if (engine.is_false(lit) || undecided != kTrue) return true;
            undecided = lit;
        }

        const Span lits = rows_[row];
        const int size = length(lits);
        int possible = 0, certain = 0;
        for (int i = 0, at = resume_[task]; i < size; ++i, at = at + 1 < size ? at + 1 : 0) {
            if (engine.is_false(lits[at] ^ flip)) continue;
            if (possible++ == 0) resume_[task] = at;
            certain += engine.is_true(lits[at] ^ flip);
            if (possible > needed || certain == needed) return true;
        }
        if (possible == needed && undecided != kTrue) return true;

        facts_.clear();
        for (Lit lit : lits)
            if (engine.is_false(lit ^ flip) && length(facts_) <= size - needed)
                facts_.push_back(negated(lit ^ flip));
        for (Lit lit : conditions_[row])
            if (lit != undecided) facts_.push_back(lit);
        const Reason reason = engine.because(rule, row, facts_);
        if (possible < needed) return engine.imply(negated(undecided), reason);
        for (Lit lit : lits)
            if (engine.is_open(lit)) engine.imply(lit ^ flip, reason);
        return true;
    }

  private:
    Rows conditions_, rows_;
    Ints needed_, resume_;
    Lits facts_;
};

}  // namespace

Made count_between(Rows conditions, Rows rows, Ints least, Ints most) {
    return std::make_unique<CountBetween>(std::move(conditions), std::move(rows), least, most);
}

}  // namespace pencil
