// A chosen piece rules out those that overlap it and its like beside it, and a cell with one piece
// left takes that. A search is led to lay a piece on the cell that has the fewest left.
#include <numeric>

#include "marker.hpp"
#include "propagators.hpp"
#include "trail_reader.hpp"

namespace pencil {
namespace {

class UnlikePieces : public TrailReader<UnlikePieces> {
  public:
    UnlikePieces(const Board& board, Lit first, Rows pieces, Ints labels, const Ints& spared)
        : TrailReader(first, pieces.size()),
          neighbours_(board.neighbours),
          pieces_(std::move(pieces)),
          on_cell_(pieces_.inverted(board.area())),
          labels_(std::move(labels)),
          left_(board.area()),
          spans_(pieces_.size()),
          seen_(board.area()) {
        for (int cell = 0; cell < board.area(); ++cell) left_[cell] = length(on_cell_[cell]);
        for (int cell : spared) left_[cell] = kSettled;
    }

    Lit propose(const Engine& engine, uint64_t) override {
        const int cell = static_cast<int>(std::ranges::min_element(left_) - left_.begin());
        for (int piece : on_cell_[cell])
            if (engine.is_open(lit(piece))) return lit(piece);
        return kNoLit;
    }

    void count(int piece, bool holds, int step) {
        for (int cell : pieces_[piece]) left_[cell] += holds ? step * kSettled : -step;
    }

    bool on_start() {
        for (int cell = 0; cell < length(left_); ++cell)
            if (!cover(cell)) return false;
        return areas_divide() || engine_->fail(because({}));
    }

    bool on_true(int piece) {
        const Reason reason = because({}, {lit(piece)});
        for (int cell : pieces_[piece])
            for (int other : on_cell_[cell])
                if (other != piece && !engine_->imply(negated(lit(other)), reason)) return false;
        for (int other : alike(piece))
            if (!engine_->imply(negated(lit(other)), reason)) return false;
        return true;
    }

    bool on_false(int piece) {
        for (int cell : pieces_[piece])
            if (!cover(cell)) return false;
        return true;
    }

  private:
    static constexpr int kSettled = 1 << 16;

    // The others of its label on the cells beside a piece. They are listed when it is first chosen.
    Span alike(int piece) {
        auto& [start, end] = spans_[piece];
        if (end == 0) {
            start = length(listed_);
            seen_.clear();
            for (int cell : pieces_[piece]) seen_.add(cell);
            for (int cell : pieces_[piece])
                for (int next : neighbours_[cell])
                    for (int other : seen_.add(next) ? on_cell_[next] : Span())
                        if (labels_[other] == labels_[piece]) listed_.push_back(other);
            end = length(listed_);
        }
        return Span(listed_).subspan(start, end - start);
    }

    bool cover(int cell) { return left_[cell] > 1 || take_last(cell); }

    bool take_last(int cell) {
        Lit last = kFalse;
        facts_.clear();
        for (int piece : on_cell_[cell]) {
            if (engine_->is_false(lit(piece)))
                facts_.push_back(negated(lit(piece)));
            else
                last = lit(piece);
        }
        return engine_->is_true(last) || engine_->imply(last, because(facts_));
    }

    // Whether the pieces' sizes can add up to each connected area. A search cannot count.
    bool areas_divide() {
        int unit = 0;
        for (int piece = 0; piece < pieces_.size(); ++piece)
            unit = std::gcd(unit, length(pieces_[piece]));
        seen_.clear();
        Ints area;
        auto enter = [&](int cell) {
            if (!on_cell_[cell].empty() && seen_.add(cell)) area.push_back(cell);
        };
        for (int cell = 0; cell < length(left_); ++cell) {
            area.clear();
            enter(cell);
            for (int i = 0; i < length(area); ++i)
                for (int next : neighbours_[area[i]]) enter(next);
            if (!area.empty() && length(area) % unit) return false;
        }
        return true;
    }

    Rows neighbours_, pieces_, on_cell_;
    Ints labels_;
    Ints left_;  // For each cell, the pieces on it that are not false; far more once it is settled.
    Ints listed_;
    std::vector<std::pair<int, int>> spans_;  // For each piece, its part of `listed_`.
    Marker seen_;
    Lits facts_;
};

}  // namespace

Made unlike_pieces(const Board& board, Lit first, Rows pieces, Ints labels, const Ints& spared) {
    return std::make_unique<UnlikePieces>(board, first, std::move(pieces), std::move(labels),
                                          spared);
}

}  // namespace pencil
