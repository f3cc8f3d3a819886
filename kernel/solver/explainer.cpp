#include "explainer.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace pencil {

namespace {

constexpr int kOffersCompared = 16;  // The nearest ones.
constexpr int kEnoughOpen = 4;       // More refutations than this change no grade.
constexpr int kProbesPerLine = 100;  // How long to look for a refutation shorter than the best.
constexpr int kSplitsTried = 32, kMostSplitsTried = 256, kSplitsCompared = 4;
constexpr int kMostMarksAfresh = 1000;
constexpr int kMostTrimmed = 300;  // Trimming is quadratic in what is cited.

auto cost(const Inference& step) { return std::tuple(step.proof.size(), step.proof.leaves.size()); }

void keep_cheaper(std::optional<Inference>& best, Inference step) {
    if (!best || cost(step) < cost(*best)) best = std::move(step);
}

}  // namespace

Explainer::Explainer(const Problem& problem, int rungs, unsigned active,
                     const std::vector<std::pair<int, int>>& spots, Poll poll)
    : fresh_(problem, rungs, active, poll), spots_(problem.variables) {
    for (int rung = 0; rung < rungs && length(problem.marks) > kMostMarksAfresh; ++rung)
        running_.emplace_back(problem, rungs, active & ((2u << rung) - 1), poll);
    require(spots.size() == problem.marks.size(), "one spot a mark is needed");
    for (size_t i = 0; i < spots.size(); ++i) {
        const auto [r, c] = spots[i];
        require(0 <= std::min(r, c) && std::max(r, c) < 1 << 20, "a spot is out of range");
        spots_[var_of(problem.marks[i])] = spots[i];
    }
}

int Explainer::distance(Lit lit) const {
    const auto [r, c] = spots_[var_of(lit)];
    return std::abs(r - last_spot_.first) + std::abs(c - last_spot_.second);
}

void Explainer::aim(const Lits& truths) {
    suspects_.clear();
    for (Lit truth : truths)
        if (engine().is_mark(var_of(truth))) suspects_.push_back(negated(truth));
    std::sort(suspects_.begin(), suspects_.end());
}

// Nearest first.
Lits Explainer::open_suspects() const {
    Lits lits = suspects_;
    std::erase_if(lits, [&](Lit lit) { return !engine().is_open(lit); });
    std::stable_sort(lits.begin(), lits.end(),
                     [&](Lit a, Lit b) { return distance(a) < distance(b); });
    return lits;
}

// Runs the rungs up to `top` on hidden literals only. The marks that follow are offered, not made.
bool Explainer::start(const Lits& givens, int top) {
    reasoner_ = &fresh_;
    prover().clear();
    engine().hold(true);
    return ladder().load(givens) && engine().propagate(top);
}

// Leaves the reasoner in use at the fixpoint of this rung. The rungs are taken in rising order.
bool Explainer::catch_up(int rung) {
    if (running_.empty()) return rung == 0 ? start(givens_, 0) : engine().propagate(rung);
    reasoner_ = &running_[rung];
    prover().clear();
    engine().hold(true);
    while (reasoner_->given < givens_.size())
        if (!engine().give(givens_[reasoner_->given++])) return false;
    std::erase_if(engine().offers(), [&](auto offer) { return !engine().is_open(offer.lit); });
    return engine().propagate();
}

Inference Explainer::conclude(int rung, const Lits& sets, const std::vector<Reason>& reasons) {
    Inference step{rung, 1, prover().fold(sets, reasons), {}};
    step.proof = prover().tell(step.conclusion.cites);
    if (step.conclusion.rule == kRefutedRule) {
        for (Line line : prover().refutation(reasons[0]).lines) {
            ++line.depth;
            step.proof.lines.push_back(std::move(line));
        }
    }
    return step;
}

std::optional<Inference> Explainer::best_offer(int rung) {
    std::vector<Engine::Offer> offers = engine().offers();
    if (offers.empty()) return std::nullopt;
    std::stable_sort(offers.begin(), offers.end(),
                     [&](auto a, auto b) { return distance(a.lit) < distance(b.lit); });
    std::optional<Inference> best;
    for (int i = 0; i < std::min(length(offers), kOffersCompared); ++i)
        keep_cheaper(best, conclude(rung, {offers[i].lit}, {offers[i].reason}));

    // The step takes in whatever else the same rule offers on the same grounds.
    Marker taken(engine().variables()), offered(engine().variables());
    Lits sets;
    std::vector<Reason> reasons;
    int open = 0;
    for (int i = 0; i < length(offers); ++i) {
        const auto [lit, reason] = offers[i];
        open += offered.add(var_of(lit));
        if (taken.has(var_of(lit)) || engine().rule(reason) != best->conclusion.rule) continue;
        if (i >= 4 * kOffersCompared && engine().row(reason) != best->conclusion.rows[0]) continue;
        if (prover().fold({lit}, {reason}).cites != best->conclusion.cites) continue;
        taken.add(var_of(lit));
        sets.push_back(lit);
        reasons.push_back(reason);
    }
    Inference step = conclude(rung, sets, reasons);
    step.open = open;
    return step;
}

