// If one of some options must hold, then so does any literal that all the live ones imply. The
// reason is that the options which do not imply it are false.
#include <algorithm>

#include "marker.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

class CommonGround : public Cloneable<CommonGround> {
  public:
    CommonGround(Rows conditions, Rows options, Lits chosen, Rows implied)
        : conditions_(std::move(conditions)),
          options_(std::move(options)),
          implied_(std::move(implied)),
          chosen_(std::move(chosen)) {
        require(conditions_.size() == options_.size() && implied_.size() == length(chosen_),
                "the tables differ in length");
        options_.require_indices(length(chosen_));
    }

    int tasks() const override { return options_.size(); }
    bool ladder_only() const override { return true; }
    bool argues_by_task() const override { return true; }

    void subscribe(Engine& engine) override {
        in_option_.clear(2 * engine.variables());
        for (int row = 0; row < tasks(); ++row) {
            if (conditions_[row].empty()) engine.subscribe(kTrue, *this, row);
            for (Lit lit : conditions_[row]) engine.subscribe(lit, *this, row);
            for (int option : options_[row]) engine.subscribe(negated(chosen_[option]), *this, row);
        }
    }

    bool run(Engine& engine, int row) override {
        for (Lit lit : conditions_[row])
            if (!engine.is_true(lit)) return true;
        bool any = false;
        for (int option : options_[row]) {
            if (engine.is_false(chosen_[option])) continue;
            if (any) {
                in_option_.clear();
                for (Lit lit : implied_[option]) in_option_.add(lit);
                std::erase_if(shared_, [&](Lit lit) { return !in_option_.has(lit); });
            } else {
                shared_.assign(implied_[option].begin(), implied_[option].end());
                std::erase_if(shared_, [&](Lit lit) { return engine.is_true(lit); });
            }
            if (shared_.empty()) return true;
            any = true;
        }
        if (!any) shared_.assign(1, kFalse);
        for (Lit lit : shared_) {
            facts_.assign(conditions_[row].begin(), conditions_[row].end());
            for (int option : options_[row]) {
                const Span lits = implied_[option];
                if (engine.is_false(chosen_[option]) &&
                    std::find(lits.begin(), lits.end(), lit) == lits.end())
                    facts_.push_back(negated(chosen_[option]));
            }
            if (!engine.imply(lit, engine.because(rule, row, facts_))) return false;
        }
        return true;
    }

  private:
    Rows conditions_, options_, implied_;
    Lits chosen_, shared_, facts_;
    Marker in_option_;
};

}  // namespace

Made common_ground(Rows conditions, Rows options, Lits chosen, Rows implied) {
    return std::make_unique<CommonGround>(std::move(conditions), std::move(options),
                                          std::move(chosen), std::move(implied));
}

}  // namespace pencil
