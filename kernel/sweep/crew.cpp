#include "crew.hpp"

#include <algorithm>
#include <exception>
#include <future>
#include <system_error>

namespace sweep {

constexpr std::chrono::milliseconds kPollInterval{25};

Crew::Crew(size_t threads, Poll poll) : threads_(threads), poll_(std::move(poll)) {
    require(threads >= 1 && threads <= 256, "the number of threads is out of range");
}

void Crew::check_in(size_t worker) {
    if (stopped_) throw Stopped{};
    if (worker != 0 || Clock::now() - last_poll_ < kPollInterval) return;
    poll_(progress_);
    last_poll_ = Clock::now();
}

void Crew::run(size_t tasks, const std::function<void(size_t, size_t)>& task) {
    std::atomic<size_t> next{0};
    std::exception_ptr failure;
    const auto guarded = [&](auto action) {
        try {
            action();
        } catch (...) {
            if (!stopped_.exchange(true)) failure = std::current_exception();
        }
    };
    const auto work = [&](size_t worker) {
        guarded([&] {
            for (size_t number = next++; number < tasks; number = next++) {
                check_in(worker);
                task(worker, number);
            }
        });
    };
    // A thread is worth starting only for a few tasks.
    const size_t workers = std::min(threads_, tasks / 4);
    std::vector<std::future<void>> others;
    others.reserve(workers);
    try {
        for (size_t worker = 1; worker < workers; ++worker)
            others.push_back(std::async(std::launch::async, work, worker));
    } catch (const std::system_error&) {
        // The system has no more threads to give. Those that did start share all the tasks.
    }
    work(0);
    for (const auto& other : others)
        while (other.wait_for(kPollInterval) != std::future_status::ready)
            guarded([&] { check_in(0); });
    if (failure) std::rethrow_exception(failure);
}

}  // namespace sweep