std::optional<Inference> Explainer::best_refutation() {
    const Lits probes = open_suspects();
    std::optional<Inference> best;
    int open = 0;
    engine().hold(false);
    for (auto from = probes.begin(); from != probes.end();) {
        const auto to = from + std::min<ptrdiff_t>(kProbesPerLine, probes.end() - from);
        auto enough = [&] { return open >= kEnoughOpen && best->proof.size() == 1; };
        ladder().probe({from, to}, [&](Lit lit) {
            keep_cheaper(best, conclude(ladder().rungs, {negated(lit)}, {prover().refute()}));
            ++open;
            return !enough();
        });
        from = to;
        if (enough() || (best && from - probes.begin() > kProbesPerLine * best->proof.size()))
            break;
    }
    if (best) best->open = open;
    return best;
}

// Refutes hidden candidates, each without the others' help. False if none can be.
bool Explainer::strike_candidates() {
    std::vector<Engine::Offer> struck;
    engine().hold(false);
    ladder().probe(ladder().candidates, [&](Lit lit) {
        struck.push_back({negated(lit), prover().refute()});
        return true;
    });
    for (auto [lit, reason] : struck)
        if (engine().is_open(lit)) engine().assign(lit, reason);
    engine().hold(true);
    return !struck.empty() && engine().propagate();
}

std::optional<Inference> Explainer::find() {
    for (int rung = 0; rung < ladder().rungs; ++rung) {
        if (!catch_up(rung)) return std::nullopt;
        if (auto step = best_offer(rung)) return step;
    }
    while (fresh_.ladder.probing && !open_suspects().empty()) {
        if (auto step = best_refutation()) return step;
        // Candidates are refuted for this step alone, so not on an engine that later steps use.
        if (reasoner_ != &fresh_ && !start(givens_, ladder().rungs - 1)) break;
        if (!strike_candidates()) break;
        if (auto step = best_offer(ladder().rungs)) return step;
    }
    return std::nullopt;
}

// The same step from fewer givens, if it still goes through and is no longer.
std::optional<Inference> Explainer::replay(const Inference& step, const Lits& givens) {
    const int top = std::min(step.rung, ladder().rungs - 1);
    if (!start(givens, top)) return std::nullopt;
    std::vector<Reason> reasons;
    for (const Line& line : step.proof.lines) {
        if (line.kind != Line::kAssume) continue;
        const Lit lit = line.sets[0];
        if (!engine().is_open(lit)) return std::nullopt;
        engine().hold(false);
        engine().decide(lit);
        if (engine().propagate()) return std::nullopt;
        const Reason reason = prover().refute();
        engine().hold(true);
        if (negated(lit) == step.conclusion.sets[0]) {
            reasons.push_back(reason);
        } else {
            engine().assign(negated(lit), reason);
            if (!engine().propagate()) return std::nullopt;
        }
    }
    const auto& offers = engine().offers();
    while (reasons.size() < step.conclusion.sets.size()) {
        const auto offer = std::find_if(offers.begin(), offers.end(), [&](Engine::Offer each) {
            return each.lit == step.conclusion.sets[reasons.size()] &&
                   engine().rule(each.reason) == step.conclusion.rule;
        });
        if (offer == offers.end()) return std::nullopt;
        reasons.push_back(offer->reason);
    }
    Inference again = conclude(step.rung, step.conclusion.sets, reasons);
    again.open = step.open;
    if (again.proof.size() > step.proof.size()) return std::nullopt;
    return again;
}

// Drops what it can, one given at a time: far marks first, clues last.
void Explainer::trim(Inference& step) {
    Lits order = step.proof.leaves;
    if (order.size() < 2 || order.size() > kMostTrimmed) return;
    auto rank = [&](Lit lit) { return engine().is_mark(var_of(lit)) ? distance(lit) : -1; };
    std::stable_sort(order.begin(), order.end(), [&](Lit a, Lit b) { return rank(a) > rank(b); });
    for (Lit dropped : order) {
        Lits rest = step.proof.leaves;
        if (std::erase(rest, dropped) == 0) continue;
        if (auto shorter = replay(step, rest)) step = std::move(*shorter);
    }
}

std::optional<Inference> Explainer::next(bool trimmed) {
    std::optional<Inference> step = find();
    if (!step) return step;
    last_spot_ = spots_[var_of(step->conclusion.sets[0])];
    if (trimmed) trim(*step);
    return step;
}

std::optional<Inference> Explainer::split() {
    if (!start(givens_, ladder().rungs - 1)) return std::nullopt;
    engine().hold(false);

    // The assumptions that settle the most are the likeliest to fail soon.
    std::vector<std::pair<int, Lit>> ranked;
    for (Lit suspect : open_suspects()) {
        engine().decide(suspect);
        engine().propagate();
        ranked.emplace_back(-length(engine().trail()), negated(suspect));
        engine().backtrack(0);
    }
    std::sort(ranked.begin(), ranked.end());

    std::optional<Inference> best;
    int tried = 0, found = 0;
    for (auto [reach, truth] : ranked) {
        if (++tried > (found ? kSplitsTried : kMostSplitsTried)) break;
        prover().clear();
        engine().decide(negated(truth));
        if (engine().propagate() && ladder().probe_all([&](Lit) { return prover().refute(); })) {
            engine().backtrack(0);
            continue;
        }
        keep_cheaper(best, conclude(ladder().rungs + 1, {truth}, {prover().refute()}));
        if (++found == kSplitsCompared) break;
    }
    if (best) last_spot_ = spots_[var_of(best->conclusion.sets[0])];
    return best;
}

}  // namespace pencil
