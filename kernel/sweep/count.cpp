#include "count.hpp"

#include "frontier.hpp"

namespace sweep {
namespace {

std::vector<Words> accepted_sums(const Plan& plan, const Layer& layer, Meter& meter, Crew& crew) {
    const Format& format = layer.format();
    std::vector<Words> sums(format.sums, Words(format.limbs + 1));
    Table table(meter);
    for (size_t bucket = 0; bucket < layer.buckets(); ++bucket) {
        crew.check_in(0);
        table.hold(format, layer.size(bucket));
        layer.copy(bucket, format.limbs, table.record(0));
        for (size_t i = 0; i < table.size(); ++i) {
            if (!plan.accepts(table.record(i))) continue;
            const Word* terms = table.record(i) + format.key_words;
            for (size_t s = 0; s < format.sums; ++s)
                add_shorter(sums[s].data(), format.limbs + 1, terms + s * format.limbs,
                            format.limbs);
        }
    }
    return sums;
}

}  // namespace

Totals count(const Plan& plan, const std::vector<size_t>& tallied_marks, Word modulus, size_t span,
             size_t memory, Crew& crew) {
    const Shape& shape = plan.shape();
    require(modulus != 1 && modulus >> 63 == 0, "a modulus is between 2 and 2^63");
    require(!modulus || tallied_marks.empty(), "marks are tallied only in an exact count");
    Format format{shape.key_words, 1, 1, modulus};
    std::vector<size_t> tally_of_mark(shape.marks);
    for (const size_t mark : tallied_marks) {
        require(mark < shape.marks && !tally_of_mark[mark],
                "a tallied mark is unknown or repeated");
        tally_of_mark[mark] = format.sums++;
    }

    Meter meter(memory);
    Frontier frontier(plan, span, format, std::move(tally_of_mark), meter, crew);
    Totals totals;
    while (!frontier.finished()) {
        crew.set_progress(static_cast<double>(frontier.cell()) /
                          static_cast<double>(shape.cells()));
        frontier.cross_span();
        const size_t states = frontier.layer().size();
        totals.peak_states = std::max(totals.peak_states, states);
        if (frontier.cell() % shape.width == 0)
            totals.row_states = std::max(totals.row_states, states);
    }
    totals.sums = accepted_sums(plan, frontier.layer(), meter, crew);
    totals.peak_bytes = meter.peak();
    return totals;
}

}  // namespace sweep
