#pragma once

#include <optional>
#include <string>
#include <vector>

namespace graze {

/// The state of the open and save dialog.
class FileBrowser {
public:
    enum class Purpose { open, save };
    struct Entry {
        std::string name;
        bool is_folder;
    };

    /// Lists the files whose names have one of `endings`.
    FileBrowser(Purpose purpose, const std::string& folder, std::string name,
                std::vector<std::string_view> endings = {".json"});

    [[nodiscard]] Purpose purpose() const { return purpose_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const std::vector<std::string_view>& endings() const { return endings_; }
    /// Folders first, then files, each in natural order.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Why the last step did not work; empty if it did.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// `folder` may be relative to the one shown, or start with "~".
    void go_to(const std::string& folder);
    [[nodiscard]] bool shows_all_files() const { return all_files_; }
    void show_all_files(bool all);

    /// Acts on `typed`: enters it if it is a folder, else returns the full path of the chosen file.
    /// A name to save under gets the first of the endings if it lacks it; for ".json", that is ".graze.json".
    std::optional<std::string> accept();

    /// A file name or a whole path.
    std::string typed;

private:
    [[nodiscard]] std::string resolved(const std::string& path) const;

    Purpose purpose_;
    std::vector<std::string_view> endings_;
    std::string folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    bool all_files_ = false;
};

}  // namespace graze
