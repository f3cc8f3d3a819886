#include <chrono>

#include "bindings.hpp"
#include "explainer.hpp"
#include "plain_search.hpp"

namespace pencil {

namespace {

// Searches run without the GIL. Every few milliseconds they take it back to look for Ctrl-C and
// to call `check`, which stops them by raising.
Poll poll_with(nb::callable check) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kInterval(20);
    auto held = std::shared_ptr<nb::callable>(new nb::callable(std::move(check)), [](auto* dead) {
        nb::gil_scoped_acquire gil;
        delete dead;
    });
    return [held, kInterval, due = Clock::now() + kInterval]() mutable {
        if (Clock::now() < due) return;
        nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        (*held)();
        due = Clock::now() + kInterval;
    };
}

template <class Work>
auto without_gil(Work&& work) {
    nb::gil_scoped_release released;
    return work();
}

Ints signed_forms(Lits lits) {
    for (Lit& lit : lits) lit = signed_form(lit);
    return lits;
}

nb::list answers_of(const Found& found) {
    nb::list answers;
    for (const std::string& answer : found.answers)
        answers.append(nb::bytes(answer.data(), answer.size()));
    return answers;
}

nb::tuple tuple_of(const Link& link) {
    return nb::make_tuple(static_cast<int>(link.kind), link.depth, link.rule, link.rows,
                          signed_forms(link.sets), signed_forms(link.cites), link.via);
}

nb::object tuple_of(const std::optional<Move>& move) {
    if (!move) return nb::none();
    nb::list links;
    for (const Link& link : move->proof.links) links.append(tuple_of(link));
    return nb::make_tuple(move->rung, move->open, tuple_of(move->link), links,
                          signed_forms(move->proof.leaves));
}

template <class Search>
Lits read(const Search& search, const Ints& lits) {
    return Problem::read(lits, search.problem_variables());
}

void bind_learner(nb::module_& module) {
    nb::class_<Learner>(module, "Learner")
        .def("__init__",
             [](Learner* self, const Problem& problem, unsigned without, nb::callable check) {
                 new (self) Learner(problem, without, poll_with(std::move(check)));
             })
        .def_prop_ro("conflicts", &Learner::conflicts)
        .def(
            "answers",
            [](Learner& self, const Ints& assumptions, const std::optional<Ints>& some,
               int64_t limit, int64_t conflicts, bool keep) {
                const Lits assumed = read(self, assumptions);
                const Lits clause = some ? read(self, *some) : Lits();
                const Found found = without_gil([&] {
                    return self.answers(assumed, some ? &clause : nullptr, limit, conflicts, keep);
                });
                return nb::make_tuple(answers_of(found), found.count, found.gave_up);
            },
            nb::arg("assumptions"), nb::arg("some").none(), nb::arg("limit"), nb::arg("conflicts"),
            nb::arg("keep"))
        .def("core", [](const Learner& self) { return signed_forms(self.core()); })
        .def("suggest", [](Learner& self, const Ints& lits) { self.suggest(read(self, lits)); })
        .def("forced", [](Learner& self, const Ints& assumptions) {
            return without_gil([&] { return signed_forms(self.forced(read(self, assumptions))); });
        });
}

void bind_explainer(nb::module_& module) {
    nb::class_<Explainer>(module, "Explainer")
        .def("__init__",
             [](Explainer* self, const Problem& problem, int rungs, unsigned active,
                const std::vector<std::pair<int, int>>& spots, nb::callable check) {
                 new (self) Explainer(problem, rungs, active, spots, poll_with(std::move(check)));
             })
        .def("give", [](Explainer& self, const Ints& lits) { self.give(read(self, lits)); })
        .def("next",
             [](Explainer& self, bool trim) {
                 return tuple_of(without_gil([&] { return self.next(trim); }));
             })
        .def("aim", [](Explainer& self, const Ints& lits) { self.aim(read(self, lits)); })
        .def("split",
             [](Explainer& self) { return tuple_of(without_gil([&] { return self.split(); })); });
}

}  // namespace

void bind_searches(nb::module_& module) {
    bind_learner(module);
    bind_explainer(module);
    module.def("climb", [](const Problem& problem, int rungs, unsigned active, const Ints& givens,
                           nb::callable check) {
        Ladder ladder(problem, rungs, active, poll_with(std::move(check)));
        const Lits lits = problem.read(givens);
        const bool fine = without_gil([&] { return ladder.load(lits) && ladder.climb(); });
        auto written = ladder.written();
        for (auto& [lit, rung] : written) lit = signed_form(lit);
        return std::pair(fine, written);
    });
    module.def("plain_search", [](const Problem& problem, int rungs, unsigned active, int64_t limit,
                                  int64_t cap, nb::callable check) {
        const Poll poll = poll_with(std::move(check));
        const auto [found, branch_points] =
            without_gil([&] { return plain_search(problem, rungs, active, limit, cap, poll); });
        return nb::make_tuple(answers_of(found), branch_points, found.gave_up);
    });
}

}  // namespace pencil
