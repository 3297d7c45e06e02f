#pragma once

#include <atomic>

namespace graze {

/// Lets one thread watch and cancel the long work of another.
struct Progress {
    /// From 0 to 1.
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;

    /// Makes this the Progress of the calling thread, for as long as that thread lives.
    void watch_this_thread();
};

/// Long loops call this now and then. Throws Failure if the thread's work has been cancelled.
void report_progress(double done);

}  // namespace graze
