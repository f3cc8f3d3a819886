// Shares numbered tasks among threads. Only the calling thread polls Python, and an exception on
// any thread stops them all and is thrown again on that one.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>

#include "words.hpp"

namespace sweep {

// Told the share of the work that is done. It stops the work by throwing.
using Poll = std::function<void(double)>;

class Crew {
  public:
    Crew(size_t threads, Poll poll);

    size_t threads() const { return threads_; }
    void set_progress(double share) { progress_ = share; }

    // Calls task(worker, number) for each number below `tasks`. Worker 0 is the caller.
    void run(size_t tasks, const std::function<void(size_t, size_t)>& task);

    // Long tasks call this now and then.
    void check_in(size_t worker);

  private:
    using Clock = std::chrono::steady_clock;
    struct Stopped {};

    size_t threads_;
    Poll poll_;
    double progress_ = 0;
    Clock::time_point last_poll_{};
    std::atomic<bool> stopped_{false};
};

}  // namespace sweep
