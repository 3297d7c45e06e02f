#include "base/progress.hpp"

#include "base/diagnostic.hpp"

namespace graze {
namespace {

thread_local Progress* watcher = nullptr;

}  // namespace

ReportingTo::ReportingTo(Progress& progress) : outer_(watcher) { watcher = &progress; }

ReportingTo::~ReportingTo() { watcher = outer_; }

void report_progress(double done) {
    if (watcher == nullptr) return;
    watcher->done = done;
    if (watcher->cancelled) throw Failure({{}, 0, 0, "cancelled"});
}

}  // namespace graze
