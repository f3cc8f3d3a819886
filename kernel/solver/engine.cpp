#include "engine.hpp"

#include <utility>

namespace pencil {

namespace {
constexpr size_t kRoomToLearn = 2048, kRoomForReasons = 1024;  // In words.
}  // namespace

Engine::Engine(const Problem& problem, int tiers, const TierOf& tier_of, Poll poll)
    : tiers_(tiers),
      poll_(std::move(poll)),
      first_added_(length(problem.clauses)),
      tier_(tiers),
      values_(2 * problem.variables),
      is_mark_(problem.variables),
      levels_(problem.variables),
      reasons_(problem.variables, kGiven) {
    clauses_.reserve(problem.clauses.size() + kRoomToLearn);
    clauses_ = problem.clauses;
    frames_.reserve(64);
    for (Lit lit : problem.marks) is_mark_[var_of(lit)] = var_of(lit) != var_of(kTrue);
    trail_.reserve(problem.variables + 1);

    Ints clause_tier;
    for (int rule = 0; rule < length(problem.rungs); ++rule)
        clause_tier.push_back(tier_of(rule, nullptr));
    if constexpr (kChecked) clause_tiers_ = clause_tier;
    watch_given(clause_tier);

    for (const auto& original : problem.propagators) {
        const int tier = tier_of(original->rule, original.get());
        if (tier != kOff) add_propagator(*original, tier);
    }
    assign(kTrue, kGiven);
}

// Counts the watches of the problem's clauses first, so that no list has to grow.
void Engine::watch_given(const Ints& clause_tiers) {
    watches_.lists().reserve(slot(lit_of(variables() + 1), 0));  // A search adds a variable.
    watches_.lists().resize(slot(lit_of(variables()), 0));
    auto each_watch = [&](auto&& act) {
        Watches::List* const lists = watches_.lists().data();
        const int *const arena = clauses_.data(), end = first_added_;
        const size_t tiers = tiers_;
        for (Reason c = 0, size; c < end; c += kHeader + size) {
            size = arena[c + kSize];
            const int tier = clause_tiers[arena[c + kRule]];
            if (tier == kOff) continue;
            const Lit a = arena[c + kHeader], b = arena[c + kHeader + 1];
            const auto kind = size == 2 ? Watch::kBinary : Watch::kLong;
            act(lists[negated(a) * tiers + tier], Watch{b, kind, static_cast<uint32_t>(c)});
            act(lists[negated(b) * tiers + tier], Watch{a, kind, static_cast<uint32_t>(c)});
        }
    };
    each_watch([](Watches::List& list, Watch) { ++list.capacity; });
    watches_.allocate();
    each_watch([](Watches::List& list, Watch watch) { list.items[list.size++] = watch; });
}

void Engine::add_propagator(const Propagator& original, int tier) {
    Propagator* copy = propagators_.emplace_back(original.clone()).get();
    copy->first_task = length(tasks_);
    tasks_.resize(tasks_.size() + copy->tasks(), {copy, tier, false});
    copy->subscribe(*this);
}

int Engine::add_variable() {
    values_.resize(values_.size() + 2);
    is_mark_.push_back(false);
    levels_.push_back(0);
    reasons_.push_back(kGiven);
    watches_.lists().resize(slot(lit_of(variables()), 0));
    return variables() - 1;
}

inline void Engine::watch_clause(Reason clause, int tier) {
    const Lit a = clauses_[clause + kHeader], b = clauses_[clause + kHeader + 1];
    const auto kind = clauses_[clause + kSize] == 2 ? Watch::kBinary : Watch::kLong;
    watches_.push(slot(negated(a), tier), b, kind, clause);
    watches_.push(slot(negated(b), tier), a, kind, clause);
}

void Engine::subscribe(Lit lit, const Propagator& owner, int task) {
    const int id = owner.first_task + task;
    if (lit != kFalse) watches_.push(slot(lit, tasks_[id].tier), kFalse, Watch::kTask, id);
}

Reason Engine::add_clause(const Lits& lits, int row) {
    const Reason clause = length(clauses_);
    if (clauses_.size() + lits.size() >= (1u << 29)) throw std::bad_alloc();
    clauses_.insert(clauses_.end(), {length(lits), kLearntRule, row});
    clauses_.insert(clauses_.end(), lits.begin(), lits.end());
    watch_clause(clause, 0);
    return clause;
}

void Engine::filter_added(const std::function<bool(Reason)>& keep) {
    for (Watches::List& list : watches_.lists()) {
        auto added = [&](Watch watch) {
            return watch.kind != Watch::kTask && static_cast<int>(watch.target) >= first_added_;
        };
        list.size = static_cast<int>(std::remove_if(list.items, list.items + list.size, added) -
                                     list.items);
    }
    for (Lit lit : trail_) reasons_[var_of(lit)] = kGiven;
    Reason kept = first_added_;
    for (Reason c = first_added_, next; c < length(clauses_); c = next) {
        next = c + kHeader + clauses_[c + kSize];
        const Span lits = literals(c);
        if (std::any_of(lits.begin(), lits.end(), [&](Lit l) { return is_true(l); }) || !keep(c))
            continue;
        if (kept != c) std::copy(clauses_.begin() + c, clauses_.begin() + next, &clauses_[kept]);
        watch_clause(kept, 0);
        kept += next - c;
    }
    clauses_.resize(kept);
}

Reason Engine::because(int rule, int row, Span facts, std::initializer_list<Lit> more) {
    const int start = transient_end_;
    const size_t most = start + kHeader + facts.size() + more.size();
    if (most > transient_.size()) transient_.resize(most + kRoomForReasons);
    int *const header = &transient_[start], *const first = header + kHeader, *last = first;
    for (Lit fact : facts) *last = negated(fact), last += fact != kTrue;
    for (Lit fact : more) *last = negated(fact), last += fact != kTrue;
    header[kSize] = static_cast<int>(last - first), header[kRule] = rule, header[kRow] = row;
    transient_end_ += kHeader + header[kSize];
    return -2 - start;
}

// Fails, because a reason implies a literal that is false.
bool Engine::clash(Lit lit, Reason reason) {
    Lits facts{negated(lit)};
    for (Lit each : literals(reason)) facts.push_back(negated(each));
    return fail(because(rule(reason), row(reason), facts));
}

// Two watched literals a clause; a binary clause is decided without being read.
bool Engine::visit(Lit lit, int tier) {
    Watches::List& list = watches_[slot(lit, tier)];
    Watch *kept = list.items, *next = list.items, *const end = list.items + list.size;
    const Lit fallen = negated(lit);
    bool fine = true;
    while (next != end && fine) {
        Watch watch = *next++;
        if (is_true(watch.other)) {
            *kept++ = watch;
            continue;
        }
        const int target = watch.target;
        if (watch.kind == Watch::kTask) {
            *kept++ = watch;
            wake(target);
            continue;
        }
        if (watch.kind == Watch::kLong) {
            Lit* lits = &clauses_[target + kHeader];
            if (lits[0] == fallen) std::swap(lits[0], lits[1]);
            watch.other = lits[0];
            if (is_true(lits[0])) {
                *kept++ = watch;
                continue;
            }
            Lit *const last = lits + clauses_[target + kSize], *spare = lits + 2;
            while (spare != last && is_false(*spare)) ++spare;
            if (spare != last) {
                std::swap(lits[1], *spare);
                watches_.push(slot(negated(lits[1]), tier), lits[0], Watch::kLong, target);
                continue;
            }
        }
        *kept++ = watch;
        if (is_false(watch.other))
            fine = fail(target);
        else
            deduce(watch.other, target);
    }
    while (next != end) *kept++ = *next++;
    list.size = static_cast<int>(kept - list.items);
    return fine;
}

bool Engine::propagate(int top) {
    for (int t = 0; t <= top;) {
        Tier& tier = tier_[t];
        const uint64_t before = clock_;
        // Above tier 0, any new literal sends control back down.
        while (tier.head < length(trail_) && (t == 0 || clock_ == before))
            if (Lit lit = trail_[tier.head++]; watches_[slot(lit, t)].size && !visit(lit, t))
                return false;
        if (t > 0 && clock_ != before) {
            t = 0;
        } else if (tier.next < length(tier.queue)) {
            tick();
            const int id = tier.queue[tier.next++];
            tasks_[id].queued = false;
            Propagator* owner = tasks_[id].owner;
            if (!owner->run(*this, id - owner->first_task)) return false;
            if (clock_ != before) t = 0;
        } else {
            tier.queue.clear();
            tier.next = 0;
            ++t;
        }
    }
    if constexpr (kChecked) check_fixpoint(top);
    return true;
}

void Engine::revisit(int tier, bool clauses_too) {
    if (clauses_too) tier_[tier].head = 0;
    for (int id = 0; id < length(tasks_); ++id)
        if (tasks_[id].tier == tier) wake(id);
}

Lit Engine::proposal(uint64_t attempt) const {
    for (const auto& propagator : propagators_)
        if (const Lit lit = propagator->propose(*this, attempt); lit != kNoLit) return lit;
    return kNoLit;
}

void Engine::new_level() {
    tick();
    frames_.push_back({length(trail_), transient_end_});
}

void Engine::backtrack(int to) {
    if (to < level()) unwind(frames_[to], to);
}

void Engine::reset() {
    unwind({0, 0}, -1);
    assign(kTrue, kGiven);
}

void Engine::unwind(Frame frame, int to) {
    for (int i = frame.trail; i < length(trail_); ++i)
        values_[trail_[i]] = values_[negated(trail_[i])] = kOpen;
    trail_.resize(frame.trail);
    transient_end_ = frame.transient;
    frames_.resize(std::max(to, 0));
    offers_.clear();
    ++clock_;
    for (Tier& tier : tier_) {
        tier.head = std::min(tier.head, frame.trail);
        for (int i = tier.next; i < length(tier.queue); ++i) tasks_[tier.queue[i]].queued = false;
        tier.queue.clear();
        tier.next = 0;
    }
    for (auto& propagator : propagators_) propagator->undo(to);
}

}  // namespace pencil
