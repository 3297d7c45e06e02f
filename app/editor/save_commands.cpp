#include "editor/save_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "base/text.hpp"
#include "editor/lesson_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"
#include "formats/scene_file.hpp"
#include "levels/write_back.hpp"

namespace graze {
namespace {

using Files = std::map<std::string, std::string>;

std::string file_name(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

void choose_file_to_save(Editor& editor, const Command& then);

Question::Choice save_elsewhere(const Editor& editor, const Command& then) {
    return {editor.document.level() ? "Save as a scene…" : "Save elsewhere…",
            [then](Editor& e) { choose_file_to_save(e, then); }};
}

void tell_not_saved(Editor& editor, const std::string& why, const Command& then) {
    editor.question =
        Question{"Nothing was saved",
                 fmt::format("{}\n\nYour work is still open, and any old file is as it was.", why),
                 {save_elsewhere(editor, then), {"Cancel"}}};
}

/// Writes `files`, after asking about any that someone else has changed, and then runs `written`.
void write_unless_changed(Editor& editor, const Files& files, const Command& written, const Command& then) {
    const Command write = [files, written, then](Editor& e) {
        try {
            write_files(files);
        } catch (const Failure& failure) {
            return tell_not_saved(e, failure.what(), then);
        }
        written(e);
        if (then) then(e);
    };
    for (const auto& [path, stamp] : editor.document.on_disk.stamps) {
        if (!files.contains(path) || stamp_of(path) == stamp || stamp_of(path) == FileStamp{}) continue;
        editor.question = Question{
            "The file has changed on the disk",
            fmt::format("Something else has written {} since Graze read it. Overwriting loses that change.",
                        file_name(path)),
            {save_elsewhere(editor, then), {"Overwrite", write}, {"Cancel"}}};
        return;
    }
    write(editor);
}

void save_scene_to(Editor& editor, const std::string& path, const Command& then) {
    Files files;
    try {
        files[path] = scene_file_text(path, editor.document.scene());
    } catch (const Failure& failure) {
        return tell_not_saved(editor, failure.what(), then);
    }
    const Command written = [path](Editor& e) {
        e.settings.note_recent(path);
        if (e.document.level()) return e.say("Saved a copy as a scene: " + printable(path));
        e.document.mark_saved(path);
        e.document.on_disk.noticed = e.document.on_disk.stamps = {{path, stamp_of(path)}};
        e.say("Saved " + printable(path));
    };
    write_unless_changed(editor, files, written, then);
}

void write_level(Editor& editor, const WrittenLevel& level, const Command& then) {
    const Document& document = editor.document;
    Files files;
    for (const LevelFile& file : document.level()->files) {
        const auto known = document.on_disk.bytes.find(file.path);
        if (std::string bytes = level.bytes_of(file);
            bytes != (known == document.on_disk.bytes.end() ? file.bytes : known->second))
            files[file.path] = std::move(bytes);
    }
    const Scene choices = without_shapes(document.scene());
    if (choices != document.on_disk.choices)
        files[setup_path(document.path())] = scene_file_text(document.path(), choices);

    const Command written = [files, choices, is_whole = level.unsaved.empty()](Editor& e) {
        Document::OnDisk& on_disk = e.document.on_disk;
        std::vector<std::string> names;
        for (const auto& [path, bytes] : files) {
            on_disk.noticed[path] = on_disk.stamps[path] = stamp_of(path);
            on_disk.bytes[path] = bytes;
            names.push_back(file_name(path));
        }
        on_disk.choices = choices;
        is_whole ? e.document.mark_saved(e.document.path()) : e.document.mark_modified();
        e.say(names.empty() ? "The level's files needed no change."
                            : fmt::format("Saved {}.", fmt::join(names, ", ")));
    };
    write_unless_changed(editor, files, written, then);
}

void save_level(Editor& editor, const Command& then) {
    constexpr std::size_t most_listed = 5;
    const WrittenLevel level = write_back(*editor.document.level(), editor.document.scene());
    if (level.unsaved.empty()) return write_level(editor, level, then);
    const std::span listed = std::span(level.unsaved).first(std::min(level.unsaved.size(), most_listed));
    editor.question = Question{"The level cannot hold every edit",
                               fmt::format("{}\n\nA scene file holds everything.", fmt::join(listed, "\n")),
                               {save_elsewhere(editor, then),
                                {"Save the rest", [level, then](Editor& e) { write_level(e, level, then); }},
                                {"Cancel"}}};
}

void choose_file_to_save(Editor& editor, const Command& then) {
    const std::filesystem::path current = editor.document.path().empty() ? "scene" : editor.document.path();
    const bool is_scene_file = !editor.document.path().empty() && !editor.document.level();
    const std::string name =
        is_scene_file ? current.filename().string() : current.stem().string().append(scene_extension);
    const auto on_chosen = [then](Editor& e, const std::string& chosen) {
        const std::string path = full_path(chosen);
        if (e.document.level() && e.document.on_disk.stamps.contains(path))
            return tell_not_saved(e, file_name(path) + " is a file of the level itself.", then);
        if (stamp_of(path) == FileStamp{} || path == e.document.path()) return save_scene_to(e, path, then);
        e.question =
            Question{"Replace the file?",
                     printable(path) + " is there already.",
                     {{"Replace", [then, path](Editor& again) { save_scene_to(again, path, then); }},
                      {"Choose another name", [then](Editor& again) { choose_file_to_save(again, then); }}}};
    };
    editor.file_dialog =
        FileDialog{"Save the scene", {FileBrowser::Purpose::save, starting_folder(editor), name}, on_chosen};
}

void save_then(Editor& editor, const Command& then) {
    if (editor.document.level()) return save_level(editor, then);
    if (editor.document.path().empty()) return choose_file_to_save(editor, then);
    save_scene_to(editor, editor.document.path(), then);
}

}  // namespace

std::string full_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path full =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error || path.empty() ? path : full.string();
}

std::string starting_folder(const Editor& editor) {
    const std::vector<std::string>& recent = editor.settings.recent_files;
    const bool use_recent = editor.document.path().empty() && !recent.empty();
    return std::filesystem::path(use_recent ? recent.front() : editor.document.path()).parent_path();
}

void save(Editor& editor) { save_then(editor, {}); }

void save_as(Editor& editor) { choose_file_to_save(editor, {}); }

void when_safe_to_leave(Editor& editor, const Command& then) {
    cancel_gesture(editor);
    leave_lesson(editor);
    editor.file_dialog.reset();
    editor.opening.reset();
    editor.sheet = Editor::Sheet::none;
    if (!editor.document.is_modified()) return then(editor);
    editor.question =
        Question{"Save your changes?",
                 document_name(editor) + " has changes that are not saved.",
                 {{"Save", [then](Editor& e) { save_then(e, then); }}, {"Don't save", then}, {"Cancel"}}};
}

}  // namespace graze
