// If the group of a cell is a rectangle, the runs through that cell are its height and width. So
// one box is looked at, rim first. With no way out it fails; with one, that way is taken.
#include "propagators.hpp"

namespace pencil {
namespace {

class NoRectangles : public Cloneable<NoRectangles> {
  public:
    NoRectangles(Board board, Lits cells, bool allow_squares)
        : board_(std::move(board)), cells_(std::move(cells)), allow_squares_(allow_squares) {
        require(length(cells_) == board_.area(), "one literal a cell is needed");
    }

    int tasks() const override { return board_.area(); }

    void subscribe(Engine& engine) override {
        for (int cell = 0; cell < tasks(); ++cell) {
            engine.subscribe(cells_[cell], *this, cell);
            for (int next : board_.neighbours[cell])
                engine.subscribe(negated(cells_[next]), *this, cell);
        }
    }

    bool run(Engine& engine, int cell) override {
        if (!engine.is_true(cells_[cell])) return true;
        const int r = cell / board_.width, c = cell % board_.width;
        int top = r, bottom = r, left = c, right = c;
        while (engine.is_true(at(top - 1, c))) --top;
        while (engine.is_true(at(bottom + 1, c))) ++bottom;
        while (engine.is_true(at(r, left - 1))) --left;
        while (engine.is_true(at(r, right + 1))) ++right;
        if (allow_squares_ && bottom - top == right - left) return true;
        const std::tuple look(engine.clock(), top, bottom, left, right);
        if (std::exchange(last_look_, look) == look) return true;

        facts_.clear();
        Lit way_out = kFalse;
        auto on_rim = [&](Lit lit) {
            if (engine.is_false(lit)) {
                facts_.push_back(negated(lit));
                return true;
            }
            if (engine.is_true(lit) || way_out != kFalse) return false;
            way_out = lit;
            return true;
        };
        for (int x = left; x <= right; ++x)
            if (!on_rim(at(top - 1, x)) || !on_rim(at(bottom + 1, x))) return true;
        for (int y = top; y <= bottom; ++y)
            if (!on_rim(at(y, left - 1)) || !on_rim(at(y, right + 1))) return true;
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                if (!engine.is_true(at(y, x))) return true;
                facts_.push_back(at(y, x));
            }
        }
        return engine.imply(way_out, engine.because(rule, top * board_.width + left, facts_));
    }

  private:
    Lit at(int r, int c) const {
        return board_.holds(r, c) ? cells_[r * board_.width + c] : kFalse;
    }

    Board board_;
    Lits cells_, facts_;
    bool allow_squares_;
    std::tuple<uint64_t, int, int, int, int> last_look_;  // Every cell of a box asks about it.
};

}  // namespace

Made no_rectangles(Board board, Lits cells, bool allow_squares) {
    return std::make_unique<NoRectangles>(std::move(board), std::move(cells), allow_squares);
}

}  // namespace pencil
