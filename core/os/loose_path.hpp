#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace graze {

/// Finds files as Windows and macOS do, whatever the letter case or the spelling of accents.
class LoosePaths {
public:
    /// `folder / relative` if that is there, or else the one file that it would mean on those systems. If
    /// there is none, or more than one, it is `folder / relative` again.
    [[nodiscard]] std::filesystem::path find(const std::filesystem::path& folder,
                                             const std::string& relative);

private:
    /// For each folder that has been listed: its names, by their folded forms.
    std::map<std::filesystem::path, std::multimap<std::string, std::string>> listings_;
};

}  // namespace graze
