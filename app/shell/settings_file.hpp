#pragma once

#include "workbench/settings.hpp"

namespace graze {

/// Keeps the settings file in step with the workbench's settings.
class SettingsFile {
public:
    /// Loads them. With an empty `folder`, nothing is kept.
    SettingsFile(Settings& settings, const std::string& folder);

    void save_if_changed();

private:
    Settings& settings_;
    std::string path_;
    Settings saved_;
};

}  // namespace graze
