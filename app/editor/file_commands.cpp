#include "editor/file_commands.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "audit/model_file.hpp"
#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "editor/formula_commands.hpp"
#include "editor/lesson_commands.hpp"
#include "editor/level_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"
#include "formats/scene_file.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_samples();

namespace {

namespace fs = std::filesystem;

void tell_not_opened(Editor& editor, const Failure& failure) {
    cancel_gesture(editor);
    editor.question = Question{"The file could not be opened", failure.what(), {{"OK"}}};
}

void show_level(Editor& editor, const Level& level) {
    editor.panel = Panel::findings;
    editor.settings.grid_size = 1;
    if (level.warnings.empty()) return;
    editor.warn(fmt::format("{}{}", level.warnings.front().cause,
                            level.warnings.size() > 1
                                ? fmt::format(", and {} more: see Layers.", level.warnings.size() - 1)
                                : "."));
}

void start_opening(Editor& editor, const std::string& path, const std::string& level, bool keeps_view) {
    editor.opening = std::make_unique<OpenJob>(full_path(path), level, keeps_view);
    if (editor.opening->is_done_within(editor.host.patience)) finish_opening(editor);
}

void show_sample(Editor& editor, std::string_view name) {
    for (const EmbeddedFile& sample : embedded_samples()) {
        if (sample.name != fmt::format("{}{}", name, scene_extension)) continue;
        replace_document(editor, Document(read_scene({std::string(sample.name), sample.bytes})));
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

bool is_picture(const std::string& path) {
    return std::ranges::any_of(picture_endings,
                               [&](std::string_view ending) { return folded(path).ends_with(ending); });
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
        replace_document(editor, copy.read());
        editor.document.mark_modified();
        // The old copy goes only once a new one is on disk.
        editor.recovery.discard();
        editor.recovery.update(editor.document, true);
        copy.discard();
        editor.say("Recovered. It is not saved yet: press Ctrl+S.");
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
    editor.has_lost_work = editor.recovery.find_lost_work({}).has_value();
}

/// Offers it, unless it is of another file than the one that the user has just asked for.
void mention_lost_work(Editor& editor) {
    const std::string& path = editor.document.path();
    std::optional<std::string> lost_from;
    if (const auto lost = editor.recovery.find_lost_work(path)) lost_from = lost->original_path();
    editor.has_lost_work = lost_from.has_value();
    if (!lost_from) return;
    if (path.empty() || lost_from == path) return offer_lost_work(editor);
    editor.warn("Unsaved work on another scene is waiting: File → Recover unsaved work.");
}

}  // namespace

bool holds_scene(const std::string& path) {
    return !is_case_log(path) && !is_picture(path) && !folded(path).ends_with(lesson_extension) &&
           !folded(path).ends_with(model_extension);
}

void replace_document(Editor& editor, Document document) {
    cancel_gesture(editor);
    editor.document = std::move(document);
    editor.renaming.reset();
    editor.sketch.clear();
    editor.chosen_vertex.reset();
    editor.motion.study.reset();
    editor.linter = Linter(editor.document.level() ? editor.document.level()->level_name : "");
    editor.crowd = {};
    editor.backdrop.forget();
    editor.tool = Tool::select;
    editor.wants_framing = true;

    const Scene& scene = editor.document.scene();
    if (scene.size() == 2 && !editor.document.level()) {
        editor.document.select({0, {1}});
        if (scene.at(0).move != Vec2{}) editor.panel = Panel::motion;
    }
    if (scene.formulas().empty()) editor.inspector_tab = InspectorTab::exact;
    if (!scene.formulas().empty()) show_formula(editor, scene.formulas().front().pair);
    if (!editor.document.path().empty()) editor.settings.note_recent(editor.document.path());
    if (editor.document.level()) show_level(editor, *editor.document.level());
    if (editor.backdrop.picture(scene.setup()) == nullptr && !editor.backdrop.problem().empty())
        editor.warn("The picture is left out. " + editor.backdrop.problem());
}

void start(Editor& editor, std::optional<Document> opened, const std::string& path) {
    const bool has_file = opened.has_value();
    if (opened) {
        replace_document(editor, std::move(*opened));
    } else if (!editor.opening) {
        show_sample(editor, welcome_sample);
    }
    for (const std::string& file : std::exchange(editor.settings.model_files, {})) {
        try {
            add_model(editor, file);
        } catch (const Failure& failure) {
            editor.warn(fmt::format("A model was left out. {}", failure.what()));
        }
    }
    if (editor.opening) {
        editor.has_lost_work = editor.recovery.find_lost_work({}).has_value();
    } else if (has_file || path.empty()) {
        mention_lost_work(editor);
    } else {
        open_file(editor, path);
    }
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
    when_safe_to_leave(editor, [](Editor& e) { replace_document(e, Document()); });
}

void open_sample(Editor& editor, std::string_view name) {
    when_safe_to_leave(editor, [name](Editor& e) { show_sample(e, name); });
}

void open_file(Editor& editor, const std::string& path) {
    if (folded(path).ends_with(lesson_extension)) return open_lesson_file(editor, path);
    if (is_picture(path)) return put_picture_behind(editor, path);
    if (!holds_scene(path)) return is_case_log(path) ? open_case_log(editor, path) : open_model(editor, path);
    when_safe_to_leave(editor, [path](Editor& e) { start_opening(e, path, {}, false); });
}

void open_level(Editor& editor, const std::string& name) {
    when_safe_to_leave(editor, [name](Editor& e) { start_opening(e, e.document.path(), name, false); });
}

void finish_opening(Editor& editor) {
    if (!editor.opening || !editor.opening->is_done_within({})) return;
    const std::unique_ptr<OpenJob> job = std::move(editor.opening);
    try {
        Document document = job->take();
        editor.say(
            fmt::format("Opened {}: {}.", printable(job->name), counted(document.scene().size(), "shape")));
        replace_document(editor, std::move(document));
        editor.wants_framing = !job->keeps_view;
        if (editor.has_lost_work && !job->keeps_view) mention_lost_work(editor);
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
}

void open_sample_level(Editor& editor) {
    const fs::path folder = editor.host.sample_folder;
    try {
        if (folder.empty()) throw Failure({{}, 0, 0, "there is no home folder to put the sample level in"});
        std::error_code ignored;
        fs::create_directories(folder, ignored);
        for (const EmbeddedFile& file : embedded_samples()) {
            if (file.name.starts_with("meadow") && !fs::exists(folder / file.name, ignored))
                write_file(folder / file.name, file.bytes);
        }
        open_file(editor, folder / "meadow.tmx");
    } catch (const Failure& failure) {
        tell_not_opened(editor, failure);
    }
}

bool notice_changed_files(Editor& editor) {
    if (editor.has_dialog() || editor.press || editor.motion.play) return false;
    std::string changed;
    for (auto& [path, noticed] : editor.document.on_disk.noticed) {
        const FileStamp now = stamp_of(path);
        if (now != FileStamp{} && std::exchange(noticed, now) != now) changed = fs::path(path).filename();
    }
    if (changed.empty()) return false;
    const bool is_modified = editor.document.is_modified();
    const Question::Choice reload{"Reload", [](Editor& e) {
                                      start_opening(e, e.document.path(),
                                                    e.document.level() ? e.document.level()->level_name : "",
                                                    true);
                                  }};
    editor.question = Question{"Reload the file?",
                               fmt::format("{} has changed on the disk.{}", printable(changed),
                                           is_modified ? " Reloading loses your unsaved edits." : ""),
                               is_modified ? std::vector<Question::Choice>{{"Keep mine"}, reload, {"Later"}}
                                           : std::vector<Question::Choice>{reload, {"Keep mine"}}};
    return true;
}

void choose_file_to_open(Editor& editor) {
    editor.file_dialog = FileDialog{"Open a scene or a level",
                                    {FileBrowser::Purpose::open,
                                     starting_folder(editor),
                                     {},
                                     {".json", ".jsonl", ".tmx", ".tmj", ".ldtk"}},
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
        if (const auto wait = editor.recovery.update(editor.work())) return wait->count();
    } catch (const Failure& failure) {
        editor.warn(fmt::format("No recovery copy, so save often. {}", failure.what()));
    }
    return std::nullopt;
}

}  // namespace graze
