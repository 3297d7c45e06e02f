#pragma once

#include <string>

#include "workbench/workbench.hpp"

namespace graze {

/// Where one tab was, so that a reload goes back there. Unsaved work is in the recovery copy.
struct TabSession {
    std::string file;
    std::string level;
    /// The title of the lesson under way, if any.
    std::string lesson;
    /// The last link or file that was opened. A teacher's lesson came that way.
    std::string last_opened;
    Workspace workspace = Workspace::debug;
    std::string panel;

    friend bool operator==(const TabSession&, const TabSession&) = default;
};

[[nodiscard]] TabSession session_of(const Workbench& workbench, const std::string& last_opened);
void keep_session(const TabSession& session);

/// Starts the features, and takes up what the tab was doing or else the link in its address.
/// Returns the last link or file that was opened.
std::string resume_session(Workbench& workbench);

}  // namespace graze
