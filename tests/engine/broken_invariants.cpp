// Misuses a checked engine in several ways, each in a process of its own, and expects each to be
// caught by the right check. `.ci/sanitizers` builds and runs it.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>

#include "engine.hpp"

using namespace pencil;

namespace {

constexpr Lit a = lit_of(1), b = lit_of(2), c = lit_of(3);

// With an empty claim, the use is a sound one and must pass.
bool breaks(const std::string& claim, void (*use)(Engine&)) {
    int ends[2], status;
    if (pipe(ends)) return false;
    if (fork() == 0) {
        dup2(ends[1], STDERR_FILENO);
        Problem problem;
        problem.add_variables(3);
        problem.add_rule(0);
        Engine engine(problem, 1, [](int, const Propagator*) { return 0; }, [] {});
        use(engine);
        engine.propagate();
        _exit(0);
    }
    close(ends[1]);
    char said[200] = {};
    const bool silent = read(ends[0], said, sizeof said - 1) <= 0;
    close(ends[0]);
    wait(&status);
    const bool fine = claim.empty() ? silent && status == 0
                                    : WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT &&
                                          std::string(said).find(claim) != std::string::npos;
    if (!fine) std::printf("expected \"%s\", but got \"%s\"\n", claim.c_str(), said);
    return fine;
}

void sound_reason(Engine& engine) {
    engine.decide(a);
    engine.imply(c, engine.because(0, 0, {}, {a}));
}

void reason_that_does_not_hold(Engine& engine) {
    engine.decide(a);
    engine.imply(c, engine.because(0, 0, {}, {a, b}));
}

void conflict_that_does_not_hold(Engine& engine) { engine.fail(engine.because(0, 0, {}, {a})); }

void reason_from_an_undone_level(Engine& engine) {
    engine.decide(a);
    const Reason reason = engine.because(0, 0, {}, {a});
    engine.backtrack(0);
    engine.imply(c, reason);
}

void second_assignment(Engine& engine) {
    engine.decide(a);
    engine.decide(negated(a));
}

void trail_out_of_order(Engine& engine) {
    engine.give(a);
    engine.imply(b, engine.because(0, 0, {}, {a}));
    Lits& trail = const_cast<Lits&>(engine.trail());
    std::swap(trail[1], trail[2]);
}

void watch_on_a_false_literal(Engine& engine) {
    engine.decide(a);
    engine.propagate();
    engine.add_clause({negated(a), b}, 0);
}

}  // namespace

int main() {
    bool fine = breaks("", sound_reason);
    fine &= breaks("a reason's literals are false", reason_that_does_not_hold);
    fine &= breaks("a reason's literals are false", conflict_that_does_not_hold);
    fine &= breaks("a reason is still stored", reason_from_an_undone_level);
    fine &= breaks("a variable is assigned once", second_assignment);
    fine &= breaks("causes come before their effect", trail_out_of_order);
    fine &= breaks("watched by two open literals", watch_on_a_false_literal);
    return !fine;
}
