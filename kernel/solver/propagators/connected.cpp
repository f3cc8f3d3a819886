// One search over the cells that may be true finds every cut cell. One with true cells on both
// sides is true. The reason is the false cells round the smaller side (its fence), and a true cell
// on each side.
#include "low_links.hpp"
#include "propagators.hpp"

namespace pencil {
namespace {

class Connected : public Cloneable<Connected> {
  public:
    Connected(Board board, Lits cells, bool eager)
        : board_(std::move(board)), cells_(std::move(cells)), eager_(eager) {
        require(length(cells_) == board_.area(), "one literal a cell is needed");
    }

    int tasks() const override { return 1; }
    bool global() const override { return true; }

    void subscribe(Engine& engine) override {
        flooded_.clear(board_.area());
        for (Lit lit : cells_) engine.subscribe_both(lit, *this, 0);
    }

    bool run(Engine& engine, int) override {
        auto is_true = [&](int cell) { return engine.is_true(cells_[cell]); };
        int root = 0;
        while (root < board_.area() && !is_true(root)) ++root;
        if (root == board_.area()) return true;
        tree_.search(board_, root, [&](int cell, int side) {
            return !engine.is_false(cells_[board_.neighbours[cell][side]]);
        });
        const int reached = length(tree_.order);

        for (int cell = root; cell < board_.area(); ++cell) {
            if (tree_.seen.has(cell) || !is_true(cell)) continue;
            const bool root_is_smaller = 2 * reached < board_.area() / 2;
            facts_.assign(1, cells_[root_is_smaller ? cell : root]);
            flood(engine, root_is_smaller ? root : cell, -1, true);
            return engine.fail(engine.because(rule, cell, facts_));
        }
        tree_.tally(is_true);
        for (int child : tree_.order) {
            const LowLinks::Node& node = tree_.nodes[child];
            const int cut = node.parent;
            if (cut < 0 || !engine.is_open(cells_[cut]) || node.low < tree_.nodes[cut].place ||
                tree_.below(child) == 0)
                continue;
            const bool child_is_smaller = 2 * node.size <= reached;
            facts_.clear();
            flood(engine, child, cut, child_is_smaller);
            flood(engine, tree_.nodes[cut].parent, cut, !child_is_smaller);
            engine.imply(cells_[cut], engine.because(rule, cut, facts_));
        }
        for (int cell = 0; eager_ && cell < board_.area(); ++cell) {
            if (tree_.seen.has(cell) || !engine.is_open(cells_[cell])) continue;
            facts_.assign(1, cells_[root]);
            flood(engine, cell, -1, true);
            const Reason reason = engine.because(rule, cell, facts_);
            for (int lost : queue_) engine.imply(negated(cells_[lost]), reason);
        }
        return true;
    }

  private:
    // Cites the true cell nearest to `start` on its side of `cut`, and if asked that side's fence.
    void flood(const Engine& engine, int start, int cut, bool with_fence) {
        flooded_.clear();
        flooded_.add(start);
        if (cut >= 0) flooded_.add(cut);
        queue_.assign(1, start);
        bool witnessed = false;
        for (int i = 0; i < length(queue_); ++i) {
            if (!witnessed && engine.is_true(cells_[queue_[i]])) {
                witnessed = true;
                facts_.push_back(cells_[queue_[i]]);
                if (!with_fence) return;
            }
            for (int next : board_.neighbours[queue_[i]]) {
                if (!flooded_.add(next)) continue;
                if (!engine.is_false(cells_[next]))
                    queue_.push_back(next);
                else if (with_fence)
                    facts_.push_back(negated(cells_[next]));
            }
        }
    }

    Board board_;
    Lits cells_, facts_;
    bool eager_;
    LowLinks tree_;
    Marker flooded_;
    Ints queue_;
};

}  // namespace

Made connected(Board board, Lits cells, bool eager) {
    return std::make_unique<Connected>(std::move(board), std::move(cells), eager);
}

}  // namespace pencil
