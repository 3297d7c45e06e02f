#include "features/frames/timeline_commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "frames/frame_data.hpp"
#include "scene/posing.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

Playhead playhead_of(const Workbench& workbench) {
    return workbench.document.scene().playhead().value_or(Playhead());
}
std::uint32_t row_of(const Workbench& workbench) {
    return workbench.feature<FramesFeature>().row.value_or(0);
}

void select_row(Workbench& workbench) {
    if (is_row_on(workbench))
        workbench.document.select(
            Selection({workbench.document.scene().flipbook()->tracks[row_of(workbench)].id}));
}

/// Returns whether it was made.
bool edit_row(Workbench& workbench, std::string label,
              const std::function<void(Flipbook&, std::uint32_t, const FrameList&)>& change) {
    const std::uint32_t row = row_of(workbench);
    if (workbench.document.scene().flipbook()->tracks[row].item.locked) {
        mention_locked(workbench);
        return false;
    }
    const FrameList frames = reached_frames(workbench.document.scene());
    const bool is_made =
        edit_flipbook(workbench, std::move(label), [&](Flipbook& book) { change(book, row, frames); });
    select_row(workbench);
    return is_made;
}

Rect first_box(const Bounds& art, BoxKind kind) {
    const Vec2 size = art.max - art.min;
    const auto whole = [](double value) { return std::max(std::round(value), 1.0); };
    if (kind == BoxKind::hit)
        return {std::round(art.max.x - size.x / 4), std::round(art.min.y + size.y / 4), whole(size.x / 3),
                whole(size.y / 4)};
    if (kind == BoxKind::push)
        return {std::round(art.min.x + size.x / 4), art.min.y, whole(size.x / 2), size.y};
    return {art.min.x, art.min.y, size.x, size.y};
}

}  // namespace

void go_to_frame(Workbench& workbench, std::optional<Playhead> at) {
    if (workbench.input.press || !is_animated(workbench)) return;
    end_playback(workbench);
    workbench.document.show_frame(at);
    if (workbench.document.selection().empty()) select_row(workbench);
}

void step_frames(Workbench& workbench, int by, bool extends) {
    workbench.feature<FramesFeature>().is_playing = false;
    if (!shows_a_frame(workbench)) return show_animation(workbench, 0);
    Playhead at = playhead_of(workbench);
    const auto count = static_cast<int>(shown_animation(workbench.document.scene())->frames.size());
    const int step = static_cast<int>(at.step) + by;
    at.step = extends ? std::clamp(step, 0, count - 1) : (step + count) % count;
    if (!extends) at.anchor = at.step;
    go_to_frame(workbench, at);
}

void show_animation(Workbench& workbench, std::optional<std::uint32_t> animation) {
    go_to_frame(workbench, animation ? std::optional(Playhead{*animation}) : std::nullopt);
    show_panel(workbench, timeline_panel);
}

void step_animations(Workbench& workbench, int by) {
    const Flipbook& book = *workbench.document.scene().flipbook();
    // The rest pose comes after the last.
    const auto animations = static_cast<int>(book.animations.size());
    const int count = animations + (book.has_rest_pose ? 1 : 0);
    const int next =
        ((shows_a_frame(workbench) ? static_cast<int>(playhead_of(workbench).animation) : animations) + by +
         count) %
        count;
    show_animation(workbench, next < animations ? std::optional<std::uint32_t>(next) : std::nullopt);
}

void reach_whole_animation(Workbench& workbench) {
    workbench.feature<FramesFeature>().is_playing = false;
    const auto last =
        static_cast<std::uint32_t>(shown_animation(workbench.document.scene())->frames.size() - 1);
    go_to_frame(workbench, Playhead{playhead_of(workbench).animation, 0, last});
}

void toggle_play(Workbench& workbench) {
    if (!shows_a_frame(workbench)) show_animation(workbench, 0);
    bool& is_playing = workbench.feature<FramesFeature>().is_playing;
    is_playing = !is_playing;
}

void choose_row(Workbench& workbench, std::uint32_t track) {
    workbench.feature<FramesFeature>().row = track;
    workbench.document.select({});
    select_row(workbench);
}

std::vector<std::uint32_t> timeline_rows(const Scene& scene) {
    const Flipbook& book = *scene.flipbook();
    constexpr int here = 0, elsewhere = 1, nowhere = 2;
    std::vector<int> ranks(book.tracks.size(), nowhere);
    for (const AnimationFrame& frame : book.frames) {
        for (const FrameBox& box : frame.boxes) ranks[box.track] = elsewhere;
    }
    for (const std::uint32_t frame : shown_animation(scene)->frames) {
        for (const FrameBox& box : book.frames[frame].boxes) ranks[box.track] = here;
    }
    std::vector<std::uint32_t> rows;
    for (std::uint32_t track = 0; track < book.tracks.size(); ++track) {
        if (ranks[track] != nowhere || book.tracks[track].rest) rows.push_back(track);
    }
    std::ranges::stable_sort(rows, {}, [&](std::uint32_t track) {
        return std::pair(ranks[track], kind_of(book.tracks[track], scene.setup()));
    });
    return rows;
}

std::string reached_text(const Scene& scene) {
    const Playhead at = scene.playhead().value_or(Playhead());
    std::vector<std::size_t> steps;
    for (std::size_t step = std::min(at.step, at.anchor); step <= std::max(at.step, at.anchor); ++step)
        steps.push_back(step);
    return frames_text(*scene.flipbook(), *shown_animation(scene), steps);
}

