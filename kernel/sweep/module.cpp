// The Python face of the sweep. States and numbers cross as little-endian bytes.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "count.hpp"
#include "ranking.hpp"
#include "trackers/trackers.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace sweep;

namespace {

Words words_of(const nb::bytes& bytes) {
    require(bytes.size() % 8 == 0, "bytes come in words of eight");
    const auto* data = static_cast<const unsigned char*>(bytes.data());
    Words words(bytes.size() / 8);
    for (size_t i = 0; i < bytes.size(); ++i) words[i / 8] |= Word{data[i]} << i % 8 * 8;
    return words;
}

nb::bytes bytes_of(const Words& words) {
    std::vector<unsigned char> data(words.size() * 8);
    for (size_t i = 0; i < data.size(); ++i)
        data[i] = static_cast<unsigned char>(words[i / 8] >> i % 8 * 8);
    return nb::bytes(data.data(), data.size());
}

// A mark, whether the move is rare, and its mask, value, clear and put, end to end.
using PackedMove = std::tuple<Mark, bool, nb::bytes>;

MoveSet move_set_of(const std::vector<PackedMove>& packed, size_t key_words) {
    std::vector<Move> moves;
    for (const auto& [mark, rare, bytes] : packed) {
        const Words words = words_of(bytes);
        require(words.size() == 4 * key_words, "a move is four states long");
        const auto part = [&](size_t i) {
            return Words(words.data() + i * key_words, words.data() + (i + 1) * key_words);
        };
        moves.push_back({mark, rare, part(0), part(1), part(2), part(3)});
    }
    return {moves, key_words};
}

void make_plan(Plan* plan, size_t height, size_t width, size_t key_words, size_t marks,
               const std::vector<std::vector<PackedMove>>& move_sets,
               std::vector<size_t> set_of_cell, const nb::bytes& end_mask,
               const nb::bytes& end_value,
               const std::vector<std::tuple<size_t, size_t, Tables>>& automata,
               const std::optional<Colours>& connection,
               const std::optional<std::tuple<Colours, size_t, std::vector<size_t>>>& group_sizes) {
    const Shape shape{height, width, key_words, marks};
    Plan::check(shape);
    std::vector<MoveSet> sets;
    for (const auto& packed : move_sets) sets.push_back(move_set_of(packed, key_words));
    std::vector<std::unique_ptr<Tracker>> trackers;
    for (const auto& [offset, bits, tables] : automata)
        trackers.push_back(track_automaton(shape, offset, bits, tables));
    if (connection) trackers.push_back(track_connection(shape, *connection));
    if (group_sizes) {
        const auto& [colours, first_word, sizes] = *group_sizes;
        trackers.push_back(track_group_sizes(shape, colours, first_word, sizes));
    }
    new (plan) Plan(shape, std::move(sets), std::move(set_of_cell), words_of(end_mask),
                    words_of(end_value), std::move(trackers));
}

// Runs without the GIL, and takes it only to poll. The callable is borrowed from the caller.
Poll polling(nb::handle callable) {
    return [callable](double share) {
        const nb::gil_scoped_acquire held;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        callable(share);
    };
}

Totals count_plan(const Plan& plan, const std::vector<size_t>& tallied, Word modulus, size_t span,
                  size_t memory, size_t threads, const nb::callable& poll) {
    Crew crew(threads, polling(poll));
    const nb::gil_scoped_release released;
    return count(plan, tallied, modulus, span, memory, crew);
}

void make_ranking(Ranking* ranking, const Plan& plan, size_t span, size_t memory, size_t threads,
                  const nb::callable& poll) {
    Crew crew(threads, polling(poll));
    const nb::gil_scoped_release released;
    new (ranking) Ranking(plan, span, memory, crew);
}

}  // namespace

NB_MODULE(_sweep, module) {
    module.attr("MAX_KEY_WORDS") = kMaxKeyWords;
    module.attr("MAX_CONNECTION_WIDTH") = kMaxConnectionWidth;
    module.attr("MAX_GROUP_SIZE") = kMaxGroupSize;
    module.attr("MAX_NUMBERS") = kMaxNumbers;
    module.attr("MAX_GROUP_WIDTH") = kMaxGroupWidth;

    nb::class_<Plan>(module, "PackedPlan")
        .def("__init__", make_plan, "height"_a, "width"_a, "key_words"_a, "marks"_a, "move_sets"_a,
             "set_of_cell"_a, "end_mask"_a, "end_value"_a, "automata"_a, "connection"_a.none(),
             "group_sizes"_a.none());

    nb::class_<Totals>(module, "Totals")
        .def_prop_ro("sums",
                     [](const Totals& totals) {
                         nb::list sums;
                         for (const Words& sum : totals.sums) sums.append(bytes_of(sum));
                         return sums;
                     })
        .def_ro("row_states", &Totals::row_states)
        .def_ro("peak_states", &Totals::peak_states)
        .def_ro("peak_bytes", &Totals::peak_bytes);

    module.def("count", count_plan, "plan"_a, "tallied"_a, "modulus"_a, "span"_a, "memory"_a,
               "threads"_a, "poll"_a);

    nb::class_<Ranking>(module, "Ranking")
        .def("__init__", make_ranking, "plan"_a, "span"_a, "memory"_a, "threads"_a, "poll"_a,
             nb::keep_alive<1, 2>())
        .def_prop_ro("total", [](const Ranking& ranking) { return bytes_of(ranking.total()); })
        .def_prop_ro("peak_bytes", &Ranking::peak_bytes)
        .def("answer", [](const Ranking& ranking, const nb::bytes& rank) {
            return ranking.answer(words_of(rank));
        });
}
