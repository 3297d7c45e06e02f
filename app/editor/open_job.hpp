#pragma once

#include <chrono>
#include <future>

#include "base/progress.hpp"
#include "editor/document.hpp"
#include "levels/open.hpp"

namespace graze {

/// A document for a file in any format, with what is known of it on the disk. Throws Failure.
[[nodiscard]] Document open_document(const std::string& path, const OpenOptions& options);

/// A file being opened on a thread of its own. Destroying it cancels it.
class OpenJob {
public:
    OpenJob(const std::string& path, const std::string& level, bool keeps);
    OpenJob(const OpenJob&) = delete;
    OpenJob& operator=(const OpenJob&) = delete;
    ~OpenJob() { progress_.cancelled = true; }

    [[nodiscard]] bool is_done_within(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }
    [[nodiscard]] double progress() const { return progress_.done; }
    /// Waits for it. Throws Failure.
    [[nodiscard]] Document take() { return result_.get(); }

    const std::string name;
    const bool keeps_view;

private:
    Progress progress_;
    std::future<Document> result_;
};

}  // namespace graze
