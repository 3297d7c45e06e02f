#include "editor/file_commands.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "editor/formula_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"
#include "formats/model_file.hpp"
#include "formats/scene_file.hpp"
#include "scene/embedded_file.hpp"
#include "scene/text.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_samples();

namespace {

namespace fs = std::filesystem;

std::string full_path(const std::string& path) {
    std::error_code error;
    const fs::path full = fs::weakly_canonical(fs::absolute(path, error), error);
    return error || path.empty() ? path : full.string();
}

void replace_document(Editor& editor, const Scene& scene, const std::string& path) {
    cancel_gesture(editor);
    editor.document = Document(scene, full_path(path));
    editor.renaming.reset();
    editor.sketch.clear();
    editor.chosen_vertex.reset();
    editor.tool = Tool::select;
    editor.wants_framing = true;
    if (scene.size() == 2) editor.document.select({0, {1}});
    if (scene.size() == 2 && scene.at(0).move != Vec2{}) editor.panel = Panel::motion;
    if (scene.formulas().empty()) {
        editor.inspector_tab = InspectorTab::exact;
    } else {
        show_formula(editor, scene.formulas().front().pair);
    }
    if (!path.empty()) editor.settings.note_recent(editor.document.path());
}

void show_sample(Editor& editor, std::string_view name) {
    for (const EmbeddedFile& sample : embedded_samples()) {
        if (sample.name != fmt::format("{}{}", name, scene_extension)) continue;
        replace_document(editor, read_scene({std::string(sample.name), sample.bytes}), {});
    }
    if (name.starts_with("cngamejs"))
        return editor.say("cnGameJS's test, as published, is wrong here. Press Audit, then try mending it.");
    editor.document.select(Selection({0}));
    if (name == "tunnelling" || name == "seams") editor.panel = Panel::motion;
    if (name == "seams") editor.settings.gravity = true;
    if (name == welcome_sample)
        editor.say(
            "Welcome. Drag the ball around the crate and watch the math follow. F1 lists the shortcuts.");
}

std::string starting_folder(const Editor& editor) {
    const std::vector<std::string>& recent = editor.settings.recent_files;
    const bool use_recent = editor.document.path().empty() && !recent.empty();
    return fs::path(use_recent ? recent.front() : editor.document.path()).parent_path();
}

void choose_file_to_save(Editor& editor, const Command& then);

void save_to(Editor& editor, const std::string& path, const Command& then) {
    try {
        save_scene(path, editor.document.scene());
    } catch (const Failure& failure) {
        editor.question = Question{
            "The scene was not saved",
            fmt::format("{}\n\nYour work is still open, and any old file is as it was.", failure.what()),
            {{"Save elsewhere…", [then](Editor& e) { choose_file_to_save(e, then); }}, {"Cancel"}}};
        return;
    }
    editor.document.mark_saved(full_path(path));
    editor.settings.note_recent(editor.document.path());
    editor.say("Saved " + printable(editor.document.path()));
    if (then) then(editor);
}

void choose_file_to_save(Editor& editor, const Command& then) {
    const std::string& current = editor.document.path();
    const std::string name =
        current.empty() ? fmt::format("scene{}", scene_extension) : fs::path(current).filename().string();
    const auto on_chosen = [then](Editor& e, const std::string& path) {
        std::error_code ignored;
        if (!fs::exists(path, ignored) || full_path(path) == e.document.path()) return save_to(e, path, then);
        e.question =
            Question{"Replace the file?",
                     printable(path) + " is there already.",
                     {{"Replace", [then, path](Editor& again) { save_to(again, path, then); }},
                      {"Choose another name", [then](Editor& again) { choose_file_to_save(again, then); }}}};
    };
    editor.file_dialog =
        FileDialog{"Save the scene", {FileBrowser::Purpose::save, starting_folder(editor), name}, on_chosen};
}

void save_then(Editor& editor, const Command& then) {
    if (editor.document.path().empty()) return choose_file_to_save(editor, then);
    save_to(editor, editor.document.path(), then);
}

/// Runs `then` once the open scene's work is safe, or given up on purpose.
void when_safe_to_leave(Editor& editor, const Command& then) {
    cancel_gesture(editor);
    editor.file_dialog.reset();
    editor.sheet = Editor::Sheet::none;
    if (!editor.document.is_modified()) return then(editor);
    editor.question =
        Question{"Save your changes?",
                 document_name(editor) + " has changes that are not saved.",
                 {{"Save", [then](Editor& e) { save_then(e, then); }}, {"Don't save", then}, {"Cancel"}}};
}

void tell_not_opened(Editor& editor, const Failure& failure) {
    cancel_gesture(editor);
    editor.question = Question{"The file could not be opened", failure.what(), {{"OK"}}};
}

bool is_case_log(const std::string& path) {
    return folded(path).ends_with(".jsonl") || folded(path).ends_with(".ndjson");
}

void open_case_log(Editor& editor, const std::string& path) {
    try {
        CaseLog log(full_path(path));
        log.read_more();
        if (log.entries().empty() && log.bad_lines() > 0) throw Failure({{}, 0, 0, log.first_problem()});
        editor.cases = CaseBrowser{std::move(log)};
        editor.panel = Panel::cases;
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
}

/// Loading a file again takes up its changes.
void add_model(Editor& editor, const std::string& path) {
    Model model = load_model(path);
    model.id = path;
    editor.bench.add_model(std::move(model));
    if (std::ranges::count(editor.settings.model_files, path) == 0)
        editor.settings.model_files.push_back(path);
}

void open_model(Editor& editor, const std::string& path) {
    try {
        add_model(editor, full_path(path));
        editor.inspector_tab = InspectorTab::engines;
        editor.say("Loaded. It is listed under What engines say, and under Highlight by.");
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
}

void recover(Editor& editor, const RecoveryCopy& copy) {
    try {
        replace_document(editor, load_scene(copy.scene_path()), copy.original_path());
        editor.document.mark_modified();
        // The old copy goes only once a new one is on disk.
        editor.recovery.discard();
        editor.recovery.update(editor.document);
        copy.discard();
        editor.say("Recovered. It is not saved yet: press Ctrl+S.");
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
    editor.has_lost_work = editor.recovery.find_lost_work({}).has_value();
}

}  // namespace

bool holds_scene(const std::string& path) {
    return !is_case_log(path) && !folded(path).ends_with(model_extension);
}

void start(Editor& editor, const std::optional<Scene>& scene, const std::string& path) {
    if (scene) {
        replace_document(editor, *scene, path);
    } else {
        show_sample(editor, welcome_sample);
    }
    for (const std::string& file : std::exchange(editor.settings.model_files, {})) {
        try {
            add_model(editor, file);
        } catch (const Failure& failure) {
            editor.warn(fmt::format("A model was left out. {}", failure.what()));
        }
    }
    if (!scene && !path.empty()) return open_file(editor, path);

    std::optional<std::string> lost_from;
    if (const auto lost = editor.recovery.find_lost_work(editor.document.path()))
        lost_from = lost->original_path();
    editor.has_lost_work = lost_from.has_value();
    if (!lost_from) return;
    if (!scene || lost_from == editor.document.path()) return offer_lost_work(editor);
    editor.warn("Unsaved work on another scene is waiting: File → Recover unsaved work.");
}

void offer_lost_work(Editor& editor) {
    std::optional<RecoveryCopy> found = editor.recovery.find_lost_work(editor.document.path());
    editor.has_lost_work = found.has_value();
    if (!found) return editor.say("There is no unsaved work to recover.");

    const auto copy = std::make_shared<RecoveryCopy>(std::move(*found));
    const std::string original = copy->original_path();
    const Command take = [copy](Editor& e) { recover(e, *copy); };
    const Command discard = [copy](Editor& e) {
        copy->discard();
        e.has_lost_work = e.recovery.find_lost_work({}).has_value();
    };
    editor.question = Question{
        "Recover unsaved work?",
        fmt::format("Graze ended before your changes to {} were saved.",
                    original.empty() ? "an untitled scene" : printable(original)),
        {{"Recover", [take](Editor& e) { when_safe_to_leave(e, take); }}, {"Discard", discard}, {"Later"}}};
}

void new_scene(Editor& editor) {
    when_safe_to_leave(editor, [](Editor& e) { replace_document(e, {}, {}); });
}

void open_sample(Editor& editor, std::string_view name) {
    when_safe_to_leave(editor, [name](Editor& e) { show_sample(e, name); });
}

void open_file(Editor& editor, const std::string& path) {
    if (!holds_scene(path)) return is_case_log(path) ? open_case_log(editor, path) : open_model(editor, path);
    when_safe_to_leave(editor, [path](Editor& e) {
        try {
            replace_document(e, load_scene(path), path);
            e.say(
                fmt::format("Opened {}: {}.", document_name(e), counted(e.document.scene().size(), "shape")));
        } catch (const Failure& failure) {
            tell_not_opened(e, failure);
        }
    });
}

void choose_file_to_open(Editor& editor) {
    editor.file_dialog =
        FileDialog{"Open a scene",
                   {FileBrowser::Purpose::open, starting_folder(editor), {}, {".json", ".jsonl"}},
                   open_file};
}

void choose_case_log(Editor& editor) {
    editor.file_dialog =
        FileDialog{"Open a log of cases",
                   {FileBrowser::Purpose::open, starting_folder(editor), {}, {".jsonl", ".ndjson", ".log"}},
                   open_case_log};
}

void choose_model_file(Editor& editor) {
    editor.file_dialog =
        FileDialog{"Load an engine model",
                   {FileBrowser::Purpose::open, starting_folder(editor), {}, {model_extension}},
                   open_model};
}

void save(Editor& editor) { save_then(editor, {}); }

void save_as(Editor& editor) { choose_file_to_save(editor, {}); }

void quit(Editor& editor) {
    when_safe_to_leave(editor, [](Editor& e) {
        e.recovery.discard();
        e.wants_to_quit = true;
    });
}

void accept_file_dialog(Editor& editor) {
    if (!editor.file_dialog) return;
    const std::optional<std::string> path = editor.file_dialog->browser.accept();
    if (!path) return;
    const auto on_chosen = std::move(editor.file_dialog->on_chosen);
    editor.file_dialog.reset();
    on_chosen(editor, *path);
}

std::optional<double> keep_recovery_copy(Editor& editor) {
    if (editor.wants_to_quit) return std::nullopt;
    try {
        if (const auto wait = editor.recovery.update(editor.document)) return wait->count();
    } catch (const Failure& failure) {
        editor.warn(fmt::format("No recovery copy, so save often. {}", failure.what()));
    }
    return std::nullopt;
}

}  // namespace graze
