#include "editor/motion_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/handles.hpp"
#include "editor/snapping.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

constexpr double seconds_per_run = 2.5;
/// After a stall, the game goes on from where it was and does not race to catch up.
constexpr double longest_tick = 0.1;
constexpr std::size_t longest_trail = 400;
constexpr std::size_t most_bumps_kept = 120;

IsObstacle obstacles_of(const Editor& editor, ShapeId mover) {
    return [&document = editor.document, mover](ShapeId id) {
        const Scene& scene = document.scene();
        const Item& item = scene.at(id);
        // Outside a level, only a choice makes a trigger: a shape called "player" is still in the way.
        const bool is_in_way =
            document.level() ? is_solid(item, scene.setup())
                             : scene.setup().layer(item.layer).solid.value_or(item.solid.value_or(true));
        return id != mover && is_in_way && document.selection().lets_show(id) &&
               scene.setup().collide(item.layer, scene.at(mover).layer);
    };
}

void update_study(Editor& editor) {
    MotionBench& motion = editor.motion;
    const Document& document = editor.document;
    const std::vector<ShapeId>& ids = document.selection().ids();
    const auto mover = std::ranges::find_if(ids, [&](ShapeId id) {
        return document.scene().at(id).move != Vec2{} && document.world().contains(id) &&
               document.world().is_answered(id);
    });
    if (mover == ids.end() || motion.play) return motion.study.reset();
    const std::tuple inputs{document.revision(), *mover, editor.settings.speed, editor.settings.frame_rate};
    if (motion.study && motion.studied == inputs) return;
    motion.studied = inputs;
    motion.study.emplace(*mover, document.scene().at(*mover).move, document.world(),
                         obstacles_of(editor, *mover), editor.settings.speed, editor.settings.frame_rate);
}

void note_frame(Play& play, const std::vector<Bump>& bumps, double least_spacing) {
    Trail& trail = play.trail;
    const Vec2 middle = middle_of(play.walker.shape());
    if (trail.path.empty() || trail.path.back() != middle) trail.path.push_back(middle);
    if (trail.path.size() > longest_trail) trail.path.pop_front();
    for (const Bump& bump : bumps) {
        const auto is_like = [&](const Bump& old) {
            return dot(old.normal, bump.normal) > 0.98 && length(old.point - bump.point) < least_spacing;
        };
        if (std::ranges::any_of(trail.bumps, is_like)) continue;
        trail.bumps.push_back(bump);
        play.snags += bump.is_snag ? 1 : 0;
        if (trail.bumps.size() > most_bumps_kept) trail.bumps.pop_front();
    }
}

/// Keeps `place` out of the outer fifth of the canvas.
void follow(Camera& camera, Vec2 place) {
    const Vec2 pixel = camera.to_screen(place);
    const Vec2 size = camera.size;
    camera.pan(Vec2{std::clamp(pixel.x, size.x * 0.2, size.x * 0.8),
                    std::clamp(pixel.y, size.y * 0.2, size.y * 0.8)} -
               pixel);
}

void play_on(Editor& editor, Play& play, double seconds) {
    const auto [right, left, down, up] = editor.motion.arrows_held;
    const bool gravity = editor.settings.gravity;
    if (right || left) play.autopilot = 0;
    const Vec2 steering{int{right} - int{left} + play.autopilot,
                        (up || (gravity && editor.space_held)) ? -1.0 : 1.0 * int{down}};
    const Shape before = play.walker.shape();
    for (play.seconds_owed += seconds; play.seconds_owed >= Walker::frame_seconds;
         play.seconds_owed -= Walker::frame_seconds) {
        note_frame(play,
                   play.walker.step({steering, gravity, editor.settings.naive_push, editor.downwards()},
                                    editor.document.world(), obstacles_of(editor, play.id)),
                   editor.camera.scene_length(14));
    }
    if (play.walker.shape() == before) return;
    const Bounds level = editor.document.world().tree().box();
    const bool fell_out = gravity &&
                          (bounds(before).max.y >= level.max.y || bounds(before).min.y <= level.min.y) &&
                          play.trail.path.size() > 1 &&
                          (middle_of(before).y - play.trail.path.front().y) * editor.downwards() >
                              editor.camera.size.y * 2 / editor.camera.scale;
    const auto steer = [&](Document::State& state) {
        // Cut loose from its level, so that the other placements of a tile stay where they are.
        Item item = state.scene.at(play.id);
        item.shape = play.walker.shape();
        item.origin = {};
        state.scene.replace(play.id, std::move(item));
    };
    if (fell_out || !editor.document.preview(steer)) {
        const ShapeId id = play.id;
        stop_playing(editor);
        follow(editor.camera, middle_of(editor.document.scene().at(id).shape));
        return editor.warn("It fell out of the scene, so play mode has ended.");
    }
    follow(editor.camera, middle_of(play.walker.shape()));
}

}  // namespace

