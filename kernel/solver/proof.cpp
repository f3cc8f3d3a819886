#include "proof.hpp"

#include <algorithm>

namespace pencil {

namespace {

template <class Items, class Item>
bool contains(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

template <class Item>
void merge(std::vector<Item>& into, const std::vector<Item>& more) {
    into.insert(into.end(), more.begin(), more.end());
    std::sort(into.begin(), into.end());
    into.erase(std::unique(into.begin(), into.end()), into.end());
}

}  // namespace

int Proof::size() const {
    auto counts = [](const Link& link) { return link.kind != Link::kAssume; };
    return static_cast<int>(std::count_if(links.begin(), links.end(), counts));
}

Prover::Prover(Engine& engine, const Problem& problem)
    : engine_(engine), is_candidate_(2 * problem.variables), argues_by_row_(problem.rungs.size()) {
    for (Lit lit : problem.candidates) is_candidate_[lit] = true;
    for (const auto& each : problem.propagators)
        argues_by_row_[each->rule] = each->argues_by_task();
}

bool Prover::is_refuted(int var) const {
    return engine_.reason(var) != kGiven && engine_.rule(engine_.reason(var)) == kRefutedRule;
}

bool Prover::is_shown(Lit lit) const {
    const int var = var_of(lit);
    return engine_.is_mark(var) || engine_.reason(var) == kGiven || is_refuted(var) ||
           (is_candidate(lit) && engine_.level(var) > 0);
}

Link Prover::fold(const Lits& sets, const std::vector<Reason>& reasons) {
    Link link;
    link.sets = sets;
    link.rule = engine_.rule(reasons[0]);
    for (Reason reason : reasons)
        if (!contains(link.rows, engine_.row(reason))) link.rows.push_back(engine_.row(reason));
    folded_.clear(engine_.variables());
    folded_.add(var_of(kTrue));
    for (Lit lit : sets) folded_.add(var_of(lit));
    for (std::vector<Reason> waiting = reasons; !waiting.empty();) {
        const Span causes = engine_.literals(waiting.back());
        waiting.pop_back();
        for (Lit cause : causes) {
            if (!folded_.add(var_of(cause))) continue;
            if (is_shown(negated(cause))) {
                link.cites.push_back(negated(cause));
            } else {
                waiting.push_back(engine_.reason(var_of(cause)));
                link.via.emplace_back(engine_.rule(waiting.back()), engine_.row(waiting.back()));
            }
        }
    }
    std::sort(link.cites.begin(), link.cites.end());
    return link;
}

// Marks that one constraint sets on the same grounds, or in one argument, are one link. So are a
// candidate and the marks that follow from it alone.
void Prover::append(Proof& proof, Link link) const {
    auto sets_mark = [&](const Link& each) { return engine_.is_mark(var_of(each.sets[0])); };
    for (Link& earlier : proof.links) {
        if (earlier.depth > 0 || link.rule == kRefutedRule || !sets_mark(link)) continue;
        if (!sets_mark(earlier)) {
            if (!link.via.empty() || link.cites != Lits{earlier.sets[0]} ||
                !is_candidate(earlier.sets[0]))
                continue;
        } else {
            if (earlier.rule != link.rule) continue;
            const bool goes_on = &earlier == &proof.links.back() && argues_by_row_[link.rule] &&
                                 earlier.rows == link.rows;
            if (!goes_on && earlier.cites != link.cites) continue;
            std::erase_if(link.cites, [&](Lit lit) { return contains(earlier.sets, lit); });
            merge(earlier.rows, link.rows);
            merge(earlier.cites, link.cites);
            merge(earlier.via, link.via);
        }
        earlier.sets.push_back(link.sets[0]);
        return;
    }
    proof.links.push_back(std::move(link));
}

Proof Prover::tell(const Lits& goals) {
    Proof proof;
    const int level = engine_.level(), start = engine_.level_start(level);
    const Lits& trail = engine_.trail();
    in_proof_.clear(engine_.variables());
    int untold = 0;
    auto need = [&](const Lits& lits) {
        for (Lit lit : lits) {
            const int var = var_of(lit);
            const bool outside = level ? engine_.level(var) < level : engine_.reason(var) == kGiven;
            if (!in_proof_.add(var)) continue;
            if (outside)
                proof.leaves.push_back(lit);
            else
                ++untold;
        }
    };
    need(goals);
    std::vector<Link> backwards;
    for (int i = length(trail) - 1; i > start && untold > 0; --i) {
        const Reason reason = engine_.reason(var_of(trail[i]));
        if (!in_proof_.has(var_of(trail[i])) || reason == kGiven) continue;
        backwards.push_back(fold({trail[i]}, {reason}));
        --untold;
        need(backwards.back().cites);
    }

    if (level > 0) {
        proof.links.emplace_back().kind = Link::kAssume;
        proof.links[0].sets = {trail[start]};
    }
    for (auto link = backwards.rbegin(); link != backwards.rend(); ++link) {
        if (link->rule == kRefutedRule) {
            for (Link inner : refutations_[link->rows[0]].links) {
                ++inner.depth;
                proof.links.push_back(std::move(inner));
            }
        }
        append(proof, std::move(*link));
    }
    return proof;
}

Reason Prover::refute() {
    Link end = fold({}, {engine_.conflict()});
    end.kind = Link::kContradict;
    Proof proof = tell(end.cites);
    proof.links.push_back(std::move(end));
    engine_.backtrack(engine_.level() - 1);
    refutations_.push_back(std::move(proof));
    return engine_.because(kRefutedRule, length(refutations_) - 1, refutations_.back().leaves);
}

}  // namespace pencil
