#include "features/frames/frames_feature.hpp"

#include <algorithm>
#include <utility>

#include "features/frames/paint_frames.hpp"
#include "features/frames/spar_commands.hpp"
#include "features/frames/timeline_commands.hpp"
#include "frames/frame_data.hpp"
#include "levels/aseprite/sprite_frames.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

bool has_terrain(const Document& document) {
    bool has_tiles = !document.level()->cell_layers.empty();
    document.scene().for_each(
        [&](ShapeId, const Item& item) { has_tiles = has_tiles || item.origin.is_tile(); });
    return has_tiles;
}

}  // namespace

void FramesFeature::document_replaced(Workbench& workbench) {
    is_playing = false;
    tab = FramesTab::boxes;
    row.reset();
    cut.reset();
    report = {};
    sparring = {};
    checked_ = {};
    sparred_.reset();
    if (!is_animated(workbench) || workbench.staging) return;
    workbench.document.select({});
    show_workspace(workbench, Workspace::level);
    // A level that only has a door or a lift in it opens as a level.
    const Flipbook& book = *workbench.document.scene().flipbook();
    if (!book.has_rest_pose || !has_terrain(workbench.document)) show_panel(workbench, timeline_panel);
    workbench.scene_settings().grid_size = 1;
    follow_edits(workbench);
    if (count_frame_faults(workbench) > 0) tab = FramesTab::findings;
}

void FramesFeature::edited(Workbench& workbench, const Scene& before) {
    const Level* level = workbench.document.level().get();
    if (before.flipbook() != workbench.document.scene().flipbook() && sprite_of(level) != nullptr &&
        !level->files.front().is_binary)
        workbench.notice.caution =
            "This file is an export, so Aseprite's next export will overwrite the edit.";
}

WakeIn FramesFeature::play(Workbench& workbench, double seconds) {
    const Scene& scene = workbench.document.scene();
    if (!shows_a_frame(workbench) || workbench.playback) is_playing = false;
    // The time before it began, or while it was held up, does not count.
    const bool runs = is_playing && !workbench.input.press && !workbench.dialogs.is_open();
    into_frame_ = std::exchange(was_playing_, runs) && runs ? into_frame_ + std::min(seconds, 0.5) * pace : 0;
    if (!runs) return {};
    Playhead at = scene.playhead().value_or(Playhead());
    const std::vector<std::uint32_t>& frames = shown_animation(scene)->frames;
    const auto length = [&] { return std::max(scene.flipbook()->frames[frames[at.step]].seconds, 1e-3); };
    while (into_frame_ >= length()) {
        into_frame_ -= length();
        at.anchor = at.step = static_cast<std::uint32_t>((at.step + 1) % frames.size());
    }
    const double left = (length() - into_frame_) / pace;
    if (at != scene.playhead()) go_to_frame(workbench, at);
    return left;
}

void FramesFeature::follow_selection(const Workbench& workbench) {
    const Flipbook& book = *workbench.document.scene().flipbook();
    const Selection& selection = workbench.document.selection();
    if (!selection.empty()) {
        row = track_of(book, selection.ids().front());
    } else if (row && (*row >= book.tracks.size() ||
                       workbench.document.scene().find(book.tracks[*row].id) != nullptr)) {
        row.reset();
    }
}

void FramesFeature::follow_edits(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    if (checked_.flipbook() != scene.flipbook() || &checked_.setup() != &scene.setup()) {
        if (checked_.flipbook() == nullptr || checked_.setup() != scene.setup() ||
            checked_.flipbook()->cut != scene.flipbook()->cut)
            art_bounds_.clear();
        checked_ = scene;
        report = check_frames(art_of(workbench), art_bounds_);
        sparred_.reset();
    }
    if (!is_sparring(workbench)) return;
    const auto inputs = [&] {
        return std::tuple(scene.playhead().value_or(Playhead()).animation, sparring.other.get(),
                          sparring.pose, sparring.place);
    };
    if (sparred_ == inputs()) return;
    work_out_spar(workbench, /*may_place=*/!sparred_ ? sparring.result.steps.empty() : true);
    sparred_ = inputs();
}

WakeIn FramesFeature::tick(Workbench& workbench, double seconds) {
    if (cut && art_of(workbench).sheet == nullptr) cut.reset();
    if (!is_animated(workbench)) {
        row.reset();
        if (workbench.view.panel != timeline_panel) return {};
        workbench.view.panel = View().panel;
        workbench.view.folded.emplace(Workspace::level, Pane::bottom);
        return 0;
    }
    follow_selection(workbench);
    const WakeIn wake_in = play(workbench, seconds);
    follow_edits(workbench);
    return wake_in;
}

std::unique_ptr<Gesture> FramesFeature::gesture_at(Workbench& workbench, const Pointer& pointer) {
    std::unique_ptr<Gesture> drag =
        is_on_target(workbench, pointer) ? drag_target(workbench, pointer) : nullptr;
    if (!drag) is_playing = false;
    return drag;
}

void FramesFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (cut && !shows_a_frame(workbench))
        view.over_shapes.emplace_back(
            [&workbench](Painter& painter) { paint_cut_lines(painter, workbench); });
    if (!shows_a_frame(workbench) || workbench.view.workspace != Workspace::level || !view.isolated.empty())
        return;
    view.judged = nullptr;
    view.show_contacts = false;
    view.show_grid = view.art == nullptr;
    view.keeps_names_out = [](ShapeId) { return true; };
    const bool spars = is_sparring(workbench) && sparred_;
    if (shows_onion_skin || spars) {
        const std::tuple wanted{view.camera, workbench.document.revision(), shows_onion_skin, spars,
                                sparred_};
        if (std::exchange(ghosts_drawn_for_, wanted) != wanted) draw_ghosts(ghosts_, workbench, spars);
        view.art = &ghosts_;
    }
    view.under_shapes.emplace_back([&workbench, spars](Painter& painter) {
        if (spars) paint_spar(painter, workbench);
        paint_frame_boxes(painter, workbench);
    });
}

void FramesFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    if (!shows_a_frame(workbench) || workbench.view.workspace != Workspace::level) return;
    clearance.legend = 0;
    clearance.whole_zoom = 1;
}

void FramesFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (!shows_a_frame(workbench) || workbench.view.workspace != Workspace::level || workbench.playback ||
        workbench.view.tool != select_tool)
        return;
    if (workbench.input.pointer && is_on_target(workbench, *workbench.input.pointer)) {
        hint = {"Drag the target nearer or further · Shift-drag also lifts it", Cursor::resize_x};
    } else if (workbench.document.selection().empty()) {
        hint.text =
            "Ctrl+Left and Ctrl+Right step · Shift+Enter plays · Click a box to edit it · Drag along a row "
            "of the timeline for a range";
    }
}

}  // namespace graze
