// Pieces stay within an area that false edges enclose, so its size is a multiple of theirs. At most
// one piece crosses a bridge: one does exactly when the side behind it has cells left over.
#include "low_links.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

class AreaMultiples : public Cloneable<AreaMultiples> {
  public:
    AreaMultiples(Board board, Lits edges, Lits needed, int size)
        : board_(std::move(board)),
          edges_(std::move(edges)),
          needed_(std::move(needed)),
          size_(size) {
        require(length(edges_) == board_.edge_count() && length(needed_) == board_.area(),
                "one literal an edge and one a cell are needed");
        require(size_ > 0, "a size must be positive");
    }

    int tasks() const override { return board_.area(); }
    bool global() const override { return true; }

    void subscribe(Engine& engine) override {
        checked_at_.assign(board_.area(), 0);
        for (int cell = 0; cell < tasks(); ++cell) {
            if (needed_[cell] == kFalse) continue;
            engine.subscribe(needed_[cell], *this, cell);
            for (int edge : board_.edges[cell])
                engine.subscribe(negated(edges_[edge]), *this, cell);
        }
    }

    bool run(Engine& engine, int start) override {
        if (!engine.is_true(needed_[start]) || checked_at_[start] == engine.clock()) return true;
        tree_.search(board_, start, [&](int cell, int side) {
            return !engine.is_false(edges_[board_.edges[cell][side]]);
        });
        tree_.tally([&](int cell) { return !engine.is_true(needed_[cell]); });
        const int total = length(tree_.order), optional = tree_.below(start);
        if (optional == 0 && total % size_) return engine.fail(cite(engine, 0, total, true, -1));

        for (int cell : tree_.order) {
            const LowLinks::Node& node = tree_.nodes[cell];
            if (node.parent < 0 || node.low < node.place) continue;
            const int bridge = board_.edges[node.parent][node.side];
            const bool inner_counts = tree_.below(cell) == 0;
            const bool outer_counts = tree_.below(cell) == optional;
            if (!inner_counts && !outer_counts) continue;
            const bool inner = inner_counts && (!outer_counts || 2 * node.size <= total);
            const bool crossed = (inner ? node.size : total - node.size) % size_ != 0;
            const Lit lit = crossed ? edges_[bridge] : negated(edges_[bridge]);
            if (engine.is_true(lit)) continue;
            if (!engine.imply(lit, cite(engine, node.place, node.size, inner, bridge)))
                return false;
        }
        for (int cell : tree_.order) checked_at_[cell] = engine.clock();
        return true;
    }

  private:
    // Cites the cells in a run of the search order, or those outside it, and their walls.
    Reason cite(Engine& engine, int first, int count, bool inner, int bridge) {
        auto on_side = [&](int cell) {
            const int place = tree_.nodes[cell].place;
            return tree_.seen.has(cell) && (first <= place && place < first + count) == inner;
        };
        facts_.clear();
        int corner = board_.area();
        for (int i = inner ? first : 0; i < (inner ? first + count : length(tree_.order)); ++i) {
            const int cell = tree_.order[i];
            if (!on_side(cell)) continue;
            corner = std::min(corner, cell);
            facts_.push_back(needed_[cell]);
            for (int side = 0; side < length(board_.edges[cell]); ++side) {
                const int edge = board_.edges[cell][side];
                if (edge != bridge && !on_side(board_.neighbours[cell][side]))
                    facts_.push_back(negated(edges_[edge]));
            }
        }
        return engine.because(rule, corner, facts_);
    }

    Board board_;
    Lits edges_, needed_, facts_;
    int size_;
    LowLinks tree_;
    std::vector<uint64_t>
        checked_at_;  // The engine's clock when the cell's area was last searched.
};

}  // namespace

Made area_multiples(Board board, Lits edges, Lits needed, int size) {
    return std::make_unique<AreaMultiples>(std::move(board), std::move(edges), std::move(needed),
                                           size);
}

}  // namespace pencil
