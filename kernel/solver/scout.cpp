#include "scout.hpp"

#include <algorithm>

namespace pencil {

namespace {

constexpr int kLeadsCompared = 4;
constexpr int kDeepest = 12;

bool has_all(const Engine& engine, const Lits& lits) {
    return std::all_of(lits.begin(), lits.end(), [&](Lit lit) { return engine.is_true(lit); });
}

}  // namespace

Scout::Scout(const Problem& problem, int rungs, unsigned active, Spots spots, int sight, Poll poll)
    : problem_(problem),
      rungs_(rungs),
      active_(active),
      spots_(std::move(spots)),
      sight_(sight),
      poll_(std::move(poll)) {
    const auto fits = [](int number) { return 0 <= number && number < 1 << 16; };
    require(spots_.size() == problem.marks.size(), "one spot a mark is needed");
    for (auto [row, column] : spots_) require(fits(row) && fits(column), "a spot is out of range");
    require(fits(sight), "the sight is out of range");
    require(1 <= rungs && rungs <= 16, "a ladder has 1 to 16 rungs");
    by_rung_ = std::vector<Follower>(rungs + 1);
}

Ladder& Scout::caught_up(Follower& follower, unsigned active) {
    if (!follower.ladder) follower.ladder.emplace(problem_, rungs_, active, poll_).load({});
    Engine& own = follower.ladder->engine;
    bool fine = true;
    while (follower.given < givens_.size()) fine &= own.give(givens_[follower.given++]);
    require(fine && own.propagate(), "the marks leave no answer");
    return *follower.ladder;
}

int Scout::lowest_rung(const Lits& lits) {
    for (int rung = 0; rung < rungs_; ++rung)
        if (active_ >> rung & 1)
            if (has_all(caught_up(by_rung_[rung], active_ & ((2u << rung) - 1)).engine, lits))
                return rung;
    return (active_ >> rungs_ & 1) && probing_reaches(lits) ? rungs_ : rungs_ + 1;
}

bool Scout::probing_reaches(const Lits& lits) {
    Ladder& ladder = caught_up(by_rung_[rungs_], active_);
    if (!prober_) prober_.emplace(ladder, spots_, sight_);
    return prober_->reaches(lits);
}

Leads Scout::refutable(const Lits& suspects, int most) {
    Ladder& ladder = caught_up(whole_, (1u << rungs_) - 1);
    leads_.clear();
    for (Lit lit : suspects)
        if (engine().is_false(lit) && length(leads_) < most) leads_.push_back({lit, 0, {}});
    if (length(leads_) < most)
        ladder.probe(suspects, [&](Lit) {
            refute();
            return length(leads_) < most;
        });
    return leads_;
}

// Tries one level of inner assumptions on every suspect before it allows more on any.
std::optional<Lead> Scout::nested(const Lits& suspects, int64_t probes) {
    caught_up(whole_, (1u << rungs_) - 1);
    // An assumption that settles much fails soon, and one whose opposite does is worth proving.
    std::vector<std::pair<int64_t, Lit>> ranked;
    for (Lit lit : suspects)
        if (engine().is_open(lit)) ranked.emplace_back(-reach(lit) * reach(negated(lit)), lit);
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto a, auto b) { return a.first < b.first; });

    std::optional<Lead> best;
    for (int depth : {1, 2, kDeepest}) {
        probes_left_ = probes;
        for (int i = 0, found = 0; i < length(ranked) && found < kLeadsCompared; ++i) {
            leads_.clear();
            if (probes_left_ > 0 && fails(ranked[i].second, depth)) {
                refute();
                if (!best || leads_.back().length < best->length) best = leads_.back();
                ++found;
            }
            engine().backtrack(0);
        }
        if (best) break;
    }
    return best;
}

// Assumes a literal and looks for a conflict, with so many levels of assumptions inside it.
bool Scout::fails(Lit lit, int depth) {
    engine().decide(lit);
    if (!engine().propagate()) return true;
    while (!fails_by_probing()) {
        const Lit branch = depth > 1 && probes_left_ > 0 ? most_telling() : kNoLit;
        if (branch == kNoLit || !fails(branch, depth - 1)) return false;
        if (!deny(refute())) break;
    }
    return true;
}

bool Scout::fails_by_probing() {
    Ladder& ladder = *whole_.ladder;
    const Lits marks(ladder.probes.begin() + length(ladder.candidates), ladder.probes.end());
    bool fine = true;
    for (bool changed = true; changed && fine && probes_left_ > 0;) {
        changed = false;
        for (Lit mark : marks) probes_left_ -= engine().is_open(mark);
        ladder.probe(marks, [&](Lit) {
            changed = true;
            return fine = deny(refute());
        });
    }
    return !fine;
}

// Goes on from the newest refutation. One that never used its assumption is a conflict here too.
bool Scout::deny(Reason refutation) {
    if (!used_assumption_) return engine().fail(refutation);
    engine().assign(negated(leads_.back().assumed), refutation);
    return engine().propagate();
}

// At a conflict: takes back the newest assumption, records its lead, and returns what that rests
// on.
Reason Scout::refute() {
    Engine& own = engine();
    const int level = own.level(), start = own.level_start(level);
    Lead lead{own.trail()[start], 1, {}};
    Lits leaves;
    in_cone_.clear(own.variables());
    auto follow = [&](Reason reason) {
        if (own.rule(reason) == kRefutedRule) {
            lead.inside.push_back(leads_[own.row(reason)]);
            lead.length += lead.inside.back().length;
        }
        for (Lit cause : own.literals(reason)) {
            const int var = var_of(cause);
            if (own.level(var) > 0 && in_cone_.add(var) && own.level(var) < level)
                leaves.push_back(negated(cause));
        }
    };
    follow(own.conflict());
    for (int i = length(own.trail()) - 1; i > start; --i) {
        const int var = var_of(own.trail()[i]);
        if (!in_cone_.has(var)) continue;
        lead.length += own.is_mark(var);
        follow(own.reason(var));
    }
    used_assumption_ = in_cone_.has(var_of(lead.assumed));
    std::reverse(lead.inside.begin(), lead.inside.end());
    leads_.push_back(std::move(lead));
    own.backtrack(level - 1);
    return own.because(kRefutedRule, length(leads_) - 1, leaves);
}

// Of the mark that settles the most both ways, the way that settles more.
Lit Scout::most_telling() {
    Lit best = kNoLit;
    int64_t most = 0;
    for (Lit mark : whole_.ladder->marks) {
        if (!engine().is_open(mark)) continue;
        const int64_t on = reach(mark), off = reach(negated(mark));
        probes_left_ -= 2;
        if (on * off > most) most = on * off, best = on >= off ? mark : negated(mark);
    }
    return best;
}

// How many marks an assumption leads to, itself included.
int64_t Scout::reach(Lit lit) {
    Engine& own = engine();
    const int before = length(own.trail());
    own.decide(lit);
    own.propagate();
    const auto is_mark = [&](Lit each) { return own.is_mark(var_of(each)); };
    const auto marks = std::count_if(own.trail().begin() + before, own.trail().end(), is_mark);
    own.backtrack(own.level() - 1);
    return marks;
}

}  // namespace pencil
