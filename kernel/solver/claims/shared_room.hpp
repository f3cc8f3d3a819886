// Any few groups must fit, with what parts them, into the cells that one or another of them may
// take: their room. A path from a white group to a cell that it cannot have crosses a shaded cell.
// So each of several such paths that share no cell wastes a cell of any room that it lies in.
#pragma once

#include <algorithm>
#include <climits>

#include "territory.hpp"

namespace pencil {

template <class Cells>
class SharedRoom {
  public:
    using Group = typename Territory<Cells>::Group;

    // False on a conflict.
    bool deduce(Engine& engine, int rule, const Territory<Cells>& land) {
        rivals_.clear();
        Cells room;
        for (const Group& group : land.groups) {
            if (!group.exists() || !group.open() || length(rivals_) == kMostRivals) continue;
            rivals_.push_back({&group, engine.is_true(group.white)});
            room = room | group.possible;
        }
        if (rivals_.size() < 2) return true;
        find_paths(room, land.stride);

        const unsigned sets = 1u << rivals_.size();
        for (unsigned set = 1; set < sets; ++set) {
            const Rival& rival = rivals_[std::countr_zero(set)];
            const Share& rest = shares_[set & (set - 1)];
            shares_[set] = {rest.room | rival.group->possible,
                            rival.white ? rest.dark : rest.dark | rival.group->possible,
                            rest.needed + rival.group->size};
        }
        unsigned tight = 0;
        for (unsigned set = 1; set < sets; ++set) {
            const Share& share = shares_[set];
            int slack = share.room.size() - share.needed;
            if (slack > length(paths_)) continue;
            for (const Path& path : paths_) slack -= share.holds(path);
            if (slack < 0) return engine.fail(because(engine, rule, land, set, 1));
            if (slack == 0 && !tight && unfilled(engine, land, set)) tight = set;
        }
        return !tight || fill(engine, rule, land, tight);
    }

  private:
    static constexpr int kMostRivals = 6;  // Every set of them is weighed.

    struct Rival {
        const Group* group;
        bool white;
        int distance = 1;  // No path from it is shorter.
    };
    struct Path {
        Cells cells;
        const Group* group;
        int start, end;  // It leaves from a cell that the group holds, which is not one of its own.
    };
    struct Share {
        Cells room, dark;  // `dark` is the room of the groups that may be shaded.
        int needed = 0;

        bool holds(const Path& path) const { return !(path.cells - (room - dark)); }
    };

    // Shortest first, since a short path is in the way of few others.
    void find_paths(Cells free, int stride) {
        paths_.clear();
        for (const Rival& rival : rivals_) free = free - rival.group->held;
        for (int limit = 1, next; limit < INT_MAX; limit = next) {
            next = INT_MAX;
            for (Rival& rival : rivals_) {
                if (!rival.white) continue;
                while (rival.distance <= limit) {
                    rival.distance = spread(rival, free, stride);
                    if (rival.distance <= limit) trace(rival, free, stride);
                }
                next = std::min(next, rival.distance);
            }
        }
    }

    // Fills `layers_` outward from a group, up to the nearest cells that it cannot have.
    int spread(const Rival& rival, Cells free, int stride) {
        Cells layer = layers_[0] = rival.group->held;
        for (int distance = 1; layer && distance < length(layers_); ++distance) {
            layers_[distance] = layer = layer.grown(stride) & free;
            if (layer - rival.group->possible) return distance;
            free = free - layer;
        }
        return INT_MAX;
    }

    void trace(const Rival& rival, Cells& free, int stride) {
        const int end = (layers_[rival.distance] - rival.group->possible).first();
        Path path{{}, rival.group, end, end};
        for (int back = rival.distance - 1; back >= 0; --back) {
            const Cells step = Cells::of(path.start);
            path.cells = path.cells | step;
            path.start = (step.grown(stride) & layers_[back]).first();
        }
        free = free - path.cells;
        paths_.push_back(path);
    }

    // In a room with nothing to spare, the cells that are not yet known to be used.
    Cells unfilled(const Engine& engine, const Territory<Cells>& land, unsigned set) const {
        const Share& share = shares_[set];
        Cells rest = share.room, found;
        for (const Rival& rival : rivals_) rest = rest - rival.group->held;
        for (const Path& path : paths_)
            if (share.holds(path)) rest = rest - path.cells;
        rest.each([&](int cell) {
            if (!engine.is_false(land.spare[cell])) found.flip(cell);
        });
        return found;
    }

    bool fill(Engine& engine, int rule, const Territory<Cells>& land, unsigned tight) {
        const Reason reason = because(engine, rule, land, tight, 0);
        const Cells cells = unfilled(engine, land, tight), white = cells - shares_[tight].dark;
        bool fine = true;
        cells.each(
            [&](int cell) { fine = fine && engine.imply(negated(land.spare[cell]), reason); });
        white.each(
            [&](int cell) { fine = fine && engine.imply(negated(land.shaded[cell]), reason); });
        return fine;
    }

    // Why these groups lack at least `shortage` cells.
    Reason because(Engine& engine, int rule, const Territory<Cells>& land, unsigned set,
                   int shortage) {
        const Share& share = shares_[set];
        auto each_rival = [&](auto&& act) {
            for (unsigned rest = set; rest; rest &= rest - 1) act(rivals_[std::countr_zero(rest)]);
        };
        facts_.clear();
        Cells used, ever;
        int wanted = share.room.size() - share.needed + shortage;
        for (const Path& path : paths_) {
            if (!share.holds(path) || wanted-- <= 0) continue;
            const Group& group = *path.group;
            used = used | path.cells;
            facts_.insert(facts_.end(),
                          {group.white, group.has[path.start], negated(group.has[path.end])});
        }
        // A group that may be shaded could use a wasted cell, or shade one that is called white.
        const Cells barred = shortage ? used : share.room - share.dark;
        each_rival([&](const Rival& rival) {
            const Group& group = *rival.group;
            ever = ever | group.ever;
            facts_.push_back(group.has[group.root]);
            if (rival.white) return facts_.push_back(group.white);
            barred.each([&](int cell) { facts_.push_back(negated(group.has[cell])); });
        });
        // Round the room, one fact that shuts out every group is better than one for each.
        ((share.room.grown(land.stride) & ever) - share.room).each([&](int cell) {
            auto holds = [&](const Group& group) { return group.held.has(cell); };
            if (!share.dark && engine.is_true(land.shaded[cell]))
                facts_.push_back(land.shaded[cell]);
            else if (engine.is_true(land.spare[cell]))
                facts_.push_back(land.spare[cell]);
            else if (auto at = std::ranges::find_if(land.groups, holds); at != land.groups.end())
                facts_.push_back(at->has[cell]);
            else
                each_rival(
                    [&](const Rival& rival) { facts_.push_back(negated(rival.group->has[cell])); });
        });
        return engine.because(rule, 0, facts_);
    }

    std::vector<Rival> rivals_;
    std::vector<Path> paths_;
    std::array<Share, 1 << kMostRivals> shares_;  // For each set of rivals.
    std::array<Cells, 32> layers_;
    Lits facts_;
};

}  // namespace pencil
