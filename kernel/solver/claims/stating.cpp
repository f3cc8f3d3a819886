// A group that holds several equal numbers is the first one's, so no cell is in two groups. The
// clauses make a group the cells of one colour that are joined to its root, given that it is
// connected. Every answer thus settles the new variables, in one way, and none is lost.
#include "claims.hpp"

#include <algorithm>
#include <numeric>

namespace pencil {
namespace {

constexpr int kSmallest = 6;  // A smaller group has few shapes, and is learnt well without claims.

class Stating {
  public:
    Stating(const Numbers& numbers, Problem& problem)
        : numbers_(numbers), board_(numbers.board), problem_(problem) {
        claims_.stride = board_.width + 1;
        claims_.shaded.assign(board_.height * claims_.stride, kFalse);
        claims_.spare.assign(claims_.shaded.size(), kTrue);
        for (int cell = 0; cell < board_.area(); ++cell)
            claims_.shaded[at(cell)] = numbers.shaded[cell];
    }

    void state() {
        Ints clues(numbers_.places.size());
        std::iota(clues.begin(), clues.end(), 0);
        std::ranges::stable_sort(clues, std::greater(), [&](int i) { return numbers_.sizes[i]; });
        for (int clue : clues)
            if (length(claims_.groups) < Claims::kMostGroups && numbers_.sizes[clue] >= kSmallest)
                add_group(clue);
        if (claims_.groups.empty()) return;
        for (int cell = 0; cell < board_.area(); ++cell) share_out(at(cell));
        problem_.add(0, claimed_groups(std::move(claims_)));
    }

  private:
    int at(int cell) const { return cell + cell / board_.width; }
    Lit fresh() { return problem_.read(problem_.add_variables(1)); }
    void some(Lits lits) {
        for (Lit& lit : lits) lit = signed_form(lit);
        problem_.add_clause(0, 0, lits);
    }

    void add_group(int clue) {
        const int place = numbers_.places[clue], size = numbers_.sizes[clue];
        const Lit guard = numbers_.guards[clue], dark = numbers_.shaded[place];
        Claims::Group group{at(place), size, negated(dark), {}};
        Lits& has = group.has;
        has.assign(claims_.shaded.size(), kFalse);
        Ints near;
        for (int cell = 0; cell < board_.area(); ++cell) {
            if (std::abs(cell / board_.width - place / board_.width) +
                    std::abs(cell % board_.width - place % board_.width) >=
                size)
                continue;
            near.push_back(cell);
            has[at(cell)] = fresh();
        }

        Lits holders{negated(guard), has[group.root]};
        for (const Claims::Group& other : claims_.groups)
            if (other.size == size) holders.push_back(other.has[group.root]);
        some(holders);
        some({negated(has[group.root]), guard});
        for (int other = 0; other < length(numbers_.places); ++other)
            if (numbers_.sizes[other] != size)
                some({negated(numbers_.guards[other]), negated(has[at(numbers_.places[other])])});

        std::vector<Lits> bars_on(board_.area());
        for (int bar = 0; bar < numbers_.bars.size(); ++bar) {
            const Span cells = numbers_.bars[bar];
            if (length(cells) != size || std::ranges::find(cells, place) == cells.end()) continue;
            for (int cell : cells) bars_on[cell].push_back(numbers_.chosen[bar]);
        }
        const bool listed = !bars_on[place].empty();
        for (int cell : near) {
            const Lit outside = negated(has[at(cell)]), shaded = numbers_.shaded[cell];
            if (cell != place) {
                some({outside, has[group.root]});
                some({outside, dark, negated(shaded)});
                some({outside, negated(dark), shaded});
            }
            for (int next : board_.neighbours[cell]) {
                some({outside, dark, numbers_.shaded[next], has[at(next)]});
                some({outside, negated(dark), negated(numbers_.shaded[next]), has[at(next)]});
            }
            if (!listed) continue;
            bars_on[cell].insert(bars_on[cell].end(), {outside, negated(dark)});
            some(bars_on[cell]);
        }
        claims_.groups.push_back(std::move(group));
    }

    // A cell is spare or in exactly one group.
    void share_out(int cell) {
        Lits owners;
        for (const Claims::Group& group : claims_.groups)
            if (group.has[cell] != kFalse) owners.push_back(group.has[cell]);
        if (owners.empty()) return;
        owners.push_back(claims_.spare[cell] = fresh());
        some(owners);
        for (int i = 0; i < length(owners); ++i)
            for (int j = 0; j < i; ++j) some({negated(owners[i]), negated(owners[j])});
    }

    const Numbers& numbers_;
    const Board& board_;
    Problem& problem_;
    Claims claims_;
};

}  // namespace

Addition claims(Numbers numbers) {
    const int area = numbers.board.area(), count = length(numbers.places);
    require(length(numbers.shaded) == area, "one literal a cell is needed");
    require(length(numbers.guards) == count && length(numbers.sizes) == count &&
                numbers.bars.size() == length(numbers.chosen),
            "the tables differ in length");
    Rows::column(numbers.places).require_indices(area);
    numbers.bars.require_indices(area);
    for (int size : numbers.sizes) require(size > 0, "a size must be positive");
    return [shared = std::make_shared<const Numbers>(std::move(numbers))](Problem& problem) {
        const int stride = shared->board.width + 1;
        if (stride <= Claims::kWidestStride && shared->board.height * stride <= Claims::kMostBits)
            Stating(*shared, problem).state();
    };
}

}  // namespace pencil
