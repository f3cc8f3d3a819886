// Counts a plan's answers, and the marks in all of them together.
#pragma once

#include "crew.hpp"
#include "plan.hpp"

namespace sweep {

struct Totals {
    std::vector<Words> sums;  // The answers, then each tallied mark. Residues are not reduced.
    size_t row_states = 0;    // The most states at the end of a row.
    size_t peak_states = 0;   // The most at any cut.
    size_t peak_bytes = 0;
};

// A modulus of 0 counts exactly.
Totals count(const Plan& plan, const std::vector<size_t>& tallied_marks, Word modulus, size_t span,
             size_t memory, Crew& crew);

}  // namespace sweep
