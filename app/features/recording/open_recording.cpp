#include "features/recording/open_recording.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>
#include <span>
#include <system_error>
#include <utility>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "features/recording/frame_commands.hpp"
#include "features/recording/recording_feature.hpp"
#include "levels/level_format.hpp"
#include "os/paths.hpp"
#include "recording/loggers.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_sample_game();

namespace {

/// What a recording is played over.
struct Underlay {
    Opened level;
    std::string path;
};

Underlay load_underlay(const std::string& path, const std::string& level) {
    return {open_any(full_path(path), {.level = level, .with_art = true}), full_path(path)};
}

/// Throws Failure, with nothing changed.
void show_recording(Workbench& workbench, const std::string& path, Underlay under) {
    Replay replay(full_path(path), level_shapes_of(under.level.scene));
    const auto end = std::chrono::steady_clock::now() + workbench.host.patience;
    do {
        replay.read_more();
    } while (replay.is_behind() && std::chrono::steady_clock::now() < end);
    if (replay.recording().frame_count() == 0 && !replay.problems().empty())
        throw Failure(replay.problems().front());

    replace_document(workbench, Document());
    const std::uint64_t run = replay.run();
    FrameScene frames(under.level.scene);
    workbench.feature<RecordingFeature>().viewing = std::make_unique<Viewing>(
        Viewing{std::move(replay), std::move(under.level), std::move(under.path), std::move(frames), run});
    workbench.settings.note_recent(full_path(path));
    workbench.say({});
    show_workspace(workbench, Workspace::debug);
    workbench.view.fold(Pane::left, false);
    show_panel(workbench, recording_panel);
    show_news(workbench);
}

/// Runs `attempt` once the document may be replaced, and tells of its Failure.
void replace_with(Workbench& workbench, const Command& attempt) {
    leave_document(workbench, [attempt](Workbench& w) {
        try {
            attempt(w);
        } catch (const Failure& failure) {
            tell_not_opened(w, failure);
        }
    });
}

void open_as(Workbench& workbench, const std::string& path, LogKind if_empty) {
    try {
        const LogKind kind = kind_of_log(path);
        if ((kind == LogKind::unknown ? if_empty : kind) == LogKind::cases)
            return open_case_log(workbench, path);
    } catch (const Failure& failure) {
        return tell_not_opened(workbench, failure);
    }
    replace_with(workbench, [path](Workbench& w) {
        const std::shared_ptr<const Level> level = w.document.level();
        show_recording(w, path, level ? load_underlay(level->path(), level->level_name) : Underlay());
    });
}

}  // namespace

void open_log(Workbench& workbench, const std::string& path) { open_as(workbench, path, LogKind::frames); }

void open_cases_or_recording(Workbench& workbench, const std::string& path) {
    open_as(workbench, path, LogKind::cases);
}

void open_sample_recording(Workbench& workbench, bool fixed) {
    replace_with(workbench, [fixed](Workbench& w) {
        const std::string folder = w.host.sample_folder;
        if (folder.empty()) throw Failure({{}, 0, 0, "there is no home folder to put the sample game in"});
        std::error_code ignored;
        std::filesystem::create_directories(folder, ignored);
        const auto put = [&](std::string_view name, std::string_view bytes) {
            const std::string path = path_from(folder, std::string(name));
            if (!std::filesystem::exists(path, ignored)) write_file(path, bytes);
        };
        for (const EmbeddedFile& file : embedded_sample_game()) put(file.name, file.bytes);
        const Logger& logger = *std::ranges::find(loggers(), "python", &Logger::language);
        put(logger.file, logger.source());
        show_recording(w, path_from(folder, fixed ? "seam_game_fixed.jsonl" : "seam_game.jsonl"), {});
        w.say("The game, with its bug and the fix, is " + printable(path_from(folder, "seam_game.py")));
    });
}

void put_level_under(Workbench& workbench, const std::string& path, const std::string& level) {
    if (const Viewing* viewing = viewing_of(workbench))
        show_recording(workbench, std::string(viewing->replay.file().path()), load_underlay(path, level));
}

void choose_level_under(Workbench& workbench) {
    std::vector<std::string_view> endings{".json"};
    for (const std::string_view ending : level_endings()) endings.push_back(ending);
    choose_file(workbench, "Play the recording over a level", std::move(endings),
                [](Workbench& chooser, const std::string& path) {
                    replace_with(chooser, [path](Workbench& w) { put_level_under(w, path, {}); });
                });
}

void drop_level_under(Workbench& workbench) {
    replace_with(workbench, [](Workbench& w) {
        if (const Viewing* viewing = viewing_of(w))
            show_recording(w, std::string(viewing->replay.file().path()), {});
    });
}

}  // namespace graze
