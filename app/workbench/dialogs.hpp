#pragma once

#include "base/diagnostic.hpp"
#include "workbench/actions.hpp"
#include "workbench/file_browser.hpp"

namespace graze {

struct Workbench;
using FileCommand = std::function<void(Workbench&, const std::string& path)>;

/// Something that must be answered before work goes on.
struct Question {
    struct Choice {
        std::string label;
        Command run;
    };
    std::string title;
    std::string text;
    /// Enter takes the first and Esc the last.
    std::vector<Choice> choices;
};

struct FileDialog {
    std::string title;
    FileBrowser browser;
    FileCommand on_chosen;
};

/// What may cover the window. The first of these that is set is shown.
struct Dialogs {
    std::optional<Question> question;
    std::optional<FileDialog> file_dialog;
    /// The id of a feature's own dialog.
    std::string_view sheet;

    [[nodiscard]] bool is_open() const { return question || file_dialog || !sheet.empty(); }
};

/// Closes the question, then runs its choice.
void answer(Workbench& workbench, std::size_t choice);
void tell_not_opened(Workbench& workbench, const Failure& failure);

/// Asks for a file with one of `endings`.
void choose_file(Workbench& workbench, std::string title, std::vector<std::string_view> endings,
                 FileCommand on_chosen);
/// The file dialog's Open or Save button.
void accept_file_dialog(Workbench& workbench);
/// Absolute, with links followed.
[[nodiscard]] std::string full_path(const std::string& path);
/// Where file dialogs start.
[[nodiscard]] std::string starting_folder(const Workbench& workbench);

}  // namespace graze
