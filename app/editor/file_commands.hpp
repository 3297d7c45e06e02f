#pragma once

#include "editor/save_commands.hpp"

// Commands that replace the scene. Any that would lose unsaved work asks first, and any that
// fails says why and leaves the open scene as it was.
namespace graze {

inline constexpr std::string_view welcome_sample = "welcome";

/// False for a log of cases, a model, a lesson and a picture, which are told by their endings.
[[nodiscard]] bool holds_scene(const std::string& path);

/// Opens the editor on `opened`, which was read from `path`, and offers work lost in a crash.
/// Without it, and unless `path` is still being opened, this shows the sample and opens any `path` beside
/// that.
void start(Editor& editor, std::optional<Document> opened, const std::string& path);
/// Asks nothing.
void replace_document(Editor& editor, Document document);

void new_scene(Editor& editor);
/// `name` is a file in app/assets, without its ending.
void open_sample(Editor& editor, std::string_view name);
void open_file(Editor& editor, const std::string& path);
/// Another level of the open LDtk project.
void open_level(Editor& editor, const std::string& name);
void open_sample_level(Editor& editor);
/// Shows the file that is being opened in the background, if it is ready.
void finish_opening(Editor& editor);
/// Offers to reload if a file of the document has changed on the disk. Returns whether it did.
bool notice_changed_files(Editor& editor);
void choose_file_to_open(Editor& editor);
void choose_case_log(Editor& editor);
void choose_model_file(Editor& editor);

void quit(Editor& editor);
void offer_lost_work(Editor& editor);

/// The file dialog's Open or Save button.
void accept_file_dialog(Editor& editor);

/// Keeps the recovery copy fresh. Returns the seconds until it should be called again, if it should.
std::optional<double> keep_recovery_copy(Editor& editor);

}  // namespace graze
