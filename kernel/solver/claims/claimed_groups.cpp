// One task makes the cheapest kind of deduction that it can, and is woken again by that. Shared
// room is thus weighed only when each group alone has nothing to add.
#include <utility>

#include "group_shape.hpp"
#include "shared_room.hpp"

namespace pencil {
namespace {

template <int kWords>
class ClaimedGroups : public Cloneable<ClaimedGroups<kWords>> {
  public:
    explicit ClaimedGroups(const Claims& claims) : land_(claims) {}

    int tasks() const override { return 1; }

    void subscribe(Engine& engine) override {
        trail_ = &engine.trail();
        for (const Group& group : land_.groups) {
            engine.subscribe(group.white, *this, 0);
            group.ever.each([&](int cell) { engine.subscribe_both(group.has[cell], *this, 0); });
        }
    }

    void undo(int) override { land_.go_back(length(*trail_)); }

    bool run(Engine& engine, int) override {
        land_.catch_up(*trail_);
        const uint64_t before = engine.clock();
        for (Group& group : land_.groups) {
            if (!std::exchange(group.changed, false) || !group.exists()) continue;
            if (!GroupShape<Cells>(engine, this->rule, group, land_.stride, facts_).deduce())
                return false;
            if (engine.clock() != before) return true;
        }
        return engine.clock() != before || room_.deduce(engine, this->rule, land_);
    }

  private:
    using Cells = CellSet<kWords>;
    using Group = typename Territory<Cells>::Group;

    Territory<Cells> land_;
    SharedRoom<Cells> room_;
    const Lits* trail_ = nullptr;
    Lits facts_;
};

}  // namespace

Made claimed_groups(Claims claims) {
    const int words = (length(claims.shaded) + 63) / 64;
    if (words <= 2) return std::make_unique<ClaimedGroups<2>>(claims);
    if (words <= 5) return std::make_unique<ClaimedGroups<5>>(claims);
    return std::make_unique<ClaimedGroups<Claims::kMostBits / 64>>(claims);
}

}  // namespace pencil
