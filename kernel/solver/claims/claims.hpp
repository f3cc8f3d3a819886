// Which numbered group each cell is in, as variables: the group's claim on the cell. A clause that
// is learnt in these terms holds however the groups wind, and groups can be counted against the
// room that they share.
#pragma once

#include "propagators/propagators.hpp"

namespace pencil {

// Cells are numbered as the bits of a CellSet.
struct Claims {
    static constexpr int kMostGroups = 16, kMostBits = 1024, kWidestStride = 63;

    struct Group {
        int root, size;
        Lit white;
        Lits has;  // For each cell. That of the root says whether the group exists.
    };

    int stride = 0;
    std::vector<Group> groups;
    Lits shaded, spare;  // For each cell. A spare one is in none of the groups.
};

// Each group that exists is connected and has its size, and together they have room.
Made claimed_groups(Claims claims);

}  // namespace pencil