void toggle_arrow(Editor& editor) {
    const ShapeId id = editor.document.selection().ids().front();
    Item item = editor.document.scene().at(id);
    Vec2 move{editor.camera.scene_length(200), 0};
    if (const Inspection* pair = editor.inspection()) {
        const Vec2 to_other = middle_of(editor.document.scene().at(pair->a == id ? pair->b : pair->a).shape) -
                              middle_of(item.shape);
        if (to_other != Vec2{}) move = to_other * 2;
    }
    item.move = item.move == Vec2{} ? Snapper(editor, {}).rounded(WideVec(move)).rounded() : Vec2{};
    editor.edit(item.move == Vec2{} ? "Remove the arrow" : "Add an arrow",
                [&](Document::State& state) { state.scene.replace(id, item); });
    editor.panel = Panel::motion;
}

void set_move(Editor& editor, ShapeId id, Axis axis, std::string_view typed) {
    const std::optional<double> value = parse_number(typed);
    if (!value) return editor.warn(fmt::format("{} is not a number.", in_quotes(typed)));
    if (editor.document.scene().find(id) == nullptr) return;
    editor.edit("Set the move", [&](Document::State& state) {
        Item item = state.scene.at(id);
        along(item.move, axis) = *value;
        state.scene.replace(id, std::move(item));
    });
}

void set_pace(Editor& editor, double Settings::*setting, std::string_view typed) {
    const double value = parse_number(typed).value_or(0);
    if (value < least_pace || value > greatest_pace) return editor.warn("Type a number from 1e-9 to 1e18.");
    editor.settings.*setting = value;
}

void step_frame(Editor& editor, bool forwards) {
    MotionBench& motion = editor.motion;
    if (!motion.study) return;
    const double frames = motion.time / motion.study->frame_time;
    motion.time = std::clamp(
        (forwards ? std::floor(frames + 1e-9) + 1 : std::ceil(frames - 1e-9) - 1) * motion.study->frame_time,
        0.0, 1.0);
    motion.is_running = false;
}

void go_to_impact(Editor& editor) {
    MotionBench& motion = editor.motion;
    if (!motion.study || motion.study->met.empty()) return;
    const Encounter& first = motion.study->blocker.value_or(motion.study->met.front());
    motion.time = first.block.value_or(first.contact).time;
    motion.is_running = false;
}

void toggle_running(Editor& editor) {
    MotionBench& motion = editor.motion;
    motion.is_running = !motion.is_running;
    if (motion.time == 1) motion.time = 0;
    editor.panel = Panel::motion;
}

bool can_play(const Editor& editor) {
    const Document& document = editor.document;
    if (editor.motion.play) return true;
    if (document.selection().empty()) return false;
    const ShapeId id = document.selection().ids().front();
    return document.world().contains(id) && document.world().is_answered(id);
}

void toggle_playing(Editor& editor) {
    if (editor.motion.play) return stop_playing(editor);
    const ShapeId id = editor.document.selection().ids().front();
    const Shape& shape = editor.document.scene().at(id).shape;
    const Vec2 extent = bounds(shape).max - bounds(shape).min;
    const double size = std::max(extent.x, extent.y);
    editor.motion.play = Play{id, Walker(shape, size > 0 ? std::min(size, editor.camera.scene_length(60))
                                                         : editor.camera.scene_length(30))};
    editor.tool = Tool::select;
    editor.sketch.clear();
    editor.panel = Panel::motion;
}

void stop_playing(Editor& editor) {
    if (!editor.motion.play) return;
    editor.motion.play.reset();
    editor.document.cancel();
}

void hold_key(Editor& editor, Key key, bool down) {
    if (key >= Key::right && key <= Key::up)
        editor.motion.arrows_held.at(static_cast<int>(key) - static_cast<int>(Key::right)) = down;
}

bool advance_motion(Editor& editor, double seconds) {
    MotionBench& motion = editor.motion;
    seconds = std::min(seconds, longest_tick);
    if (motion.play) play_on(editor, *motion.play, seconds);
    update_study(editor);
    if (!motion.study) motion.time = 0;
    if (motion.is_running) motion.time = std::min(motion.time + seconds / seconds_per_run, 1.0);
    motion.is_running = motion.is_running && motion.study && motion.time < 1;
    return motion.is_running || motion.play;
}

}  // namespace graze
