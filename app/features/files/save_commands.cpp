#include "features/files/save_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "base/text.hpp"
#include "features/files/open_commands.hpp"
#include "formats/scene_file.hpp"
#include "levels/project_roles.hpp"
#include "levels/write_back.hpp"
#include "workbench/pointer.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

std::string file_name(const std::string& path) {
    return printable(std::filesystem::path(path).filename().string());
}

void choose_file_to_save(Workbench& workbench, const Command& then);

Question::Choice save_elsewhere(const Workbench& workbench, const Command& then) {
    return {workbench.document.level() ? "Save as a scene…" : "Save elsewhere…",
            [then](Workbench& w) { choose_file_to_save(w, then); }};
}

void tell_not_saved(Workbench& workbench, const std::string& why, const Command& then) {
    workbench.dialogs.question =
        Question{"Nothing was saved",
                 fmt::format("{}\n\nYour work is still open, and any old file is as it was.", why),
                 {save_elsewhere(workbench, then), {"Cancel"}}};
}

/// Writes `files`, after asking about any that someone else has changed, and then runs `written`.
void write_unless_changed(Workbench& workbench, const FileContents& files, const FilesRead& basis,
                          const Command& written, const Command& then) {
    try {
        save_files(files, basis);
    } catch (const ChangedOnDisk& conflict) {
        FilesRead agreed = basis;
        agreed.accept(conflict.changed);
        std::vector<std::string> paths;
        for (const auto& each : conflict.changed) paths.push_back(each.first);
        const bool is_one = paths.size() == 1;
        workbench.dialogs.question = Question{
            is_one ? "The file has changed on the disk" : "Files have changed on the disk",
            fmt::format("Something else has written {} since Graze read {}. Overwriting loses {}.",
                        file_names(paths), is_one ? "it" : "them", is_one ? "that change" : "those changes"),
            {save_elsewhere(workbench, then),
             {"Overwrite", [=](Workbench& w) { write_unless_changed(w, files, agreed, written, then); }},
             {"Cancel"}}};
        return;
    } catch (const Failure& failure) {
        return tell_not_saved(workbench, failure.what(), then);
    }
    if (workbench.host.hand_over) {
        std::vector<std::string> paths;
        paths.reserve(files.size());
        for (const auto& each : files) paths.push_back(each.first);
        workbench.host.hand_over(paths);
    }
    written(workbench);
    if (then) then(workbench);
}

void note_saved(Document& document, const FileContents& files) {
    document.on_disk.files.note_saved(files);
    // The next look at each compares what it holds, so a change just after the save is not missed.
    for (const auto& each : files) document.on_disk.noticed[each.first] = {};
}

void save_scene_to(Workbench& workbench, const std::string& path, const FilesRead& basis,
                   const Command& then) {
    FileContents files;
    try {
        files[path] = scene_file_text(path, workbench.document.scene());
    } catch (const Failure& failure) {
        return tell_not_saved(workbench, failure.what(), then);
    }
    const Command written = [path, files](Workbench& w) {
        w.settings.note_recent(path);
        if (w.document.level()) return w.say("Saved a copy as a scene: " + printable(path));
        w.document.mark_saved(path);
        w.document.on_disk = {};
        note_saved(w.document, files);
        w.say("Saved " + printable(path));
    };
    write_unless_changed(workbench, files, basis, written, then);
}

void write_level(Workbench& workbench, const WrittenLevel& level, const Command& then) {
    const Document& document = workbench.document;
    FileContents files;
    for (const MarkupFile& file : document.level()->files) {
        const auto known = document.on_disk.bytes.find(file.path);
        if (std::string bytes = level.bytes_of(file);
            bytes != (known == document.on_disk.bytes.end() ? file.bytes : known->second))
            files[file.path] = std::move(bytes);
    }
    const Scene choices = without_shapes(document.scene());
    files.merge(choice_files(*document.level(), choices, document.on_disk.choices));

    const Command written = [files, choices, is_whole = level.unsaved.empty()](Workbench& w) {
        Document::OnDisk& on_disk = w.document.on_disk;
        note_saved(w.document, files);
        std::vector<std::string> names;
        for (const auto& [path, bytes] : files) {
            on_disk.bytes[path] = bytes;
            names.push_back(file_name(path));
        }
        on_disk.choices = choices;
        is_whole ? w.document.mark_saved(w.document.path()) : w.document.mark_modified();
        w.say(names.empty() ? "The level's files needed no change."
                            : fmt::format("Saved {}.", fmt::join(names, ", ")));
    };
    write_unless_changed(workbench, files, document.on_disk.files, written, then);
}

