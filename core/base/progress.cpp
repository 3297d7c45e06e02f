#include "base/progress.hpp"

#include "base/diagnostic.hpp"

namespace graze {
namespace {

thread_local Progress* watcher = nullptr;

}  // namespace

void Progress::watch_this_thread() { watcher = this; }

void report_progress(double done) {
    if (watcher == nullptr) return;
    watcher->done = done;
    if (watcher->cancelled) throw Failure({{}, 0, 0, "cancelled"});
}

}  // namespace graze
