#include "prober.hpp"

#include <algorithm>

namespace pencil {

namespace {

constexpr int kBlock = 4;  // The side of a block, in cells.
constexpr int kAnywhere = 1 << 22;

}  // namespace

bool Prober::Box::is_near(const Box& other, int distance) const {
    return std::max({top - other.bottom, other.top - bottom, left - other.right,
                     other.left - right}) <= distance;
}

void Prober::Box::take_in(const Box& other) {
    top = std::min(top, other.top), left = std::min(left, other.left);
    bottom = std::max(bottom, other.bottom), right = std::max(right, other.right);
}

Prober::Prober(Ladder& ladder, const Spots& spots, int sight)
    : ladder_(ladder),
      engine_(ladder.engine),
      sight_(sight),
      homes_(ladder.problem_variables),
      harmless_(2 * ladder.problem_variables) {
    Box board{0, 0, 0, 0};
    for (int i = 0; i < length(spots); ++i) {
        const auto [row, column] = spots[i];
        board.take_in(homes_[var_of(ladder.marks[i])] = {row, column, row, column});
    }
    changed_.assign(board.bottom / kBlock + 1, std::vector<uint64_t>(board.right / kBlock + 1));
}

bool Prober::reaches(const Lits& marks) {
    const auto has_all = [&] {
        return std::all_of(marks.begin(), marks.end(), [&](Lit x) { return engine_.is_true(x); });
    };
    note_new_marks();
    // Probing these marks alone nearly always settles it.
    Box target;
    for (Lit mark : marks) {
        if (engine_.is_open(mark)) refutes(negated(mark));
        target.take_in(homes_[var_of(mark)]);
    }
    if (has_all()) return true;
    for (int distance : {2, 8, kAnywhere}) {
        for (bool changed = true; std::exchange(changed, false);) {
            for (Lit lit : ladder_.probes) {
                if (!engine_.is_open(lit) || !homes_[var_of(lit)].is_near(target, distance) ||
                    !is_due(lit) || !refutes(lit))
                    continue;
                if (has_all()) return true;
                changed = true;
            }
        }
    }
    return false;
}

// Assumes a literal. If that ends in a conflict, the ladder gains its opposite.
bool Prober::refutes(Lit lit) {
    const Lits& trail = engine_.trail();
    const int settled = length(trail);
    engine_.decide(lit);
    const bool fails = !engine_.propagate();
    Box marks;
    for (int i = settled; i < length(trail); ++i)
        if (engine_.is_mark(var_of(trail[i]))) marks.take_in(homes_[var_of(trail[i])]);
    for (int i = settled; i < length(trail); ++i) {
        if (var_of(trail[i]) >= ladder_.problem_variables) continue;  // A propagator's own.
        if (Box& home = homes_[var_of(trail[i])]; home.is_empty()) home = marks;
        // Whatever a harmless assumption implies is harmless too.
        if (!fails) harmless_[trail[i]] = {marks, engine_.clock()};
    }
    engine_.backtrack(0);
    if (!fails) return false;
    require(engine_.give(negated(lit)) && engine_.propagate(), "the marks leave no answer");
    note_change(marks.is_empty() ? Box{0, 0, kAnywhere, kAnywhere} : marks);
    note_new_marks();
    return true;
}

bool Prober::is_due(Lit lit) const {
    const auto& [box, clock] = harmless_[lit];
    if (box.is_empty()) return true;
    const int bottom = std::min((box.bottom + sight_) / kBlock, length(changed_) - 1);
    const int right = std::min((box.right + sight_) / kBlock, length(changed_[0]) - 1);
    for (int row = std::max(box.top - sight_, 0) / kBlock; row <= bottom; ++row)
        for (int column = std::max(box.left - sight_, 0) / kBlock; column <= right; ++column)
            if (changed_[row][column] > clock) return true;
    return false;
}

void Prober::note_new_marks() {
    for (; noted_ < length(engine_.trail()); ++noted_)
        if (const int var = var_of(engine_.trail()[noted_]); engine_.is_mark(var))
            note_change(homes_[var]);
}

void Prober::note_change(const Box& box) {
    const int bottom = std::min(box.bottom / kBlock, length(changed_) - 1);
    const int right = std::min(box.right / kBlock, length(changed_[0]) - 1);
    for (int row = box.top / kBlock; row <= bottom; ++row)
        for (int column = box.left / kBlock; column <= right; ++column)
            changed_[row][column] = engine_.clock();
}

}  // namespace pencil
