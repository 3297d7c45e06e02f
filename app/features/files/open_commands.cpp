#include "features/files/open_commands.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "document/open_document.hpp"
#include "features/files/files_feature.hpp"
#include "features/files/recovery_commands.hpp"
#include "features/files/save_commands.hpp"
#include "formats/scene_file.hpp"
#include "os/paths.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_samples();
std::span<const EmbeddedFile> embedded_godot_sample();

namespace {

namespace fs = std::filesystem;

Job<Document>& begin_opening(Workbench& workbench, const std::string& path, const std::string& level,
                             bool keeps_view) {
    workbench.dialogs.sheet = opening_sheet;
    const auto work = [file = full_path(path), level](Progress&) { return open_document(file, {level}); };
    return workbench.feature<FilesFeature>()
        .opening
        .emplace(FilesFeature::Opening{file_name_of(path), keeps_view, {work, workbench.host.scheduling}})
        .job;
}

void start_opening(Workbench& workbench, const std::string& path, const std::string& level, bool keeps_view) {
    if (begin_opening(workbench, path, level, keeps_view).poll(workbench.host.patience))
        finish_opening(workbench);
}

bool still_holds(const std::string& path, const Fingerprint& known) {
    try {
        return fingerprint_of_file(path) == known;
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace

void open_at_start(Workbench& workbench, const Launch& launch) {
    Job<Document>& job = begin_opening(workbench, launch.file, launch.level, false);
    if (!job.poll(std::max<std::chrono::milliseconds>(workbench.host.patience, std::chrono::seconds(1))))
        return look_for_lost_work(workbench);
    Document document = job.take();
    cancel_opening(workbench);
    replace_document(workbench, std::move(document));
    mention_lost_work(workbench);
}

void show_sample(Workbench& workbench, std::string_view name) {
    for (const EmbeddedFile& sample : embedded_samples()) {
        if (sample.name != fmt::format("{}{}", name, scene_extension)) continue;
        replace_document(workbench, Document(read_scene({std::string(sample.name), sample.bytes})));
    }
    if (name.starts_with("cngamejs"))
        return workbench.say(
            "cnGameJS's test, as published, is wrong here. Press Audit, then try mending it.");
    workbench.document.select(Selection({0}));
    if (name == "tunnelling" || name == "seams") show_panel(workbench, "motion");
    if (name == "seams") workbench.scene_settings().gravity = true;
    if (name == welcome_sample)
        workbench.say(
            "Welcome. Drag the ball around the crate and watch the math follow. F1 lists the shortcuts.");
}

void new_scene(Workbench& workbench) {
    when_safe_to_leave(workbench, [](Workbench& w) { replace_document(w, Document()); });
}

void open_sample(Workbench& workbench, std::string_view name) {
    when_safe_to_leave(workbench, [name](Workbench& w) { show_sample(w, name); });
}

void open_scene_file(Workbench& workbench, const std::string& path) {
    when_safe_to_leave(workbench, [path](Workbench& w) { start_opening(w, path, {}, false); });
}

void open_level(Workbench& workbench, const std::string& name) {
    when_safe_to_leave(workbench, [name](Workbench& w) { start_opening(w, w.document.path(), name, false); });
}

void cancel_opening(Workbench& workbench) {
    workbench.feature<FilesFeature>().opening.reset();
    if (workbench.dialogs.sheet == opening_sheet) workbench.dialogs.sheet = {};
}

void finish_opening(Workbench& workbench) {
    auto& files = workbench.feature<FilesFeature>();
    if (!files.opening || !files.opening->job.poll()) return;
    FilesFeature::Opening done = std::move(*files.opening);
    cancel_opening(workbench);
    try {
        Document document = done.job.take();
        workbench.say(
            fmt::format("Opened {}: {}.", printable(done.name), counted(document.scene().size(), "shape")));
        replace_document(workbench, std::move(document));
        workbench.view.wants_framing = !done.keeps_view;
        if (files.has_lost_work && !done.keeps_view) mention_lost_work(workbench);
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

namespace {

/// Copies those of `files` whose names start with `start`, unless they are there already.
void open_copy(Workbench& workbench, std::span<const EmbeddedFile> files, std::string_view start,
               const fs::path& main) {
    const fs::path path = workbench.host.sample_folder / main;
    try {
        if (workbench.host.sample_folder.empty())
            throw Failure({{}, 0, 0, "there is no home folder to put the sample level in"});
        std::error_code ignored;
        fs::create_directories(path.parent_path(), ignored);
        for (const EmbeddedFile& file : files) {
            if (file.name.starts_with(start) && !fs::exists(path.parent_path() / file.name, ignored))
                write_file((path.parent_path() / file.name).string(), file.bytes);
        }
        open_file(workbench, path.string());
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

}  // namespace

void open_sample_level(Workbench& workbench, std::string_view name) {
    open_copy(workbench, embedded_samples(), "meadow", name);
}

void open_godot_sample(Workbench& workbench) {
    open_copy(workbench, embedded_godot_sample(), "", "grotto/grotto.tscn");
}

bool notice_changed_files(Workbench& workbench) {
    if (workbench.dialogs.is_open() || workbench.input.press || workbench.playback) return false;
    Document::OnDisk& on_disk = workbench.document.on_disk;
    std::vector<std::string> changed;
    for (auto& [path, noticed] : on_disk.noticed) {
        const FileStamp now = stamp_of(path);
        if (now != FileStamp{} && std::exchange(noticed, now) != now &&
            !still_holds(path, on_disk.files.read[path]))
            changed.push_back(path);
    }
    if (changed.empty()) return false;
    const bool is_modified = workbench.document.is_modified();
    const Question::Choice reload{"Reload", [](Workbench& w) {
                                      start_opening(w, w.document.path(),
                                                    w.document.level() ? w.document.level()->level_name : "",
                                                    true);
                                  }};
    workbench.dialogs.question = Question{
        "Reload the file?",
        fmt::format("{} {} changed on the disk.{}", file_names(changed), changed.size() == 1 ? "has" : "have",
                    is_modified ? " Reloading loses your unsaved edits." : ""),
        is_modified ? std::vector<Question::Choice>{{"Keep mine"}, reload, {"Later"}}
                    : std::vector<Question::Choice>{reload, {"Keep mine"}}};
    return true;
}

void choose_file_to_open(Workbench& workbench) {
    std::vector<std::string_view> endings{".json", ".jsonl"};
    std::vector<FileKind> kinds;
    for (const auto& feature : workbench.features) feature->add_file_kinds(kinds);
    for (const FileKind& kind : kinds)
        endings.insert(endings.end(), kind.endings.begin(), kind.endings.end());
    for (const std::string_view ending : level_endings()) endings.push_back(ending);
    choose_file(workbench, "Open a scene, a level or code", std::move(endings), open_file);
}

void quit(Workbench& workbench) {
    when_safe_to_leave(workbench, [](Workbench& w) {
        w.feature<FilesFeature>().recovery.discard();
        w.wants_to_quit = true;
    });
}

}  // namespace graze
