// Probes a ladder that only ever gains marks, and spares the probes that would come out as before.
#pragma once

#include <utility>

#include "ladder.hpp"

namespace pencil {

using Spots = std::vector<std::pair<int, int>>;  // The row and column of each mark.

class Prober {
  public:
    // A probe that came to nothing is made again after a change within `sight` cells of the marks
    // that it led to. The ladder must outlive the prober.
    Prober(Ladder& ladder, const Spots& spots, int sight);

    // Probes outward from these marks, until the ladder has them all or is at its fixpoint.
    bool reaches(const Lits& marks);

  private:
    // A rectangle of cells. It starts empty.
    struct Box {
        int top = 1 << 20, left = 1 << 20, bottom = -1, right = -1;

        bool is_empty() const { return bottom < 0; }
        bool is_near(const Box& other, int distance) const;
        void take_in(const Box& other);
    };
    // What a literal led to when it was last found harmless, and when that was.
    struct Harmless {
        Box marks;
        uint64_t clock = 0;
    };

    bool refutes(Lit lit);
    bool is_due(Lit lit) const;
    void note_new_marks();
    void note_change(const Box& box);

    Ladder& ladder_;
    Engine& engine_;
    const int sight_;
    std::vector<Box> homes_;          // By variable. A hidden one is where a probe first met it.
    std::vector<Harmless> harmless_;  // By literal.
    std::vector<std::vector<uint64_t>> changed_;  // The clock of the last change in each block.
    int noted_ = 0;                               // How much of the trail is in `changed_`.
};

}  // namespace pencil
