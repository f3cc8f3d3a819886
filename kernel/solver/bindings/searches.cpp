#include <chrono>

#include "bindings.hpp"
#include "explainer.hpp"
#include "plain_search.hpp"
#include "scout.hpp"

namespace pencil {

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

namespace {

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

template <class Search>
Lits read(const Search& search, const Ints& lits) {
    return Problem::read(lits, search.problem_variables());
}

void bind_records(nb::module_& module) {
    nb::class_<Found>(module, "Found")
        .def_prop_ro("answers", answers_of)
        .def_ro("count", &Found::count)
        .def_ro("gave_up", &Found::gave_up);
    nb::class_<Searched>(module, "Searched")
        .def_ro("found", &Searched::found)
        .def_ro("branch_points", &Searched::branch_points);
    static constexpr const char* kKinds[] = {"deduce", "assume", "contradiction"};
    nb::class_<Line>(module, "Line")
        .def_prop_ro("kind", [](const Line& line) { return kKinds[line.kind]; })
        .def_ro("depth", &Line::depth)
        .def_prop_ro("rule",
                     [](const Line& line) {
                         return line.rule < 0 ? std::nullopt : std::optional(line.rule);
                     })
        .def_ro("rows", &Line::rows)
        .def_prop_ro("sets", [](const Line& line) { return signed_forms(line.sets); })
        .def_prop_ro("cites", [](const Line& line) { return signed_forms(line.cites); })
        .def_ro("via", &Line::via);
    nb::class_<Inference>(module, "Inference")
        .def_ro("rung", &Inference::rung)
        .def_ro("open", &Inference::open)
        .def_ro("conclusion", &Inference::conclusion)
        .def_prop_ro("length", [](const Inference& step) { return step.proof.size(); })
        .def_prop_ro("lines", [](const Inference& step) { return step.proof.lines; })
        .def_prop_ro("cites",
                     [](const Inference& step) { return signed_forms(step.proof.leaves); });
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
                return without_gil([&] {
                    return self.answers(assumed, some ? &clause : nullptr, limit, conflicts, keep);
                });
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
        .def("next", [](Explainer& self,
                        bool trim) { return without_gil([&] { return self.next(trim); }); })
        .def("aim", [](Explainer& self, const Ints& lits) { self.aim(read(self, lits)); })
        .def("split", [](Explainer& self) { return without_gil([&] { return self.split(); }); });
}

void bind_scout(nb::module_& module) {
    nb::class_<Lead>(module, "Lead")
        .def_prop_ro("assumed", [](const Lead& lead) { return signed_form(lead.assumed); })
        .def_ro("length", &Lead::length)
        .def_prop_ro("inside", [](const Lead& lead) { return lead.inside; });
    nb::class_<Scout>(module, "Scout")
        .def(
            "__init__",
            [](Scout* self, const Problem& problem, int rungs, unsigned active, const Spots& spots,
               int sight, nb::callable check) {
                new (self) Scout(problem, rungs, active, spots, sight, poll_with(std::move(check)));
            },
            nb::keep_alive<1, 2>())
        .def("give", [](Scout& self, const Ints& lits) { self.give(read(self, lits)); })
        .def("lowest_rung",
             [](Scout& self, const Ints& lits) {
                 return without_gil([&] { return self.lowest_rung(read(self, lits)); });
             })
        .def("refutable",
             [](Scout& self, const Ints& lits, int most) {
                 return without_gil([&] { return self.refutable(read(self, lits), most); });
             })
        .def("nested", [](Scout& self, const Ints& lits, int64_t probes) {
            return without_gil([&] { return self.nested(read(self, lits), probes); });
        });
}

}  // namespace

void bind_searches(nb::module_& module) {
    bind_records(module);
    bind_learner(module);
    bind_explainer(module);
    bind_scout(module);
    module.def("climb",
               [](const Problem& problem, int rungs, unsigned active, const Ints& givens,
                  nb::callable check) -> std::optional<std::vector<Ints>> {
                   Ladder ladder(problem, rungs, active, poll_with(std::move(check)));
                   const Lits lits = problem.read(givens);
                   if (!without_gil([&] { return ladder.load(lits) && ladder.climb(); }))
                       return std::nullopt;
                   std::vector<Ints> by_rung(rungs + 1);
                   for (auto [lit, rung] : ladder.written())
                       by_rung[rung].push_back(signed_form(lit));
                   return by_rung;
               });
    module.def(
        "plain_search", [](const Problem& problem, int rungs, unsigned active, unsigned refusing,
                           int64_t limit, int64_t cap, nb::callable check) {
            const Poll poll = poll_with(std::move(check));
            return without_gil(
                [&] { return plain_search(problem, rungs, active, refusing, limit, cap, poll); });
        });
}

}  // namespace pencil
