#pragma once

#include <memory>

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

struct FileChoice {
    /// `unavailable` hands the choice to Graze's own dialog.
    enum class Outcome { chosen, cancelled, unavailable };
    Outcome outcome = Outcome::cancelled;
    std::string path;
    /// The user has agreed already to replace any file that is there.
    bool may_replace = false;
};

/// The system's own file dialog, while it is open. Destroying this closes it.
class SystemChooser {
public:
    virtual ~SystemChooser() = default;
    /// Empty until the user has answered. Never waits.
    [[nodiscard]] virtual std::optional<FileChoice> poll() = 0;
};

struct FileDialog {
    std::string title;
    FileBrowser browser;
    FileCommand on_chosen;
    /// While this is set, it stands in for `browser`.
    std::shared_ptr<SystemChooser> system;
    bool was_offered_to_system = false;
};

/// Null where the system has no file dialog.
using OpenChooser = std::function<std::unique_ptr<SystemChooser>(const FileDialog&)>;

/// What may cover the window. The first of these that is set is shown.
struct Dialogs {
    std::optional<Question> question;
    std::optional<FileDialog> file_dialog;
    /// The id of a feature's own dialog.
    std::string_view sheet;
    /// While a FileDialog's `on_chosen` runs: the system's dialog has asked about replacing the file.
    bool may_replace = false;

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
/// For each frame. Offers a new file dialog to the system, and acts on the system's answer.
void follow_system_chooser(Workbench& workbench, const OpenChooser& open);
/// Runs `write`, after asking if that would replace a file. `otherwise` is the other answer.
void ask_before_replacing(Workbench& workbench, const std::string& path, const Command& write,
                          Question::Choice otherwise = {"Cancel"});
/// Absolute, with links followed.
[[nodiscard]] std::string full_path(const std::string& path);
/// Where file dialogs start.
[[nodiscard]] std::string starting_folder(const Workbench& workbench);

}  // namespace graze
