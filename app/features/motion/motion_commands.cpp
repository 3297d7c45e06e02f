#include "features/motion/motion_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/obstacles.hpp"
#include "features/motion/motion_feature.hpp"
#include "features/motion/reach/player_run.hpp"
#include "numeric/number_text.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

constexpr double seconds_per_run = 2.5;
constexpr std::size_t most_bumps_kept = 120;

void update_study(Workbench& workbench) {
    auto& motion = workbench.feature<MotionFeature>();
    const Document& document = workbench.document;
    const std::optional<ShapeId> mover = selected_mover(document);
    if (!mover || motion.play) return motion.study.reset();
    const std::tuple inputs{document.revision(), *mover, workbench.scene_settings().speed,
                            workbench.scene_settings().frame_rate, workbench.downwards()};
    if (motion.study && motion.studied == inputs) return;
    motion.studied = inputs;
    motion.study.emplace(*mover, document.scene().at(*mover).move, document.world(),
                         obstacles_of(workbench.document, *mover), workbench.scene_settings().speed,
                         workbench.scene_settings().frame_rate, workbench.downwards());
}

void note_frame(Play& play, Playback& playback, const std::vector<Bump>& bumps, double least_spacing) {
    Trail& trail = play.trail;
    trail.go_to(middle_of(play.walker.shape()));
    for (const Bump& bump : bumps) {
        const auto is_like = [&](const Bump& old) {
            return dot(old.normal, bump.normal) > 0.98 && length(old.point - bump.point) < least_spacing;
        };
        if (std::ranges::any_of(trail.bumps, is_like)) continue;
        trail.bumps.push_back(bump);
        playback.snags += bump.is_snag ? 1 : 0;
        if (trail.bumps.size() > most_bumps_kept) trail.bumps.pop_front();
    }
}

void play_on(Workbench& workbench, Play& play, Playback& playback, double seconds) {
    const bool right = workbench.input.is_held(Key::right);
    const bool left = workbench.input.is_held(Key::left);
    const bool down = workbench.input.is_held(Key::down);
    const bool up = workbench.input.is_held(Key::up);
    const bool gravity = workbench.scene_settings().gravity;
    if (right || left) play.autopilot = 0;
    const Vec2 steering{int{right} - int{left} + play.autopilot,
                        (up || (gravity && workbench.input.is_held(Key::space))) ? -1.0 : 1.0 * int{down}};
    const Shape before = play.walker.shape();
    for (play.seconds_owed += seconds; play.seconds_owed >= Walker::frame_seconds;
         play.seconds_owed -= Walker::frame_seconds) {
        note_frame(play, playback,
                   play.walker.step(
                       {steering, gravity, workbench.scene_settings().naive_push, workbench.downwards()},
                       workbench.document.world(), obstacles_of(workbench.document, play.id)),
                   workbench.camera.scene_length(14));
    }
    if (play.walker.shape() == before) return;
    const Bounds level = workbench.document.world().tree().box();
    const bool fell_out = gravity &&
                          (bounds(before).max.y >= level.max.y || bounds(before).min.y <= level.min.y) &&
                          play.trail.path.size() > 1 &&
                          (middle_of(before).y - play.trail.path.front().y) * workbench.downwards() >
                              workbench.camera.size.y * 2 / workbench.camera.scale;
    const auto steer = [&](Document::State& state) {
        // Cut loose from its level, so that the other placements of a tile stay where they are.
        Item item = state.scene.at(play.id);
        item.shape = play.walker.shape();
        item.origin = {};
        state.scene.replace(play.id, std::move(item));
    };
    if (fell_out || !workbench.document.preview(steer, Document::Unheld::allowed)) {
        end_playback(workbench);
        return workbench.warn("It fell out of the scene, so play mode has ended.");
    }
    keep_in_view(workbench.camera, middle_of(play.walker.shape()), level);
}

}  // namespace

void keep_in_view(Camera& camera, Vec2 place, const Bounds& level) {
    const auto is_in_view = [&camera](Vec2 point) {
        const Vec2 at = camera.to_screen(point);
        return at.x >= 0 && at.y >= 0 && at.x <= camera.size.x && at.y <= camera.size.y;
    };
    if (is_in_view(place) && is_in_view(level.min) && is_in_view(level.max)) return;
    const Vec2 pixel = camera.to_screen(place);
    const Vec2 size = camera.size;
    camera.pan(Vec2{std::clamp(pixel.x, size.x * 0.2, size.x * 0.8),
                    std::clamp(pixel.y, size.y * 0.2, size.y * 0.8)} -
               pixel);
}

