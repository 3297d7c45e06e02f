#include "shell/settings_file.hpp"

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "os/save.hpp"

namespace graze {

SettingsFile::SettingsFile(Settings& settings, const std::string& folder) : settings_(settings) {
    if (folder.empty()) return;
    path_ = folder + "/settings.json";
    try {
        saved_ = settings = load_settings(path_);
    } catch (const Failure& failure) {
        fmt::print(stderr, "graze: using the default settings, and leaving their file as it is. {}\n",
                   failure.what());
        path_.clear();
    }
}

void SettingsFile::save_if_changed() {
    if (path_.empty() || saved_ == settings_) return;
    try {
        save_settings(path_, settings_, saved_);
        saved_ = settings_;
    } catch (const ChangedOnDisk&) {
        // Another Graze wrote it in the same moment. The next call tries again.
    } catch (const Failure& failure) {
        fmt::print(stderr, "graze: settings are not kept. {}\n", failure.what());
        path_.clear();
    }
}

}  // namespace graze
