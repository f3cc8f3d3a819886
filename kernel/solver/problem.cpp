#include "problem.hpp"

#include <algorithm>

namespace pencil {

namespace {
constexpr int kMostVariables = 1 << 24;
constexpr int kMostRungs = 16;
constexpr size_t kLargestArena = 1 << 28;
}  // namespace

int Problem::add_variables(int count) {
    require(0 <= count && count <= kMostVariables - variables, "there are too many variables");
    variables += count;
    return variables - count + 1;
}

int Problem::add_rule(int rung) {
    require(0 <= rung && rung < kMostRungs, "a rung is out of range");
    rungs.push_back(rung);
    return length(rungs) - 1;
}

void Problem::require_rule(int rule) const {
    require(0 <= rule && rule < length(rungs), "there is no such rule");
}

Lit Problem::read(int signed_lit, int variables) {
    require(signed_lit != 0 && -variables <= signed_lit && signed_lit <= variables,
            "a literal is out of range");
    return signed_lit > 0 ? lit_of(signed_lit - 1) : negated(lit_of(-signed_lit - 1));
}

Lits Problem::read(const Ints& signed_lits, int variables) {
    Lits result(signed_lits.size());
    for (size_t i = 0; i < result.size(); ++i) result[i] = read(signed_lits[i], variables);
    return result;
}

Rows Problem::read(const Rows& signed_rows) const {
    Rows result;
    for (int row = 0; row < signed_rows.size(); ++row) {
        for (int lit : signed_rows[row]) result.push(read(lit));
        result.end_row();
    }
    return result;
}

void Problem::add_clause(int rule, int row, Span signed_lits) {
    for (int lit : signed_lits)
        if (read(lit) == kTrue) return;
    const size_t start = clauses.size();
    require(start + signed_lits.size() < kLargestArena, "there are too many clauses");
    clauses.push_back(0);
    clauses.push_back(rule);
    clauses.push_back(row);
    for (int lit : signed_lits)
        if (lit != signed_form(kFalse)) clauses.push_back(read(lit));
    const auto first = clauses.begin() + start + kHeader;
    if (clauses.end() - first > 1) {
        std::sort(first, clauses.end());
        clauses.erase(std::unique(first, clauses.end()), clauses.end());
    }
    // Padded with the constant, a unit or empty clause needs no case of its own.
    while (clauses.size() < start + kHeader + 2) clauses.push_back(kFalse);
    clauses[start + kSize] = static_cast<int>(clauses.size() - start - kHeader);
}

void Problem::add_clauses(int rule, const Rows& rows) {
    require_rule(rule);
    for (int row = 0; row < rows.size(); ++row) add_clause(rule, row, rows[row]);
}

void Problem::add_implications(int rule, const Ints& heads, const Rows& rows) {
    require_rule(rule);
    require(length(heads) == rows.size(), "one head a row is needed");
    require(clauses.size() + rows.entries().size() * (kHeader + 2) < kLargestArena,
            "there are too many clauses");
    for (int row = 0; row < rows.size(); ++row) {
        const Lit unless = negated(read(heads[row]));
        for (int entry : rows[row]) {
            const Lit lit = read(entry);
            if (lit == kTrue || unless == kTrue) continue;
            const Lit clause[] = {2, rule, row, unless, lit == unless ? kFalse : lit};
            clauses.insert(clauses.end(), std::begin(clause), std::end(clause));
        }
    }
}

void Problem::add(int rule, std::unique_ptr<Propagator> propagator) {
    require_rule(rule);
    propagator->rule = rule;
    propagators.push_back(std::move(propagator));
}

void Problem::add_reserve(Reserve reserve) {
    require_rule(reserve.rule);
    reserves.push_back(std::move(reserve));
}

void Problem::set_branching(int rule, const Rows& rows) {
    require_rule(rule);
    branching = read(rows);
    branching_rule = rule;
}

}  // namespace pencil
