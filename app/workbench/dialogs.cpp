#include "workbench/dialogs.hpp"

#include "base/text.hpp"
#include "os/file_io.hpp"
#include "os/paths.hpp"
#include "workbench/pointer.hpp"

namespace graze {

void answer(Workbench& workbench, std::size_t choice) {
    if (const std::optional<Question> question = std::exchange(workbench.dialogs.question, {})) {
        if (const Command& chosen = question->choices.at(choice).run) chosen(workbench);
    }
}

void tell_not_opened(Workbench& workbench, const Failure& failure) {
    cancel_gesture(workbench);
    workbench.dialogs.question = Question{"The file could not be opened", failure.what(), {{"OK"}}};
}

void choose_file(Workbench& workbench, std::string title, std::vector<std::string_view> endings,
                 FileCommand on_chosen) {
    workbench.dialogs.file_dialog =
        FileDialog{std::move(title),
                   {FileBrowser::Purpose::open, starting_folder(workbench), {}, std::move(endings)},
                   std::move(on_chosen)};
}

void accept_file_dialog(Workbench& workbench) {
    if (!workbench.dialogs.file_dialog) return;
    const std::optional<std::string> path = workbench.dialogs.file_dialog->browser.accept();
    if (!path) return;
    const auto on_chosen = std::move(workbench.dialogs.file_dialog->on_chosen);
    workbench.dialogs.file_dialog.reset();
    on_chosen(workbench, *path);
}

void follow_system_chooser(Workbench& workbench, const OpenChooser& open) {
    std::optional<FileDialog>& dialog = workbench.dialogs.file_dialog;
    if (!dialog || workbench.dialogs.question) return;
    if (!std::exchange(dialog->was_offered_to_system, true)) dialog->system = open(*dialog);
    const std::optional<FileChoice> choice = dialog->system ? dialog->system->poll() : std::nullopt;
    if (!choice) return;
    dialog->system.reset();
    if (choice->outcome == FileChoice::Outcome::unavailable) return;
    if (choice->outcome == FileChoice::Outcome::cancelled) return dialog.reset();

    // If the path will not do, Graze's own dialog stays and says why.
    dialog->browser.typed = choice->path;
    const std::optional<std::string> path = dialog->browser.accept();
    if (!path) return;
    const FileCommand on_chosen = std::move(dialog->on_chosen);
    dialog.reset();
    // With an ending added, it is not the file that the user was asked about.
    workbench.dialogs.may_replace = choice->may_replace && *path == choice->path;
    on_chosen(workbench, *path);
    workbench.dialogs.may_replace = false;
}

void ask_before_replacing(Workbench& workbench, const std::string& path, const Command& write,
                          Question::Choice otherwise) {
    if (workbench.dialogs.may_replace || stamp_of(path) == FileStamp{}) return write(workbench);
    workbench.dialogs.question = Question{"Replace the file?",
                                          printable(path) + " is there already.",
                                          {{"Replace", write}, std::move(otherwise)}};
}

std::string full_path(const std::string& path) { return resolved_path(path); }

std::string starting_folder(const Workbench& workbench) {
    const std::vector<std::string>& recent = workbench.settings.recent_files;
    const bool use_recent = workbench.document.path().empty() && !recent.empty();
    return parent_folder(use_recent ? recent.front() : workbench.document.path());
}

}  // namespace graze
