#include "cli/frames.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "frames/box_edits.hpp"
#include "frames/boxes_json.hpp"
#include "frames/frame_data.hpp"
#include "frames/spar.hpp"
#include "levels/frame_edits.hpp"
#include "levels/write_back.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

[[noreturn]] void refuse_for(const std::string& path, std::string cause) {
    throw Failure({path, 0, 0, std::move(cause)});
}

const Flipbook& flipbook_in(const Opened& opened, const std::string& path) {
    if (opened.scene.flipbook() == nullptr) refuse_for(path, "it has no frames and no animations");
    return *opened.scene.flipbook();
}

std::uint32_t animation_named(const Flipbook& book, const std::string& path, const std::string& wanted) {
    if (const Animation* found = find_animation(book, wanted))
        return static_cast<std::uint32_t>(found - book.animations.data());
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(book.animations.size(), most_listed); ++index)
        names.push_back(in_quotes(book.animations[index].name));
    refuse_for(path,
               fmt::format("no animation is named {}; it has {}{}", in_quotes(wanted), fmt::join(names, ", "),
                           names.size() < book.animations.size() ? " and more" : ""));
}

std::uint32_t step_at_time(const Flipbook& book, const Animation& animation, double time) {
    // Times are typed in decimals, so one that is meant to start a frame may fall a hair short of it.
    double left = time + 1e-9;
    if (animation.loops) left = std::fmod(left, start_of(book, animation, animation.frames.size()));
    std::uint32_t step = 0;
    for (; step + 1 < animation.frames.size() && left >= book.frames[animation.frames[step]].seconds; ++step)
        left -= book.frames[animation.frames[step]].seconds;
    return step;
}

std::optional<Picture> sheet_behind(const Scene& scene) {
    try {
        if (!scene.setup().image.empty()) return load_picture(scene.setup().image);
    } catch (const Failure& failure) {
        fmt::print(stderr, "graze: warning: {}\n", failure.what());
    }
    return std::nullopt;
}

std::string spans_json(const std::vector<DistanceSpan>& spans) {
    std::vector<std::string> pairs;
    pairs.reserve(spans.size());
    for (const DistanceSpan& span : spans)
        pairs.push_back(fmt::format("[{},{}]", full_text(span.from), full_text(span.to)));
    return fmt::format("[{}]", fmt::join(pairs, ","));
}

std::string attack_json(const Scene& scene, const Animation& attack, const SparPlace& place,
                        const SparResult& result) {
    const std::vector<Phase> phases = phases_of(scene, attack);
    std::vector<std::string> frames, runs;
    for (std::size_t step = 0; step < phases.size(); ++step) {
        frames.push_back(fmt::format(R"({{"frame":{},"phase":"{}","connects":{},"skips":{},"distances":{}}})",
                                     frame_number(*scene.flipbook(), attack, step), name(phases[step]),
                                     result.steps[step].connects, result.steps[step].skips,
                                     spans_json(result.steps[step].spans)));
    }
    for (const PhaseRun& run : phase_runs(scene, attack))
        runs.push_back(fmt::format(R"({{"phase":"{}","frames":{},"ticks":{}}})", name(run.phase), run.steps,
                                   full_text(run.ticks(scene.setup()))));
    return fmt::format(
        R"({{"animation":{},"distance":{},"distances":{},"point_blank":{},"phases":[{}],"frames":[{}]}})",
        json_string(attack.name), full_text(place.distance), spans_json(result.spans),
        result.point_blank ? full_text(*result.point_blank) : "null", fmt::join(runs, ","),
        fmt::join(frames, ","));
}