void save_level(Workbench& workbench, const Command& then) {
    constexpr std::size_t most_listed = 5;
    const WrittenLevel level = write_back(*workbench.document.level(), workbench.document.scene());
    if (level.unsaved.empty()) return write_level(workbench, level, then);
    const std::span listed = std::span(level.unsaved).first(std::min(level.unsaved.size(), most_listed));
    workbench.dialogs.question =
        Question{"The level cannot hold every edit",
                 fmt::format("{}\n\nA scene file holds everything.", fmt::join(listed, "\n")),
                 {save_elsewhere(workbench, then),
                  {"Save the rest", [level, then](Workbench& w) { write_level(w, level, then); }},
                  {"Cancel"}}};
}

void choose_file_to_save(Workbench& workbench, const Command& then) {
    const std::filesystem::path current =
        workbench.document.path().empty() ? "scene" : workbench.document.path();
    const bool is_scene_file = !workbench.document.path().empty() && !workbench.document.level();
    const std::string name =
        is_scene_file ? current.filename().string() : current.stem().string().append(scene_extension);
    const auto on_chosen = [then](Workbench& w, const std::string& chosen) {
        const std::string path = full_path(chosen);
        if (path == w.document.path() && !w.document.level())
            return save_scene_to(w, path, w.document.on_disk.files, then);
        if (w.document.inputs().contains(path) || w.own_document().inputs().contains(path))
            return tell_not_saved(w, file_name(path) + " is one of the files that are open.", then);
        FilesRead basis;
        try {
            basis.read[path] = fingerprint_of_file(path);
        } catch (const Failure& failure) {
            return tell_not_saved(w, failure.what(), then);
        }
        ask_before_replacing(
            w, path, [=](Workbench& again) { save_scene_to(again, path, basis, then); },
            {"Choose another name", [then](Workbench& again) { choose_file_to_save(again, then); }});
    };
    workbench.dialogs.file_dialog = FileDialog{
        "Save the scene", {FileBrowser::Purpose::save, starting_folder(workbench), name}, on_chosen};
}

void save_then(Workbench& workbench, const Command& then) {
    if (workbench.document.level()) return save_level(workbench, then);
    if (workbench.document.path().empty()) return choose_file_to_save(workbench, then);
    save_scene_to(workbench, workbench.document.path(), workbench.document.on_disk.files, then);
}

}  // namespace

std::string file_names(const std::vector<std::string>& paths) {
    std::string names;
    for (const std::string& path : paths)
        names += (names.empty() ? "" : &path == &paths.back() ? " and " : ", ") + file_name(path);
    return names;
}

void save(Workbench& workbench) {
    // In the lesson builder, the work is the lesson.
    const Action& save_lesson = workbench.actions.at("save-lesson");
    save_lesson.is_available(workbench) ? run_action(workbench, save_lesson) : save_then(workbench, {});
}

void save_as(Workbench& workbench) { choose_file_to_save(workbench, {}); }

void when_safe_to_leave(Workbench& workbench, const Command& then) {
    cancel_gesture(workbench);
    end_staging(workbench);
    workbench.dialogs.file_dialog.reset();
    cancel_opening(workbench);
    workbench.dialogs.sheet = {};
    if (!workbench.document.is_modified()) return then(workbench);
    workbench.dialogs.question =
        Question{"Save your changes?",
                 document_name(workbench) + " has changes that are not saved.",
                 {{"Save", [then](Workbench& w) { save_then(w, then); }}, {"Don't save", then}, {"Cancel"}}};
}

}  // namespace graze
