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
    auto counts = [](const Line& line) { return line.kind != Line::kAssume; };
    return static_cast<int>(std::count_if(lines.begin(), lines.end(), counts));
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

Line Prover::fold(const Lits& sets, const std::vector<Reason>& reasons) {
    Line line;
    line.sets = sets;
    line.rule = engine_.rule(reasons[0]);
    for (Reason reason : reasons)
        if (!contains(line.rows, engine_.row(reason))) line.rows.push_back(engine_.row(reason));
    folded_.clear(engine_.variables());
    folded_.add(var_of(kTrue));
    for (Lit lit : sets) folded_.add(var_of(lit));
    for (std::vector<Reason> waiting = reasons; !waiting.empty();) {
        const Span causes = engine_.literals(waiting.back());
        waiting.pop_back();
        for (Lit cause : causes) {
            if (!folded_.add(var_of(cause))) continue;
            if (is_shown(negated(cause))) {
                line.cites.push_back(negated(cause));
            } else {
                waiting.push_back(engine_.reason(var_of(cause)));
                line.via.emplace_back(engine_.rule(waiting.back()), engine_.row(waiting.back()));
            }
        }
    }
    std::sort(line.cites.begin(), line.cites.end());
    return line;
}

// Marks that one constraint sets on the same grounds, or in one argument, are one line. So are a
// candidate and the marks that follow from it alone.
void Prover::append(Proof& proof, Line line) const {
    auto sets_mark = [&](const Line& each) { return engine_.is_mark(var_of(each.sets[0])); };
    for (Line& earlier : proof.lines) {
        if (earlier.depth > 0 || line.rule == kRefutedRule || !sets_mark(line)) continue;
        if (!sets_mark(earlier)) {
            if (!line.via.empty() || line.cites != Lits{earlier.sets[0]} ||
                !is_candidate(earlier.sets[0]))
                continue;
        } else {
            if (earlier.rule != line.rule) continue;
            const bool goes_on = &earlier == &proof.lines.back() && argues_by_row_[line.rule] &&
                                 earlier.rows == line.rows;
            if (!goes_on && earlier.cites != line.cites) continue;
            std::erase_if(line.cites, [&](Lit lit) { return contains(earlier.sets, lit); });
            merge(earlier.rows, line.rows);
            merge(earlier.cites, line.cites);
            merge(earlier.via, line.via);
        }
        earlier.sets.push_back(line.sets[0]);
        return;
    }
    proof.lines.push_back(std::move(line));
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
    std::vector<Line> backwards;
    for (int i = length(trail) - 1; i > start && untold > 0; --i) {
        const Reason reason = engine_.reason(var_of(trail[i]));
        if (!in_proof_.has(var_of(trail[i])) || reason == kGiven) continue;
        backwards.push_back(fold({trail[i]}, {reason}));
        --untold;
        need(backwards.back().cites);
    }

    if (level > 0) {
        proof.lines.emplace_back().kind = Line::kAssume;
        proof.lines[0].sets = {trail[start]};
    }
    for (auto line = backwards.rbegin(); line != backwards.rend(); ++line) {
        if (line->rule == kRefutedRule) {
            for (Line inner : refutations_[line->rows[0]].lines) {
                ++inner.depth;
                proof.lines.push_back(std::move(inner));
            }
        }
        append(proof, std::move(*line));
    }
    return proof;
}

Reason Prover::refute() {
    Line end = fold({}, {engine_.conflict()});
    end.kind = Line::kContradict;
    Proof proof = tell(end.cites);
    proof.lines.push_back(std::move(end));
    engine_.backtrack(engine_.level() - 1);
    refutations_.push_back(std::move(proof));
    return engine_.because(kRefutedRule, length(refutations_) - 1, refutations_.back().leaves);
}

}  // namespace pencil