std::string attack_text(const Scene& scene, const Animation& attack, const SparTarget& target,
                        const SparPlace& place, const SparResult& result) {
    const std::string data = frame_data_text(scene, attack);
    std::string text = fmt::format("{}{}\n", printable(attack.name), data.empty() ? "" : ": " + data);
    for (std::size_t step = 0; step < result.steps.size(); ++step) {
        if (const std::optional<DistanceSpan> span =
                SparResult::span_near(result.steps[step].spans, place.distance))
            text += fmt::format("  frame {} connects between {} and {}\n",
                                frame_number(*scene.flipbook(), attack, step), short_text(span->from),
                                short_text(span->to));
    }
    return text + fmt::format("  At {}: {}", short_text(place.distance),
                              spar_summary(scene, attack, target, place, result));
}

}  // namespace

void pose_as_asked(Opened& opened, const InputFile& file) {
    const bool has_rest_pose = opened.level && opened.level->godot;
    if (file.frame && has_rest_pose)
        refuse_for(file.path, "a Godot scene has no numbered frames; pose it with --animation and --time");
    if (has_rest_pose || (!file.frame && file.animation.empty())) return;
    const Flipbook& book = flipbook_in(opened, file.path);
    if (file.frame && (*file.frame < 0 || static_cast<std::size_t>(*file.frame) >= book.frames.size()))
        refuse_for(file.path, fmt::format("there is no frame {}; its frames are numbered from 0 to {}",
                                          *file.frame, book.frames.size() - 1));
    if (file.frame) return pose(opened.scene, playhead_at(book, static_cast<std::uint32_t>(*file.frame)));
    const double time = file.time.value_or(0);
    if (!(time >= 0 && time <= max_magnitude)) refuse_for({}, "--time must be a number from 0 to 1e18");
    const std::uint32_t index = animation_named(book, file.path, file.animation);
    const std::uint32_t step = step_at_time(book, book.animations[index], time);
    pose(opened.scene, Playhead{index, step, step});
}

bool move_frame_box(Opened& opened, const MoveOptions& options, Vec2 by) {
    const std::string& path = options.file.path;
    pose_as_asked(opened, options.file);
    if (!opened.scene.playhead()) return false;
    const Scene before = opened.scene;
    const Flipbook& book = *before.flipbook();
    FrameList frames = reached_frames(before);
    const bool is_one_frame = options.file.frame || !options.file.animation.empty();
    if (!is_one_frame) frames = book.animations.back().frames;

    std::vector<std::uint32_t> tracks;
    for (const bool is_exact : {true, false}) {
        for (std::uint32_t track = 0; (is_exact || tracks.empty()) && track < book.tracks.size(); ++track) {
            const std::string& own = book.tracks[track].item.name;
            if ((is_exact ? own == options.object
                          : folded(trimmed(own)) == folded(trimmed(options.object))) &&
                std::ranges::any_of(
                    frames, [&](std::uint32_t frame) { return book.frames[frame].box(track) != nullptr; }))
                tracks.push_back(track);
        }
    }
    if (tracks.empty() && !opened.level) return false;
    if (tracks.size() != 1) {
        refuse_for(path,
                   tracks.empty()
                       ? fmt::format("no box {}is named {}; graze list shows them",
                                     is_one_frame ? "on that frame " : "", in_quotes(options.object))
                       : fmt::format("{} boxes are named {}", tracks.size(), in_quotes(options.object)));
    }
    if (opened.level && (by.x != std::floor(by.x) || by.y != std::floor(by.y)))
        refuse_for(path, "not moved: a slice lies on whole pixels");
    change_flipbook(opened.scene, [&](Flipbook& changed) {
        for (const std::uint32_t frame : frames) {
            if (const Shape* shape = book.frames[frame].box(tracks[0]))
                changed.frames[frame].set_box(tracks[0], translated(*shape, by));
        }
    });
    if (const std::string why = settle_frames(opened.level.get(), before, opened.scene); !why.empty())
        refuse_for(path, "not moved: " + why);
    FileContents files;
    if (opened.level) {
        const WrittenLevel written = write_back(*opened.level, opened.scene);
        for (const auto& changed : written.texts)
            files[changed.first->path] = written.bytes_of(*changed.first);
    } else if (by != Vec2{}) {
        files[path] = scene_file_text(path, opened.scene);
    }
    save_files(files, opened.inputs);
    print_warnings(opened);
    return true;
}

