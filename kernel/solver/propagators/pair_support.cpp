// Arc consistency between neighbouring groups, whose values are pairs of cells.
//
// A large group has far too many pairs to list, so the domains are lazy. A pair is checked only
// once it is *wanted*: as the witness that a cell can be true or false, or as the support of a
// wanted pair next door. A wanted pair that loses its support gets a variable, which is set false
// with a reason, and those who relied on it look again. At the fixpoint the wanted pairs support
// one another, which is all that arc consistency asks.
#include <algorithm>
#include <unordered_map>

#include "marker.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

struct Pair {
    int a, b;
    bool holds(int cell) const { return cell == a || cell == b; }
    bool operator==(const Pair&) const = default;
};

// A pair chosen for a group. The group -1 is no choice.
struct Choice {
    int group = -1;
    Pair pair{-1, -1};
};

class PairSupport : public Cloneable<PairSupport> {
  public:
    PairSupport(Board board, Lits cells, Lits guards, Rows groups)
        : board_(std::move(board)),
          cells_(std::move(cells)),
          guards_(std::move(guards)),
          groups_(std::move(groups)) {
        require(length(cells_) == board_.area() && length(guards_) == tasks(),
                "one literal a cell and one guard a group are needed");
        const Rows owners = groups_.inverted(board_.area());
        for (int cell = 0; cell < board_.area(); ++cell)
            require(owners[cell].size() == 1, "each cell must be in one group");
        group_of_ = owners.entries();
    }

    int tasks() const override { return groups_.size(); }
    bool ladder_only() const override { return true; }
    bool argues_by_task() const override { return true; }

    void subscribe(Engine& engine) override {
        const Rows near = groups_.join(board_.neighbours, 0);
        Ints own(tasks());
        for (int group = 0; group < tasks(); ++group) own[group] = group;
        adjacent_ = near.join(Rows::column(group_of_), 0).without(Rows::column(own));
        wanted_.resize(tasks());
        musts_.resize(tasks());
        ever_struck_.resize(board_.area());
        in_all_.resize(board_.area());
        seen_.clear(board_.area());
        for (int group = 0; group < tasks(); ++group) {
            engine.subscribe(guards_[group], *this, group);
            for (int other : adjacent_[group]) engine.subscribe(guards_[other], *this, group);
        }
        // A support depends on the cells of the group next door, and on the cells beside those.
        const Rows read = adjacent_.join(near.beside(groups_), 0).beside(groups_).beside(near);
        for (int group = 0; group < tasks(); ++group) {
            seen_.clear();
            for (int cell : read[group])
                if (seen_.add(cell)) engine.subscribe_both(cells_[cell], *this, group);
        }
    }

    void undo(int level) override {
        for (; !wanted_log_.empty() && wanted_log_.back().first > level; wanted_log_.pop_back())
            wanted_[wanted_log_.back().second].pop_back();
    }

    bool run(Engine& engine, int group) override {
        engine_ = &engine;
        if (!engine.is_true(guards_[group])) return true;
        musts_known_.clear(tasks());
        int checked = 0;
        do {
            if (checked < length(wanted_[group])) find_dependants(group);
            for (; checked < length(wanted_[group]); ++checked)
                revise({group, wanted_[group][checked]});
            if (!witness_cells(group)) return false;
        } while (checked < length(wanted_[group]));
        return true;
    }

  private:
    bool is_true(int cell) const { return engine_->is_true(cells_[cell]); }
    bool is_false(int cell) const { return engine_->is_false(cells_[cell]); }
    int64_t key(Pair pair) const { return int64_t{pair.a} * board_.area() + pair.b; }

    // While citing, every test that fails notes what it failed on.
    bool no(Lit fact) {
        if (citing_) facts_.push_back(fact);
        return false;
    }

