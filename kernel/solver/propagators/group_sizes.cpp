// A group is at least the true cells that it holds, and at most the cells that it can reach. Both
// floods stop just past the wanted size, so a run costs the size of the group, not of the board.
// A task subscribes to a cell on first reading it: nothing else can change its outcome.
#include <algorithm>
#include <climits>
#include <cmath>

#include "marker.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

constexpr int kLarge = 30;

class GroupSizes : public Cloneable<GroupSizes> {
  public:
    GroupSizes(Board board, Lits cells, Lits guards, Ints places, Ints sizes, bool eager)
        : board_(std::move(board)),
          cells_(std::move(cells)),
          guards_(std::move(guards)),
          places_(std::move(places)),
          sizes_(std::move(sizes)),
          eager_(eager) {
        require(length(cells_) == board_.area(), "one literal a cell is needed");
        require(guards_.size() == places_.size() && guards_.size() == sizes_.size(),
                "one guard and one size a place are needed");
        Rows::column(places_).require_indices(board_.area());
        for (int size : sizes_) require(size > 0, "a size must be positive");
    }

    int tasks() const override { return length(places_); }

    void subscribe(Engine& engine) override {
        clue_at_.assign(board_.area(), -1);
        parent_.resize(board_.area());
        read_.resize(tasks());
        seen_.clear(board_.area());
        merged_.clear(board_.area());
        for (int clue = 0; clue < tasks(); ++clue) {
            clue_at_[places_[clue]] = clue;
            if (sizes_[clue] >= kLarge && sizes_[clue] <= board_.area()) large_.push_back(clue);
            engine.subscribe(guards_[clue], *this, clue);
            engine.subscribe(cells_[places_[clue]], *this, clue);
        }
    }

    bool run(Engine& engine, int clue) override {
        clue_ = clue;
        const int start = places_[clue], size = sizes_[clue];
        if (!engine.is_true(guards_[clue]) || engine.is_false(cells_[start])) return true;
        if (read_[clue].empty()) read_[clue].resize(board_.area());
        seen_.clear();
        seen_.add(start);
        held_.assign(1, start);
        reached_.clear();
        fence_.clear();

        for (int i = 0; i < length(held_); ++i) {
            for (int next : board_.neighbours[held_[i]]) {
                if (!visit(engine, next)) continue;
                parent_[next] = held_[i];
                const Lit rival = rival_guard(engine, next);
                if (!engine.is_true(cells_[next])) {
                    step_onto(engine, next, rival);
                } else if (rival != kNoLit) {
                    facts_.assign(1, rival);
                    for (int cell = next; cell != start; cell = parent_[cell])
                        facts_.push_back(cells_[cell]);
                    return refute(engine, facts_);
                } else {
                    held_.push_back(next);
                    if (length(held_) > size) return refute(engine, held_facts());
                }
            }
        }
        const bool present = engine.is_true(cells_[start]);
        if (length(held_) == size) return !present || seal(engine);
        if (present && eager_) {
            if (reached_.size() == 1)
                return engine.imply(cells_[reached_[0]], cite(engine, fence_));
            if (shut_out_merges(engine)) return true;
        }

        for (int i = 0; i < length(reached_); ++i) {
            if (length(held_) + length(reached_) > size) return true;
            for (int next : board_.neighbours[reached_[i]])
                if (visit(engine, next)) step_onto(engine, next, rival_guard(engine, next));
        }
        const int reach = length(held_) + length(reached_);
        if (reach < size) return refute(engine, fence_);
        if (reach > size || !present) return true;
        const Reason reason = cite(engine, fence_);
        for (int cell : reached_)
            if (!engine.imply(cells_[cell], reason)) return false;
        return true;
    }

    // What is learnt about one shape of a large group says nothing about the next. So large groups
    // are grown outward from their places, one after another: a compact group is easy to seal.
    Lit propose(const Engine& engine, uint64_t attempt) override {
        for (int i = 0; i < length(large_); ++i) {
            const int clue = large_[(i + attempt) % large_.size()], start = places_[clue];
            if (!engine.is_true(guards_[clue]) || engine.is_false(cells_[start])) continue;
            if (engine.is_open(cells_[start])) {
                if (scramble(attempt, start) % 4 == 0) return negated(cells_[start]);
                return cells_[start];
            }
            // The middle that it grows toward wanders between attempts.
            const int sway = static_cast<int>(std::sqrt(sizes_[clue]));
            const uint64_t drift = scramble(attempt, start) >> 8;
            const int row = start / board_.width + static_cast<int>(drift % (2 * sway + 1)) - sway;
            const int column =
                start % board_.width + static_cast<int>((drift >> 16) % (2 * sway + 1)) - sway;
            std::pair<int, Lit> nearest{INT_MAX, kNoLit};
            seen_.clear();
            seen_.add(start);
            held_.assign(1, start);
            for (int k = 0; k < length(held_); ++k) {
                for (int next : board_.neighbours[held_[k]]) {
                    if (!seen_.add(next)) continue;
                    if (engine.is_true(cells_[next])) held_.push_back(next);
                    if (!engine.is_open(cells_[next])) continue;
                    const int distance = std::abs(next / board_.width - row) +
                                         std::abs(next % board_.width - column);
                    nearest = std::min(nearest, {distance, cells_[next]});
                }
            }
            if (nearest.second != kNoLit) return nearest.second;
        }
        return kNoLit;
    }

