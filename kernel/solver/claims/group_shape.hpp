// What follows for one group from its being connected and of its size.
#pragma once

#include "territory.hpp"

namespace pencil {

template <class Cells>
class GroupShape {
  public:
    using Group = typename Territory<Cells>::Group;

    GroupShape(Engine& engine, int rule, const Group& group, int stride, Lits& facts)
        : engine_(engine), group_(group), facts_(facts), rule_(rule), stride_(stride) {}

    // Makes the first kind of deduction that it can. False on a conflict.
    bool deduce() {
        const int lacking = group_.size - group_.held.size();
        if (lacking < 0) return engine_.fail(because(group_.held, {}));
        const Cells root = Cells::of(group_.root);
        const Cells reach = root.flooded(group_.possible, stride_);
        const int slack = reach.size() - group_.size;
        if (slack < 0) return engine_.fail(because(root, rim(reach)));
        if (lacking == 0 && group_.open()) return refuse(group_.open(), because(group_.held, {}));
        if (const Cells lost = group_.possible - reach) return cut_off(lost, reach);
        if (lacking == 0) return true;
        if (slack == 0) return take(group_.open(), because(root, rim(reach)));
        const Cells near = within(lacking);
        if (const Cells far = reach - near)
            return refuse(far, because(group_.held, rim(near) - reach));
        take_passes();
        return true;
    }

  private:
    Cells rim(const Cells& cells) const { return (cells.grown(stride_) & group_.ever) - cells; }

    Reason because(const Cells& held, const Cells& refused) {
        facts_.clear();
        held.each([&](int cell) { facts_.push_back(group_.has[cell]); });
        refused.each([&](int cell) { facts_.push_back(negated(group_.has[cell])); });
        return engine_.because(rule_, 0, facts_);
    }

    bool take(const Cells& cells, Reason reason) {
        cells.each([&](int cell) { engine_.imply(group_.has[cell], reason); });
        return true;
    }

    bool refuse(const Cells& cells, Reason reason) {
        if (const Cells held = cells & group_.held)
            return engine_.imply(negated(group_.has[held.first()]), reason);
        cells.each([&](int cell) { engine_.imply(negated(group_.has[cell]), reason); });
        return true;
    }

    // The stretch of the fence round `inside` that parts it from this cell.
    Cells parting(const Cells& inside, int cell) const {
        const Cells fence = rim(inside);
        return Cells::of(cell).flooded(group_.ever - fence, stride_).grown(stride_) & fence;
    }

    bool cut_off(Cells lost, const Cells& reach) {
        while (lost) {
            const Cells fence = parting(reach, lost.first());
            const Cells beyond = Cells::of(lost.first()).flooded(group_.ever - fence, stride_);
            if (!refuse(lost & beyond, because({}, fence))) return false;
            lost = lost - beyond;
        }
        return true;
    }

    // The cells that the group can reach by taking no more than `steps` new ones.
    Cells within(int steps) const {
        Cells near = Cells::of(group_.root).flooded(group_.held, stride_);
        for (; steps > 0 && group_.possible - near; --steps) {
            near = near.grown(stride_) & group_.possible;
            if (group_.held - near) near = near.flooded(group_.held, stride_);
        }
        return near;
    }

    // A pass is a cell without which the group would be in two parts, or have too little room.
    void take_passes() {
        const Cells root = Cells::of(group_.root);
        for (Cells left = narrows(); left;) {
            const int cell = left.first();
            const Cells pass = Cells::of(cell);
            const Cells inside = root.flooded(group_.possible - pass, stride_);
            left = left - pass;
            if (const Cells apart = group_.held - inside)
                take(pass,
                     because(Cells::of(apart.first()), parting(inside, apart.first()) - pass));
            else if (inside.size() < group_.size)
                take(pass, because(root, rim(inside) - pass));
            else
                left = left & inside;
        }
    }

    // The open cells whose possible neighbours are not all joined by way of its corners.
    Cells narrows() const {
        const Cells& all = group_.possible;
        const Cells up = all << stride_, down = all >> stride_, left = all << 1, right = all >> 1;
        const Cells a = up - (up >> 1 & right), b = right - (down >> 1 & down);
        const Cells c = down - (down << 1 & left), d = left - (up << 1 & up);
        return ((a & b) | (c & d) | ((a | b) & (c | d))) & group_.open();
    }

    Engine& engine_;
    const Group& group_;
    Lits& facts_;
    int rule_, stride_;
};

}  // namespace pencil
