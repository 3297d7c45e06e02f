#pragma once

#include "editor/editor.hpp"

// Commands that replace or save the scene. Any that would lose unsaved work asks first, and any that
// fails says why and leaves the open scene as it was.
namespace graze {

inline constexpr std::string_view welcome_sample = "welcome";

/// False for a log of cases and for a model, which are told by their endings.
[[nodiscard]] bool holds_scene(const std::string& path);

/// Opens the editor on `scene`, which was read from `path`, and offers work lost in a crash.
/// Without a scene it shows the sample, and opens any `path` beside it.
void start(Editor& editor, const std::optional<Scene>& scene, const std::string& path);

void new_scene(Editor& editor);
/// `name` is a file in app/assets, without its ending.
void open_sample(Editor& editor, std::string_view name);
void open_file(Editor& editor, const std::string& path);
void choose_file_to_open(Editor& editor);
void choose_case_log(Editor& editor);
void choose_model_file(Editor& editor);
void save(Editor& editor);
void save_as(Editor& editor);
void quit(Editor& editor);
void offer_lost_work(Editor& editor);

/// The file dialog's Open or Save button.
void accept_file_dialog(Editor& editor);

/// Keeps the recovery copy fresh. Returns the seconds until it should be called again, if it should.
std::optional<double> keep_recovery_copy(Editor& editor);

}  // namespace graze