  private:
    static uint64_t scramble(uint64_t attempt, int cell) {
        const uint64_t mixed = (attempt * 0x9E3779B97F4A7C15u + cell + 1) * 0xBF58476D1CE4E5B9u;
        return mixed >> 24;
    }

    void read(Engine& engine, int cell) {
        if (read_[clue_][cell]) return;
        read_[clue_][cell] = true;
        engine.subscribe_both(cells_[cell], *this, clue_);
        const int other = clue_at_[cell];
        if (other >= 0 && guards_[other] != kTrue) engine.subscribe(guards_[other], *this, clue_);
    }

    bool visit(Engine& engine, int cell) {
        if (!seen_.add(cell)) return false;
        read(engine, cell);
        return true;
    }

    // The guard of a different size that is in force on this cell, if there is one.
    Lit rival_guard(const Engine& engine, int cell) const {
        const int other = clue_at_[cell];
        if (other < 0 || sizes_[other] == sizes_[clue_]) return kNoLit;
        return engine.is_true(guards_[other]) ? guards_[other] : kNoLit;
    }

    void step_onto(const Engine& engine, int cell, Lit rival) {
        if (rival != kNoLit)
            fence_.push_back(rival);
        else if (engine.is_false(cells_[cell]))
            fence_.push_back(negated(cells_[cell]));
        else
            reached_.push_back(cell);
    }

    const Lits& held_facts() {
        facts_.clear();
        for (int i = 1; i < length(held_); ++i) facts_.push_back(cells_[held_[i]]);
        return facts_;
    }

    Reason cite(Engine& engine, const Lits& facts) {
        return engine.because(rule, clue_, facts, {guards_[clue_], cells_[places_[clue_]]});
    }

    bool refute(Engine& engine, const Lits& facts) {
        return engine.imply(negated(cells_[places_[clue_]]),
                            engine.because(rule, clue_, facts, {guards_[clue_]}));
    }

    bool seal(Engine& engine) {
        Reason reason = kGiven;
        for (int cell : held_) {
            for (int next : board_.neighbours[cell]) {
                if (!engine.is_open(cells_[next])) continue;
                if (reason == kGiven) reason = cite(engine, held_facts());
                engine.imply(negated(cells_[next]), reason);
            }
        }
        return true;
    }

    // Rules out the first way out that would bring in too many cells or a rival size. Doing so
    // wakes this task again.
    bool shut_out_merges(Engine& engine) {
        for (int exit : reached_) {
            merged_.clear();
            gained_.assign(1, exit);
            Lit rival = kNoLit;
            auto too_many = [&] { return length(held_) + length(gained_) > sizes_[clue_]; };
            for (int i = 0; i < length(gained_) && rival == kNoLit && !too_many(); ++i) {
                for (int next : board_.neighbours[gained_[i]]) {
                    if (seen_.has(next) || !merged_.add(next)) continue;
                    read(engine, next);
                    if (!engine.is_true(cells_[next])) continue;
                    parent_[next] = gained_[i];
                    gained_.push_back(next);
                    if ((rival = rival_guard(engine, next)) != kNoLit || too_many()) break;
                }
            }
            if (rival != kNoLit) {
                facts_.assign(1, rival);
                for (int cell = gained_.back(); cell != places_[clue_]; cell = parent_[cell])
                    if (cell != exit) facts_.push_back(cells_[cell]);
            } else if (too_many()) {
                held_facts();
                for (int i = 1; i < length(gained_); ++i) facts_.push_back(cells_[gained_[i]]);
            } else {
                continue;
            }
            engine.imply(negated(cells_[exit]), cite(engine, facts_));
            return true;
        }
        return false;
    }

    Board board_;
    Lits cells_, guards_;
    Ints places_, sizes_;
    bool eager_;

    int clue_ = 0;  // The one being run.
    Ints large_, clue_at_, parent_, held_, reached_, gained_;
    Lits fence_, facts_;
    std::vector<std::vector<bool>> read_;
    Marker seen_, merged_;
};

}  // namespace

Made group_sizes(Board board, Lits cells, Lits guards, Ints places, Ints sizes, bool eager) {
    return std::make_unique<GroupSizes>(std::move(board), std::move(cells), std::move(guards),
                                        std::move(places), std::move(sizes), eager);
}

}  // namespace pencil
