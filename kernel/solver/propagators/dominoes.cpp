// Each change is followed only to the cells beside it and to its own group. A search is led to
// shade a cell in the group that has the fewest left.
#include <array>
#include <climits>

#include "propagators.hpp"
#include "trail_reader.hpp"

namespace pencil {
namespace {

class Dominoes : public TrailReader<Dominoes> {
  public:
    Dominoes(const Board& board, Lit first, const Rows& groups)
        : TrailReader(first, board.area()), cells_(board.area()), tallies_(groups.size()) {
        groups.require_indices(board.area());
        groups_ = groups.mapped([&](int cell) { return lit(cell); });
        for (int group = 0; group < groups.size(); ++group) {
            tallies_[group].possible = length(groups[group]);
            for (int cell : groups[group]) cells_[cell].group = group;
        }
        for (int cell = 0; cell < board.area(); ++cell) {
            require(cells_[cell].group >= 0 && groups.entries().size() == cells_.size(),
                    "each cell must be in one group");
            int side = 0;
            for (int next : board.neighbours[cell]) cells_[cell].beside[side++] = lit(next);
        }
    }

    Lit propose(const Engine& engine, uint64_t) override {
        int best = -1, fewest = INT_MAX;
        for (int group = 0; group < length(tallies_) && fewest > 3; ++group) {
            const int left = tallies_[group].certain < 2 ? tallies_[group].possible : INT_MAX;
            if (left < fewest) fewest = left, best = group;
        }
        for (Lit cell : best < 0 ? Span() : groups_[best])
            if (engine.is_open(cell)) return cell;
        return kNoLit;
    }

    void count(int cell, bool holds, int step) {
        Tally& tally = tallies_[cells_[cell].group];
        tally.certain += holds ? step : 0;
        tally.possible -= holds ? 0 : step;
    }

    bool on_start() {
        for (int group = 0; group < groups_.size(); ++group)
            if (!fill(group)) return false;
        return true;
    }

    bool on_true(int index) {
        const Lit cell = lit(index);
        for (Lit next : at(cell).beside) {
            if (engine_->is_open(next))
                keep_apart(cell, next);
            else if (engine_->is_true(next) && !(seal(cell, next) && seal(next, cell)))
                return false;
        }
        const int group = at(cell).group;
        if (tallies_[group].certain > 1) return find_partner(cell) && close(group);
        drop_strays(cell);
        return find_partner(cell);
    }

    bool on_false(int index) {
        for (Lit next : cells_[index].beside)
            if (!engine_->is_false(next) && !find_partner(next)) return false;
        return fill(cells_[index].group);
    }

  private:
    struct Cell {
        std::array<Lit, 4> beside{kFalse, kFalse, kFalse, kFalse};
        int group = -1;
    };
    struct Tally {
        int certain = 0, possible = 0;
    };

    const Cell& at(Lit cell) const { return cells_[item(cell)]; }

    // An open cell between two true ones is false.
    void keep_apart(Lit cell, Lit between) {
        for (Lit beyond : at(between).beside) {
            if ((beyond == cell) | !engine_->is_true(beyond)) continue;
            engine_->imply(negated(between), because({}, {cell, beyond}));
            return;
        }
    }

    // A cell with a partner has no other.
    bool seal(Lit cell, Lit partner) {
        const Reason reason = because({}, {cell, partner});
        for (Lit next : at(cell).beside)
            if (next != partner && !engine_->imply(negated(next), reason)) return false;
        return true;
    }

    // A cell with no neighbour left is false, and a true cell takes its last one.
    bool find_partner(Lit cell) {
        const auto& beside = at(cell).beside;
        int sum = -engine_->value(cell);
        for (Lit next : beside) sum += engine_->value(next);
        if (sum > -4) return true;
        Lit follows = negated(cell);
        std::array<Lit, 4> facts;
        for (int side = 0; side < 4; ++side) {
            facts[side] = negated(beside[side]);
            if (engine_->is_open(beside[side])) follows = beside[side], facts[side] = cell;
        }
        return engine_->imply(follows, because(facts));
    }

    // A group's second true cell is the partner of its first, or has a partner outside the group.
    void drop_strays(Lit first) {
        const int group = at(first).group;
        for (Lit second : groups_[group]) {
            if (!engine_->is_open(second)) continue;
            std::array<Lit, 4> facts{kTrue, kTrue, kTrue, kTrue};
            bool stray = true;
            for (int side = 0; side < 4; ++side) {
                const Lit next = at(second).beside[side];
                if (next != kFalse && at(next).group == group)
                    stray &= next != first;
                else
                    stray &= engine_->is_false(next), facts[side] = negated(next);
            }
            if (stray) engine_->imply(negated(second), because(facts, {first}));
        }
    }

    // A group with two true cells has no more.
    bool close(int group) {
        facts_.clear();
        for (Lit cell : groups_[group])
            if (engine_->is_true(cell) && facts_.size() < 3) facts_.push_back(cell);
        const Reason reason = because(facts_);
        if (facts_.size() > 2) return engine_->fail(reason);
        for (Lit cell : groups_[group])
            if (engine_->is_open(cell)) engine_->imply(negated(cell), reason);
        return true;
    }

    // A group with two cells left needs both.
    bool fill(int group) {
        if (tallies_[group].possible > 2 || tallies_[group].certain >= 2) return true;
        facts_.clear();
        for (Lit cell : groups_[group])
            if (engine_->is_false(cell)) facts_.push_back(negated(cell));
        const Reason reason = because(facts_);
        if (facts_.size() + 2 > groups_[group].size()) return engine_->fail(reason);
        for (Lit cell : groups_[group])
            if (engine_->is_open(cell)) engine_->imply(cell, reason);
        return true;
    }

    Rows groups_;
    std::vector<Cell> cells_;
    std::vector<Tally> tallies_;
    Lits facts_;
};

}  // namespace

Made dominoes(const Board& board, Lit first, const Rows& groups) {
    return std::make_unique<Dominoes>(board, first, groups);
}

}  // namespace pencil