bool has_row(const Workbench& workbench) {
    return shows_a_frame(workbench) && workbench.feature<FramesFeature>().row &&
           row_of(workbench) < workbench.document.scene().flipbook()->tracks.size();
}

bool is_row_on(const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    return has_row(workbench) && scene.find(scene.flipbook()->tracks[row_of(workbench)].id) != nullptr;
}

bool edit_flipbook(Workbench& workbench, std::string label, const std::function<void(Flipbook&)>& change) {
    workbench.feature<FramesFeature>().is_playing = false;
    return workbench.edit(std::move(label),
                          [&](Document::State& state) { change_flipbook(state.scene, change); });
}

void switch_box(Workbench& workbench) {
    const bool is_on = is_row_on(workbench);
    const std::optional<Shape> shape =
        nearest_box(*workbench.document.scene().flipbook(), row_of(workbench), playhead_of(workbench));
    if (!shape) return workbench.warn("That box is on no frame any more. Undo, or add a new one.");
    edit_row(workbench, is_on ? "Switch a box off" : "Switch a box on",
             [&](Flipbook& book, std::uint32_t row, FrameList frames) {
                 if (!is_on)
                     std::erase_if(
                         frames, [&](std::uint32_t frame) { return book.frames[frame].box(row) != nullptr; });
                 set_boxes_on(book, row, frames, is_on ? std::nullopt : shape);
             });
}

void copy_box_on(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const Playhead at = playhead_of(workbench);
    const FrameList all = shown_animation(scene)->frames;
    const bool has_range = at.anchor != at.step;
    if (!has_range && at.step + 1 == all.size())
        return workbench.warn("This is the last frame. Choose a range to copy the box over.");
    const Shape shape = scene.at(scene.flipbook()->tracks[row_of(workbench)].id).shape;
    const bool is_made =
        edit_row(workbench, "Copy a box on", [&](Flipbook& book, std::uint32_t row, const FrameList& frames) {
            set_boxes_on(book, row, has_range ? frames : FrameList{all[at.step + 1]}, shape);
        });
    if (!is_made) return;
    if (!has_range) step_frames(workbench, 1, false);
    workbench.say("Copied to " + reached_text(workbench.document.scene()) + ".");
}

void mirror_box(Workbench& workbench) { edit_row(workbench, "Mirror a box", mirror_boxes); }

void fit_box(Workbench& workbench, FitTo what) {
    std::size_t count = 0;
    const bool is_made = edit_row(workbench, "Fit a box to the art",
                                  [&](Flipbook& book, std::uint32_t row, const FrameList& frames) {
                                      count = fit_boxes(book, row, frames, art_of(workbench), what);
                                  });
    if (is_made)
        count == 0 ? workbench.warn("There are no opaque pixels to fit it to.")
                   : workbench.say("Fitted on " + counted(count, "frame") + ".");
}

void choose_box_kind(Workbench& workbench, BoxKind kind) {
    const BoxTrack track = workbench.document.scene().flipbook()->tracks[row_of(workbench)];
    change_setup(workbench, "Say what a box is", [&](Setup& setup) {
        setup.frames.kinds.erase(track.item.name);
        if (kind != track.kind) setup.frames.kinds[track.item.name] = kind;
    });
}

void add_box(Workbench& workbench, BoxKind kind) {
    const Scene& scene = workbench.document.scene();
    const Flipbook& book = *scene.flipbook();
    const FrameList frames = reached_frames(scene);
    const auto is_taken = [&](const std::string& wanted) {
        return std::ranges::any_of(frames, [&](std::uint32_t frame) {
            return std::ranges::any_of(book.frames[frame].boxes, [&](const FrameBox& box) {
                return book.tracks[box.track].item.name == wanted;
            });
        });
    };
    std::string label = fmt::format("{}box", name(kind));
    for (int number = 2; is_taken(label); ++number) label = fmt::format("{}box {}", name(kind), number);
    const Rect box = first_box(art_of(workbench)
                                   .opaque_bounds(shown_frame(scene).value_or(0))
                                   .value_or(Bounds{{book.axis - 8, 0}, {book.axis + 8, 16}}),
                               kind);
    workbench.feature<FramesFeature>().is_playing = false;
    workbench.edit("Add a box", [&](Document::State& state) {
        state.selection = Selection({state.scene.add({box, label})});
    });
}

std::size_t count_frame_faults(const Workbench& workbench) {
    return std::ranges::count_if(workbench.feature<FramesFeature>().report.findings,
                                 [&](const FrameFinding& each) {
                                     return each.lint.severity == Severity::fault &&
                                            !workbench.document.scene().setup().ignores(each.lint.key);
                                 });
}

void show_frame_finding(Workbench& workbench, const FrameFinding& finding) {
    if (!finding.at) return;
    auto& frames = workbench.feature<FramesFeature>();
    frames.is_playing = false;
    frames.tab = FramesTab::findings;
    frames.chosen_finding = finding.lint.key;
    go_to_frame(workbench, finding.at);
    if (finding.track) choose_row(workbench, *finding.track);
    show_panel(workbench, timeline_panel);
    if (!boxes_meet(workbench.camera.visible(), {finding.lint.place, finding.lint.place}))
        workbench.view.wants_framing = true;
}

void mend_frame_finding(Workbench& workbench, const FrameFinding& finding) {
    show_frame_finding(workbench, finding);
    const bool is_made = edit_flipbook(workbench, "Fix a finding", [&](Flipbook& book) {
        for (const auto& each : finding.mend)
            book.frames[each.first].set_box(finding.track.value_or(0), each.second);
    });
    if (is_made) workbench.say(finding.mend_label + ": done. Ctrl+Z takes it back.");
}

}  // namespace graze
