#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "base/progress.hpp"

namespace graze {

/// Where jobs do their work. A browser may have no threads.
enum class Scheduling {
    thread,
    /// In `poll`, a few milliseconds at a time.
    slices,
};

/// Long work that the window does not wait for. Destroying it cancels it.
template <class T>
class Job {
public:
    /// Does a share of the work, and gives the result if that was the last. Without a thread nothing can
    /// interrupt it, so shares should be short.
    using Step = std::function<std::optional<T>(Progress&)>;

    Job(Step step, Scheduling scheduling) : work_(std::make_unique<Work>(std::move(step))) {
        if (scheduling == Scheduling::slices) return;
        work_->thread = std::async(std::launch::async, [&work = *work_] {
            while (!work.progress.cancelled && !work.advance()) {
            }
        });
    }

    /// Gives it `patience` to finish, and without a thread at least one slice. Returns whether it has.
    bool poll(std::chrono::milliseconds patience = {}) {
        if (is_done_) return true;
        if (work_->thread.valid())
            return is_done_ = work_->thread.wait_for(patience) == std::future_status::ready;
        const auto end = std::chrono::steady_clock::now() + std::max(patience, slice);
        do {
            is_done_ = work_->advance();
        } while (!is_done_ && std::chrono::steady_clock::now() < end);
        return is_done_;
    }

    /// From 0 to 1.
    [[nodiscard]] double progress() const { return work_->progress.done; }
    /// Null until `poll` has seen it finish, and if it failed.
    [[nodiscard]] const T* result() const { return is_done_ && work_->result ? &*work_->result : nullptr; }

    /// Waits for it, and throws whatever it threw.
    T take() {
        while (!poll(std::chrono::seconds(1))) {
        }
        if (work_->error) std::rethrow_exception(work_->error);
        return std::move(work_->result).value();
    }

private:
    static constexpr std::chrono::milliseconds slice{8};

    struct Work {
        explicit Work(Step each_step) : step(std::move(each_step)) {}
        ~Work() { progress.cancelled = true; }

        /// Returns whether that ended it.
        bool advance() {
            const ReportingTo reporting(progress);
            try {
                result = step(progress);
            } catch (...) {
                error = std::current_exception();
            }
            return result || error;
        }

        Step step;
        Progress progress;
        std::optional<T> result;
        std::exception_ptr error;
        /// Last, so that it is waited for before the rest is destroyed.
        std::future<void> thread;
    };

    std::unique_ptr<Work> work_;
    bool is_done_ = false;
};

}  // namespace graze
