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
    return from_signed(signed_lit);
}

Lits Problem::read(const Ints& signed_lits, int variables) {
    Lits result(signed_lits.size());
    for (size_t i = 0; i < result.size(); ++i) result[i] = read(signed_lits[i], variables);
    return result;
}

Rows Problem::read(const Rows& signed_rows) const {
    check(signed_rows.entries());
    return signed_rows.mapped(from_signed);
}

void Problem::add_clause(int rule, int row, Span signed_lits) {
    check(signed_lits);
    clauses.resize(write_clause(room_for(1, signed_lits.size()), rule, row, signed_lits));
}

// Before the arena is lengthened, so that a refusal leaves it whole.
void Problem::check(Span signed_lits) const {
    int faults = 0;  // A sum, unlike a flag, is vectorised.
    for (int lit : signed_lits) faults += (lit == 0) | (lit < -variables) | (lit > variables);
    require(faults == 0, "a literal is out of range");
}

// Lengthens the arena by enough for these clauses, and returns where they start.
size_t Problem::room_for(size_t count, size_t literals) {
    const size_t start = clauses.size(), end = start + count * (kHeader + 2) + literals;
    require(end < kLargestArena, "there are too many clauses");
    clauses.resize(end);
    return start;
}

// Returns where the next clause starts. One that always holds is left out.
inline size_t Problem::write_clause(size_t start, int rule, int row, Span signed_lits) {
    int *const header = &clauses[start], *const first = header + kHeader, *last = first;
    bool rising = true;
    for (int each : signed_lits) {
        const Lit lit = from_signed(each);
        if (lit == kTrue) return start;
        if (lit == kFalse) continue;
        rising &= last == first || last[-1] < lit;
        *last++ = lit;
    }
    if (!rising) {
        std::sort(first, last);
        last = std::unique(first, last);
    }
    // Padded with the constant, a unit or empty clause needs no case of its own.
    while (last < first + 2) *last++ = kFalse;
    header[kSize] = static_cast<int>(last - first), header[kRule] = rule, header[kRow] = row;
    return start + (last - header);
}

void Problem::add_clauses(int rule, const Rows& rows) {
    require_rule(rule);
    check(rows.entries());
    size_t end = room_for(rows.size(), rows.entries().size());
    for (int row = 0; row < rows.size(); ++row) end = write_clause(end, rule, row, rows[row]);
    clauses.resize(end);
}

void Problem::add_implications(int rule, const Ints& heads, const Rows& rows) {
    require_rule(rule);
    require(length(heads) == rows.size(), "one head a row is needed");
    check(heads);
    check(rows.entries());
    size_t end = room_for(rows.entries().size(), 0);
    for (int row = 0; row < rows.size(); ++row) {
        const Lit unless = negated(from_signed(heads[row]));
        for (int entry : rows[row]) {
            const Lit lit = from_signed(entry);
            if (lit == kTrue || unless == kTrue) continue;
            const Lit clause[] = {2, rule, row, unless, lit == unless ? kFalse : lit};
            std::ranges::copy(clause, &clauses[end]);
            end += std::size(clause);
        }
    }
    clauses.resize(end);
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
