// Rules that one propagator states whole. Each function goes from a board to its answers in one
// call, since on a small board declaring a model takes longer than the search.
#include <nanobind/stl/string.h>

#include "bindings.hpp"
#include "learner.hpp"
#include "propagators/propagators.hpp"

namespace pencil {

namespace {

constexpr Lit kFirst = lit_of(1);

// The propagator is about `count` variables, from that of kFirst on.
Found search(Made rules, int count, int64_t limit, int64_t conflicts, nb::callable check) {
    Problem problem;
    problem.add_variables(count);
    problem.marks.resize(count);
    for (int i = 0; i < count; ++i) problem.marks[i] = kFirst + lit_of(i);
    problem.outputs = problem.marks;
    problem.add(problem.add_rule(0), std::move(rules));
    Learner learner(problem, 0, poll_with(std::move(check)));
    nb::gil_scoped_release released;
    return learner.answers({}, nullptr, limit, conflicts, true);
}

// Each answer as a tuple of rows, where `paint` gives its characters in reading order. None if the
// search gave up.
template <class Paint>
nb::object drawn(const Found& found, const Board& board, Paint paint) {
    if (found.gave_up) return nb::none();
    nb::list answers;
    for (const std::string& outputs : found.answers) {
        const std::string text = paint(outputs);
        nb::list rows;
        for (int start = 0; start < board.area(); start += board.width)
            rows.append(nb::str(&text[start], board.width));
        answers.append(nb::tuple(rows));
    }
    return answers;
}

nb::object domino_answers(const Board& board, const Ints& regions, int64_t limit, int64_t conflicts,
                          nb::callable check) {
    require(length(regions) == board.area(), "one region a cell is needed");
    const Rows owners = Rows::column(regions);
    owners.require_indices(board.area());
    const Rows groups = owners.inverted(std::ranges::max(regions) + 1);
    const Found found =
        search(dominoes(board, kFirst, groups), board.area(), limit, conflicts, std::move(check));
    return drawn(found, board, [](std::string cells) {
        for (char& cell : cells) cell = cell ? '#' : '.';
        return cells;
    });
}

nb::object piece_answers(const Board& board, const Ints& blacks, const std::vector<Shape>& shapes,
                         const std::string& letters, int64_t limit, int64_t conflicts,
                         nb::callable check) {
    require(letters.size() == shapes.size(), "one letter a shape is needed");
    const auto laid = board.place(shapes, blacks, std::nullopt);
    const Rows& pieces = laid.first;
    const Ints& kinds = laid.second;
    const Found found = search(unlike_pieces(board, kFirst, pieces, kinds, blacks), pieces.size(),
                               limit, conflicts, std::move(check));
    return drawn(found, board, [&](const std::string& chosen) {
        std::string cells(board.area(), '#');
        for (int piece = 0; piece < pieces.size(); ++piece)
            if (chosen[piece])
                for (int cell : pieces[piece]) cells[cell] = letters[kinds[piece]];
        return cells;
    });
}

}  // namespace

void bind_shortcuts(nb::module_& module) {
    module.def("domino_answers", domino_answers);
    module.def("piece_answers", piece_answers);
}

}  // namespace pencil
