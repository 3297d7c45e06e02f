#include "features/motion/reach/player_run.hpp"

#include <fmt/format.h>

#include "features/motion/motion_commands.hpp"
#include "features/motion/reach/reach_commands.hpp"
#include "workbench/player_input.hpp"

namespace graze {
namespace {

void begin_run(Workbench& workbench, const Course& course) {
    workbench.feature<ReachFeature>().run = PlayerRun{course, course.start};
    workbench.view.tool = select_tool;
    workbench.playback = Playback{.first_centre = workbench.camera.centre.rounded()};
}

void play_frame(Workbench& workbench, PlayerRun& run) {
    PlayerInput input = held_input(workbench, run.state);
    if (input != PlayerInput()) {
        run.script.clear();
        run.is_paused = false;
    }
    if (run.is_paused) return;
    const bool is_scripted = !run.script.empty();
    if (is_scripted) {
        input = run.script.back();
        run.script.pop_back();
        run.is_paused = run.script.empty();
    }
    const Course& course = run.course;
    std::vector<ShapeId> touched;
    run.state = step(course.motion, *course.terrain, run.state, input, &touched);
    if (!run.state.is_hurt) run.touched.insert(touched.begin(), touched.end());
    run.trail.go_to(run.state.at);

    const Bounds inside = course.terrain->grown(course.extent);
    const Vec2 at = run.state.at;
    const double leeway = course.terrain->body_size().x;
    const bool is_out = at.x < inside.min.x - leeway || at.x > inside.max.x + leeway ||
                        at.y >= inside.max.y || (course.motion.physics().top_down && at.y <= inside.min.y);
    if (is_scripted || (!is_out && !run.state.is_hurt)) return;
    workbench.say(is_out ? "The player left the level, and is back at the start."
                         : "The player touched a hazard, and is back at the start.");
    run.state = course.start;
    run.trail = {};
}

}  // namespace

bool plays_as_player(const Workbench& workbench) {
    return workbench.view.workspace == Workspace::level && workbench.document.scene().setup().player;
}

void start_player_run(Workbench& workbench) {
    try {
        begin_run(workbench,
                  CourseReader().read(workbench.document.scene(), course_level_of(workbench.document)));
    } catch (const Failure& failure) {
        show_column_tab(workbench, reach_panel);
        workbench.warn(fmt::format("The player cannot start: {}.", failure.diagnostic.cause));
    }
}

void replay_proof(Workbench& workbench) {
    auto& reach = workbench.feature<ReachFeature>();
    if (!reach.answer || !reach.proof) return;
    std::vector<PlayerInput> script;
    for (auto held = reach.proof->inputs.rbegin(); held != reach.proof->inputs.rend(); ++held)
        script.insert(script.end(), held->frames, held->input);
    begin_run(workbench, reach.answer->report.course);
    if (reach.run) reach.run->script = std::move(script);
}

bool advance_player_run(Workbench& workbench, double seconds) {
    std::optional<PlayerRun>& run = workbench.feature<ReachFeature>().run;
    if (!workbench.playback) run.reset();
    if (!run) return false;
    const Vec2 before = run->state.at;
    const double frame = run->course.motion.frame_seconds();
    for (run->seconds_owed += std::min(seconds, longest_tick); run->seconds_owed >= frame;
         run->seconds_owed -= frame)
        play_frame(workbench, *run);
    if (run->state.at != before || run->trail.path.size() < 8)
        keep_in_view(workbench.camera, run->state.at, run->course.extent);
    return true;
}

}  // namespace graze