void toggle_arrow(Workbench& workbench) {
    const ShapeId id = workbench.document.selection().ids().front();
    Item item = workbench.document.scene().at(id);
    Vec2 move{workbench.camera.scene_length(200), 0};
    if (const Inspection* pair = workbench.inspection()) {
        const Vec2 to_other =
            middle_of(workbench.document.scene().at(pair->a == id ? pair->b : pair->a).shape) -
            middle_of(item.shape);
        if (to_other != Vec2{}) move = to_other * 2;
    }
    item.move =
        item.move == Vec2{} ? Snapper(workbench, {}).rounded(DoubleDoubleVec(move)).rounded() : Vec2{};
    workbench.edit(item.move == Vec2{} ? "Remove the arrow" : "Add an arrow",
                   [&](Document::State& state) { state.scene.replace(id, item); });
    show_panel(workbench, motion_panel);
}

void set_move(Workbench& workbench, ShapeId id, Axis axis, std::string_view typed) {
    const std::optional<double> value = parse_number(typed);
    if (!value) return workbench.warn(fmt::format("{} is not a number.", in_quotes(typed)));
    if (workbench.document.scene().find(id) == nullptr) return;
    workbench.edit("Set the move", [&](Document::State& state) {
        Item item = state.scene.at(id);
        along(item.move, axis) = *value;
        state.scene.replace(id, std::move(item));
    });
}

void step_frame(Workbench& workbench, bool forwards) {
    auto& motion = workbench.feature<MotionFeature>();
    if (!motion.study) return;
    const double frames = motion.time / motion.study->frame_time;
    motion.time = std::clamp(
        (forwards ? std::floor(frames + 1e-9) + 1 : std::ceil(frames - 1e-9) - 1) * motion.study->frame_time,
        0.0, 1.0);
    motion.is_running = false;
}

void go_to_impact(Workbench& workbench) {
    auto& motion = workbench.feature<MotionFeature>();
    if (!motion.study || motion.study->met.empty()) return;
    const Encounter& first = motion.study->blocker.value_or(motion.study->met.front());
    motion.time = first.block.value_or(first.contact).time;
    motion.is_running = false;
}

void toggle_running(Workbench& workbench) {
    auto& motion = workbench.feature<MotionFeature>();
    motion.is_running = !motion.is_running;
    if (motion.time == 1) motion.time = 0;
    show_panel(workbench, motion_panel);
}

bool can_play(const Workbench& workbench) {
    const Document& document = workbench.document;
    if (workbench.playback || plays_as_player(workbench)) return true;
    if (document.selection().empty()) return false;
    const ShapeId id = document.selection().ids().front();
    return document.world().contains(id) && document.world().is_answered(id);
}

void toggle_playing(Workbench& workbench) {
    if (workbench.playback) return end_playback(workbench);
    if (plays_as_player(workbench)) return start_player_run(workbench);
    const ShapeId id = workbench.document.selection().ids().front();
    const Shape& shape = workbench.document.scene().at(id).shape;
    const Vec2 extent = bounds(shape).max - bounds(shape).min;
    const double size = std::max(extent.x, extent.y);
    workbench.feature<MotionFeature>().play =
        Play{id, Walker(shape, size > 0 ? std::min(size, workbench.camera.scene_length(60))
                                        : workbench.camera.scene_length(30))};
    workbench.view.tool = select_tool;
    workbench.playback = Playback{.first_centre = workbench.camera.centre.rounded()};
    show_panel(workbench, motion_panel);
}

void play_running(Workbench& workbench, double way) {
    toggle_playing(workbench);
    if (std::optional<Play>& play = workbench.feature<MotionFeature>().play) play->autopilot = way;
}

bool advance_motion(Workbench& workbench, double seconds) {
    auto& motion = workbench.feature<MotionFeature>();
    seconds = std::min(seconds, longest_tick);
    if (motion.play && workbench.playback) play_on(workbench, *motion.play, *workbench.playback, seconds);
    if (!workbench.playback) motion.play.reset();
    update_study(workbench);
    if (!motion.study) motion.time = 0;
    if (motion.is_running) motion.time = std::min(motion.time + seconds / seconds_per_run, 1.0);
    motion.is_running = motion.is_running && motion.study && motion.time < 1;
    return motion.is_running || motion.play;
}

}  // namespace graze
