// A model as Python declares it: variables, and constraints tagged with their rules. The searches
// copy what they need from it. Everything is validated here, on the way in.
#pragma once

#include <functional>
#include <memory>

#include "propagator.hpp"
#include "rows.hpp"

namespace pencil {

// A clause in an arena: its size, its rule, which row of that rule it is, then its literals.
constexpr int kSize = 0, kRule = 1, kRow = 2, kHeader = 3;

class Problem;

// Adds variables and constraints to a problem, under rule 0.
using Addition = std::function<void(Problem&)>;

// An addition that rules out no answer, and only helps to reason. It is dear, so the learning
// search makes it only `after` so many conflicts without an answer.
struct Reserve {
    int rule, after;
    Addition add;
};

class Problem {
  public:
    Problem() = default;
    Problem(const Problem&) = delete;

    // Returns the first new variable, in signed form.
    int add_variables(int count);
    int add_rule(int rung);

    void add_clause(int rule, int row, Span signed_lits);
    // Some literal of each row holds.
    void add_clauses(int rule, const Rows& rows);
    // Each head implies every literal of its row.
    void add_implications(int rule, const Ints& heads, const Rows& rows);
    void add(int rule, std::unique_ptr<Propagator> propagator);
    void add_reserve(Reserve reserve);

    // A plain search may branch on the literals of a row, of which exactly one holds.
    void set_branching(int rule, const Rows& rows);

    Lit read(int signed_lit) const { return read(signed_lit, variables); }
    Lits read(const Ints& signed_lits) const { return read(signed_lits, variables); }
    Rows read(const Rows& signed_rows) const;
    static Lit read(int signed_lit, int variables);
    static Lits read(const Ints& signed_lits, int variables);

    int variables = 1;
    Ints rungs;  // Of each rule: a group of constraints that a model added together.
    Ints clauses;
    std::vector<std::unique_ptr<Propagator>> propagators;
    std::vector<Reserve> reserves;
    Lits marks;       // What a player sees. Two answers differ if these do.
    Lits outputs;     // What an answer is read from.
    Lits candidates;  // Hidden literals that a probe may assume.
    Lits preferred;   // What the learning search tries first.
    Rows branching;
    int branching_rule = -1;

  private:
    void require_rule(int rule) const;
    void check(Span signed_lits) const;
    size_t room_for(size_t count, size_t literals);
    size_t write_clause(size_t start, int rule, int row, Span signed_lits);
};

}  // namespace pencil
