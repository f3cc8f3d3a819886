#include "bindings.hpp"
#include "engine.hpp"
#include "propagators/propagators.hpp"

namespace pencil {

namespace {

template <Lits Problem::* member>
void set_literals(Problem& problem, const Ints& lits) {
    problem.*member = problem.read(lits);
}

void bind_tables(nb::module_& module) {
    nb::class_<Rows>(module, "Rows")
        .def(nb::init<const std::vector<Ints>&>())
        .def_static("column", &Rows::column)
        .def("__len__", &Rows::size)
        .def("__getitem__",
             [](const Rows& rows, int row) {
                 if (row < 0 || row >= rows.size()) throw nb::index_error();
                 return Ints(rows[row].begin(), rows[row].end());
             })
        .def("__add__", &Rows::beside)
        .def("__invert__", &Rows::flipped)
        .def_prop_ro("entries", [](const Rows& rows) { return rows.entries().size(); })
        .def("look_up", &Rows::look_up)
        .def("join", &Rows::join, nb::arg("other"), nb::arg("times") = 0)
        .def("inverted", &Rows::inverted)
        .def("without", &Rows::without)
        .def("later_alike", &Rows::later_alike)
        .def("pick", &Rows::pick)
        .def("above", &Rows::above);

    nb::class_<Board>(module, "Board")
        .def(nb::init<int, int>())
        .def_ro("neighbours", &Board::neighbours)
        .def_ro("edges", &Board::edges)
        .def("place", &Board::place, nb::arg("shapes"), nb::arg("avoid"), nb::arg("over").none())
        .def("touching", &Board::touching);
}

}  // namespace

void bind_model(nb::module_& module) {
    bind_tables(module);
    nb::class_<Problem>(module, "Problem")
        .def(nb::init<>())
        .def("add_variables", &Problem::add_variables)
        .def("add_rule", &Problem::add_rule)
        .def("add_clauses", &Problem::add_clauses)
        .def("add_implications", &Problem::add_implications)
        .def("forbid",
             [](Problem& p, int rule, const Board& board, const std::vector<Pattern>& patterns,
                const Ints& cells, int outside) {
                 for (const Pattern& pattern : patterns)
                     p.add_clauses(rule, board.stamp(pattern, cells, outside));
             })
        .def("set_branching", &Problem::set_branching)
        .def("set_marks", &set_literals<&Problem::marks>)
        .def("set_outputs", &set_literals<&Problem::outputs>)
        .def("set_candidates", &set_literals<&Problem::candidates>)
        .def("set_preferred", &set_literals<&Problem::preferred>)
        .def("count_between",
             [](Problem& p, int rule, const Rows& when, const Rows& rows, Ints least, Ints most) {
                 p.add(rule, count_between(p.read(when), p.read(rows), least, most));
             })
        .def("common_ground",
             [](Problem& p, int rule, const Rows& conditions, const Rows& options,
                const Ints& chosen, const Rows& implied) {
                 p.add(rule,
                       common_ground(p.read(conditions), options, p.read(chosen), p.read(implied)));
             })
        .def("side_sums",
             [](Problem& p, int rule, const Ints& guards, Ints targets, const Rows& sides,
                const Ints& cells, const Rows& covering, const Ints& chosen, Ints weights,
                bool strike) {
                 p.add(rule, side_sums(p.read(guards), targets, sides, p.read(cells), covering,
                                       p.read(chosen), weights, strike));
             })
        .def("group_sizes",
             [](Problem& p, int rule, const Board& board, const Ints& cells, const Ints& guards,
                Ints places, Ints sizes, bool eager) {
                 p.add(rule,
                       group_sizes(board, p.read(cells), p.read(guards), places, sizes, eager));
             })
        .def("claims",
             [](Problem& p, int rule, const Board& board, const Ints& cells, const Ints& guards,
                Ints places, Ints sizes, Rows bars, const Ints& chosen, int after) {
                 p.add_reserve({rule, after,
                                claims({board, p.read(cells), p.read(guards), places, sizes, bars,
                                        p.read(chosen)})});
             })
        .def("no_rectangles",
             [](Problem& p, int rule, const Board& board, const Ints& cells, bool allow_squares) {
                 p.add(rule, no_rectangles(board, p.read(cells), allow_squares));
             })
        .def("connected", [](Problem& p, int rule, const Board& board, const Ints& cells,
                             bool eager) { p.add(rule, connected(board, p.read(cells), eager)); })
        .def("area_multiples",
             [](Problem& p, int rule, const Board& board, const Ints& edges, const Ints& needed,
                int size) {
                 p.add(rule, area_multiples(board, p.read(edges), p.read(needed), size));
             })
        .def("pair_support", [](Problem& p, int rule, const Board& board, const Ints& cells,
                                const Ints& guards, const Rows& groups) {
            p.add(rule, pair_support(board, p.read(cells), p.read(guards), groups));
        });
}

}  // namespace pencil

NB_MODULE(_solver, module) {
    module.attr("CHECKED") = pencil::kChecked;
    pencil::bind_model(module);
    pencil::bind_searches(module);
    pencil::bind_shortcuts(module);
}