    // Whether a chosen cell can still have exactly one true neighbour, given both choices.
    bool partnered(int cell, const Choice& mine, const Choice& theirs) {
        int certain = 0, possible = 0;
        auto outside = [&](int next) {
            return group_of_[next] != mine.group && group_of_[next] != theirs.group;
        };
        for (int next : board_.neighbours[cell]) {
            if (outside(next))
                certain += is_true(next), possible += !is_false(next);
            else if (mine.pair.holds(next) || theirs.pair.holds(next))
                ++certain, ++possible;
        }
        if (certain <= 1 && possible >= 1) return true;
        for (int next : board_.neighbours[cell])
            if (citing_ && outside(next) && (possible == 0 || is_true(next)))
                no(possible == 0 ? negated(cells_[next]) : cells_[next]);
        return false;
    }

    bool suits(const Choice& mine, const Choice& theirs) {
        for (const Choice* choice : {&mine, &theirs})
            if (choice->group >= 0 && !(partnered(choice->pair.a, mine, theirs) &&
                                        partnered(choice->pair.b, mine, theirs)))
                return false;
        return true;
    }

    // A group's true cells, as they were when this run first asked.
    const Ints& musts(int group) {
        if (musts_known_.add(group)) {
            musts_[group].clear();
            for (int cell : groups_[group])
                if (is_true(cell)) musts_[group].push_back(cell);
        }
        return musts_[group];
    }

    // Whether a pair is in its group's domain.
    bool alive(Pair pair) {
        for (int cell : musts(group_of_[pair.a]))
            if (!pair.holds(cell)) return no(cells_[cell]);
        for (int cell : {pair.a, pair.b})
            if (is_false(cell)) return no(negated(cells_[cell]));
        if (!ever_struck_[pair.a] || !ever_struck_[pair.b]) return true;
        const auto found = struck_.find(key(pair));
        return found == struck_.end() || !engine_->is_true(found->second) || no(found->second);
    }

    // Whether a cell's partner can only be in `group`, once `chosen` is made.
    bool depends_on(int cell, int group, const Choice& chosen) {
        auto elsewhere = [&](int next) {
            return group_of_[next] != group && group_of_[next] != chosen.group;
        };
        for (int next : board_.neighbours[cell])
            if (chosen.pair.holds(next) || (elsewhere(next) && !is_false(next))) return false;
        for (int next : board_.neighbours[cell])
            if (elsewhere(next)) no(negated(cells_[next]));
        return true;
    }

    // Finds a live pair of `group` that suits `chosen`, holds `with` and avoids `unless`, where
    // those are given, and wants it. A witness is only looked for when no wanted pair is one.
    bool find(int group, const Choice& chosen, int with, int unless) {
        auto serves = [&](Pair pair) {
            return !pair.holds(unless) && (with < 0 || pair.holds(with)) && alive(pair) &&
                   suits({group, pair}, chosen);
        };
        if (!citing_ && chosen.group >= 0)
            for (Pair pair : wanted_[group])
                if (serves(pair)) return true;

        // Narrow down the first cell where that is possible, and the second to its partner.
        Span firsts = groups_[group];
        if (with >= 0) {
            firsts = {&with, 1};
        } else if (!musts(group).empty()) {
            firsts = {musts(group).data(), 1};
            no(cells_[firsts[0]]);
        } else if (chosen.group >= 0) {
            for (int cell : {chosen.pair.a, chosen.pair.b}) {
                if (!depends_on(cell, group, chosen)) continue;
                firsts = board_.neighbours[cell];
                break;
            }
        }
        for (int a : firsts) {
            if (group_of_[a] != group || a == unless) continue;
            if (is_false(a) && !no(negated(cells_[a]))) continue;
            for (int b : depends_on(a, group, chosen) ? board_.neighbours[a] : groups_[group]) {
                const Pair pair{std::min(a, b), std::max(a, b)};
                if (group_of_[b] != group || a == b || !serves(pair)) continue;
                wanted_[group].push_back(pair);
                wanted_log_.emplace_back(engine_->level(), group);
                if (chosen.group >= 0) engine_->wake(*this, group);
                return true;
            }
        }
        return false;
    }

