// Variables and literals. Variable 0 is the constant true.
#pragma once

#include <span>
#include <stdexcept>
#include <vector>

namespace pencil {

using Lit = int;  // Twice the variable, plus one if negated.
using Lits = std::vector<Lit>;
using Ints = std::vector<int>;
using Span = std::span<const int>;

constexpr Lit kTrue = 0;
constexpr Lit kFalse = 1;
constexpr Lit kNoLit = -1;

constexpr int var_of(Lit lit) { return lit >> 1; }
constexpr Lit lit_of(int var) { return var << 1; }
constexpr Lit negated(Lit lit) { return lit ^ 1; }

// Python numbers variables from 1 and negates by sign.
constexpr int signed_form(Lit lit) { return lit & 1 ? -var_of(lit) - 1 : var_of(lit) + 1; }
constexpr Lit from_signed(int lit) { return lit_of((lit < 0 ? -lit : lit) - 1) + (lit < 0); }

template <class Container>
int length(const Container& items) {
    return static_cast<int>(items.size());
}

// Guards whatever Python hands in; it arrives there as a ValueError.
inline void require(bool holds, const char* message) {
    if (!holds) throw std::invalid_argument(message);
}

}  // namespace pencil