FrameReport check_frames_of(const Opened& opened, const std::string& path, const Scene& scene) {
    // Only a file with frames is worth reading again for its art.
    const std::shared_ptr<const Level> level =
        opened.level ? open_any(path, {.with_art = true}).level : nullptr;
    const std::optional<Picture> sheet = level ? std::nullopt : sheet_behind(scene);
    ArtBounds known;
    FrameReport report = check_frames({level.get(), scene, sheet ? &*sheet : nullptr}, known);
    std::erase_if(report.findings,
                  [&](const FrameFinding& each) { return scene.setup().ignores(each.lint.key); });
    return report;
}

void print_frames(const FramesOptions& options) {
    const Opened opened = open_input({options.path});
    const Flipbook& book = flipbook_in(opened, options.path);
    if (!options.out.empty()) return write_output(options.out, boxes_json(opened.scene), opened.inputs);
    if (options.json) return fmt::print("{}", boxes_json(opened.scene));
    constexpr std::string_view row = "{:<24}  {:>6}  {:>7}  {}\n";
    fmt::print(row, "Animation", "Frames", "ms",
               fmt::format("Frame data at {} a second", short_text(opened.scene.setup().lint.frame_rate)));
    for (const Animation& animation : book.animations) {
        const std::string data = frame_data_text(opened.scene, animation);
        fmt::print(row, printable(animation.name), animation.frames.size(),
                   full_text(std::round(1000 * start_of(book, animation, animation.frames.size()))),
                   data.empty() ? "-" : data);
    }
}

void print_spar(const SparOptions& options) {
    for (const double number : {options.distance.value_or(0), options.height}) {
        if (!(std::abs(number) <= 1e9)) refuse_for({}, "--distance and --height must be numbers within 1e9");
    }
    const Opened own = open_input({options.path}, true);
    const Flipbook& book = flipbook_in(own, options.path);
    const std::string& other_path = options.other.empty() ? options.path : options.other;
    const Opened other = options.other.empty() ? own : open_input({options.other}, true);
    const std::optional<Picture> own_sheet = sheet_behind(own.scene), other_sheet = sheet_behind(other.scene);
    const FrameArt attacker{own.level.get(), own.scene, own_sheet ? &*own_sheet : nullptr};
    std::optional<Playhead> stance =
        options.other.empty() ? standing_pose(book) : pose_as_target(other.scene);
    if (!options.pose.empty())
        stance = Playhead{animation_named(flipbook_in(other, other_path), other_path, options.pose)};
    const SparTarget target =
        spar_target({other.level.get(), other.scene, other_sheet ? &*other_sheet : nullptr}, stance);

    const Animation* chosen = options.animation.empty()
                                  ? nullptr
                                  : &book.animations[animation_named(book, options.path, options.animation)];
    std::vector<std::string> attacks;
    for (const Animation& attack : book.animations) {
        if (chosen != nullptr ? &attack != chosen : phases_of(own.scene, attack).empty()) continue;
        const SparPlace place{
            options.distance ? *options.distance : opening_distance(attacker, attack, target),
            options.height};
        const SparResult result = spar(attacker, attack, target, place);
        attacks.push_back(options.json ? attack_json(own.scene, attack, place, result)
                                       : attack_text(own.scene, attack, target, place, result));
    }
    if (attacks.empty()) refuse_for(options.path, "no animation has a hitbox, so there is no attack to try");
    if (options.json) return fmt::print("{{\"attacks\":[\n{}\n]}}\n", fmt::join(attacks, ",\n"));
    fmt::print("Against {}{}: {}.\n{}\n", printable(std::filesystem::path(other_path).filename().string()),
               stance ? " in " + in_quotes(other.scene.flipbook()->animations[stance->animation].name) : "",
               target.what, fmt::join(attacks, "\n"));
}

}  // namespace graze
