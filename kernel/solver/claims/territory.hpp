// What each group holds and what it may still take, kept in step with the engine's trail.
#pragma once

#include "cell_set.hpp"
#include "claims.hpp"

namespace pencil {

template <class Cells>
class Territory {
  public:
    struct Group : Claims::Group {
        Cells ever, possible, held;
        bool changed = true;

        bool exists() const { return held.has(root); }
        Cells open() const { return possible - held; }
    };

    explicit Territory(const Claims& claims)
        : stride(claims.stride), shaded(claims.shaded), spare(claims.spare) {
        for (const Claims::Group& stated : claims.groups) {
            Cells ever;
            for (int cell = 0; cell < length(stated.has); ++cell) {
                if (stated.has[cell] == kFalse) continue;
                const int var = var_of(stated.has[cell]);
                claim_of_.resize(std::max(length(claim_of_), var + 1));
                claim_of_[var] = {length(groups), cell};
                ever.flip(cell);
            }
            groups.push_back({stated, ever, ever, {}});
        }
    }

    void catch_up(const Lits& trail) {
        for (; read_ < length(trail); ++read_) {
            const Lit lit = trail[read_];
            if (var_of(lit) >= length(claim_of_) || claim_of_[var_of(lit)].group < 0) continue;
            seen_.push_back({read_, lit});
            flip(lit).changed = true;
        }
    }

    void go_back(int trail_length) {
        for (; !seen_.empty() && seen_.back().place >= trail_length; seen_.pop_back())
            flip(seen_.back().lit).changed = false;
        read_ = std::min(read_, trail_length);
    }

    int stride;
    Lits shaded, spare;
    std::vector<Group> groups;

  private:
    struct Claim {
        int group = -1, cell = 0;
    };
    struct Seen {
        int place;
        Lit lit;
    };

    Group& flip(Lit lit) {
        const Claim claim = claim_of_[var_of(lit)];
        Group& group = groups[claim.group];
        (lit == lit_of(var_of(lit)) ? group.held : group.possible).flip(claim.cell);
        return group;
    }

    std::vector<Claim> claim_of_;  // By variable.
    std::vector<Seen> seen_;
    int read_ = 0;
};

}  // namespace pencil
