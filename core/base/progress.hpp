#pragma once

#include <atomic>

namespace graze {

/// Lets one thread watch and cancel the long work of another.
struct Progress {
    /// From 0 to 1.
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
};

/// Makes `progress` the one that the calling thread reports to, for as long as this lives.
class ReportingTo {
public:
    explicit ReportingTo(Progress& progress);
    ReportingTo(const ReportingTo&) = delete;
    ReportingTo& operator=(const ReportingTo&) = delete;
    ~ReportingTo();

private:
    Progress* outer_;
};

/// Long loops call this now and then. Throws Failure if the thread's work has been cancelled.
void report_progress(double done);

}  // namespace graze