    // Repeats a failed test to collect its reason.
    template <class Test>
    Reason cite(int group, Lit other_guard, Test&& test) {
        facts_.clear();
        citing_ = true;
        test();
        citing_ = false;
        std::sort(facts_.begin(), facts_.end());
        facts_.erase(std::unique(facts_.begin(), facts_.end()), facts_.end());
        return engine_->because(rule, group, facts_, {guards_[group], other_guard});
    }

    // A neighbour with a pair that needs nothing of this group supports every pair away from it.
    void find_dependants(int group) {
        dependants_.clear();
        const Choice nothing{group, {-1, -1}};
        for (int other : adjacent_[group]) {
            if (!engine_->is_true(guards_[other])) continue;
            auto independent = [&](Pair pair) {
                const Choice theirs{other, pair};
                return alive(pair) && partnered(pair.a, theirs, nothing) &&
                       partnered(pair.b, theirs, nothing);
            };
            if (std::none_of(wanted_[other].begin(), wanted_[other].end(), independent))
                dependants_.push_back(other);
        }
    }

    void revise(const Choice mine) {
        if (!alive(mine.pair) || !suits(mine, {})) return;
        others_.clear();
        for (int cell : {mine.pair.a, mine.pair.b})
            for (int next : board_.neighbours[cell]) others_.push_back(group_of_[next]);
        others_.insert(others_.end(), dependants_.begin(), dependants_.end());
        for (auto other = others_.begin(); other != others_.end(); ++other) {
            if (*other == mine.group || !engine_->is_true(guards_[*other]) ||
                std::find(others_.begin(), other, *other) != other)
                continue;
            auto support = [&] { return find(*other, mine, -1, -1); };
            if (support()) continue;
            const Reason reason = cite(mine.group, guards_[*other], support);
            auto [entry, fresh] = struck_.try_emplace(key(mine.pair));
            if (fresh) entry->second = lit_of(engine_->add_variable());
            ever_struck_[mine.pair.a] = ever_struck_[mine.pair.b] = true;
            engine_->imply(entry->second, reason);
            for (int next : adjacent_[mine.group]) engine_->wake(*this, next);
            return;
        }
    }

    // An open cell in no pair is false, and one in every pair is true.
    bool witness_cells(int group) {
        int live = 0;
        for (int cell : groups_[group]) in_all_[cell] = 0;
        auto note = [&](Pair pair) { ++live, ++in_all_[pair.a], ++in_all_[pair.b]; };
        for (Pair pair : wanted_[group])
            if (alive(pair) && suits({group, pair}, {})) note(pair);
        auto ensure = [&](int with, int unless, Lit otherwise) {
            auto witness = [&] { return find(group, {}, with, unless); };
            if (!witness()) return engine_->imply(otherwise, cite(group, kTrue, witness));
            note(wanted_[group].back());
            return true;
        };
        if (live == 0 && !ensure(-1, -1, kFalse)) return false;
        for (int cell : groups_[group]) {
            if (!engine_->is_open(cells_[cell])) continue;
            if (in_all_[cell] == 0)
                ensure(cell, -1, negated(cells_[cell]));
            else if (in_all_[cell] == live)
                ensure(-1, cell, cells_[cell]);
        }
        return true;
    }

    Board board_;
    Lits cells_, guards_;
    Rows groups_, adjacent_;
    Ints group_of_;

    std::vector<std::vector<Pair>> wanted_;
    std::vector<std::pair<int, int>> wanted_log_;  // The level and the group of each, in order.
    std::unordered_map<int64_t, Lit> struck_;      // True while the pair is out.
    std::vector<char> ever_struck_;

    Engine* engine_ = nullptr;
    bool citing_ = false;
    Lits facts_;
    std::vector<Ints> musts_;
    Ints dependants_, others_, in_all_;
    Marker seen_, musts_known_;
};

}  // namespace

Made pair_support(Board board, Lits cells, Lits guards, Rows groups) {
    return std::make_unique<PairSupport>(std::move(board), std::move(cells), std::move(guards),
                                         std::move(groups));
}

}  // namespace pencil
