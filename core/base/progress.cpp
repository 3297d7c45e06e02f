#include "base/progress.hpp"

#include "base/diagnostic.hpp"
#include "base/turns.hpp"

namespace graze {
namespace {

thread_local Progress* watcher = nullptr;

}  // namespace

Progress*& watching_progress() { return watcher; }

ReportingTo::ReportingTo(Progress& progress) : outer_(watcher) {
    watcher = &progress;
    give_way();
}

ReportingTo::~ReportingTo() { watcher = outer_; }

void report_progress(double done) {
    if (watcher == nullptr) return;
    watcher->done = done;
    give_way();
    if (watcher->cancelled) throw Failure({{}, 0, 0, "cancelled"});
}

}  // namespace graze
