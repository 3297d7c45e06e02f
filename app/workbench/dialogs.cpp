#include "workbench/dialogs.hpp"

#include <filesystem>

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

std::string full_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path full =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error || path.empty() ? path : full.string();
}

std::string starting_folder(const Workbench& workbench) {
    const std::vector<std::string>& recent = workbench.settings.recent_files;
    const bool use_recent = workbench.document.path().empty() && !recent.empty();
    return std::filesystem::path(use_recent ? recent.front() : workbench.document.path()).parent_path();
}

}  // namespace graze
