#include "features/motion/motion_feature.hpp"

#include "features/motion/motion_commands.hpp"
#include "features/motion/paint_motion.hpp"

namespace graze {

void MotionFeature::add_actions(ActionTable& actions) const {
    const auto has_study = [](const Workbench& w) { return w.feature<MotionFeature>().study.has_value(); };
    Action panel = panel_action(motion_panel, "Motion", '4', "Sweeps, tunnelling and play mode");
    panel.keeps_playback = true;
    actions.add({"Motion",
                 {panel,
                  {"toggle-arrow",
                   "Add or remove the arrow",
                   {shift('A')},
                   "Sweep the selected shape along a straight path",
                   toggle_arrow,
                   has_selection}}});
    actions.add(during_playback({"Motion",
                                 {{"run",
                                   "Run the sweep",
                                   {shift('W')},
                                   "Move along the arrow, or pause",
                                   toggle_running,
                                   has_study,
                                   [](const Workbench& w) { return w.feature<MotionFeature>().is_running; }},
                                  repeating({"previous-frame",
                                             "Previous frame",
                                             {shift(',')},
                                             "Go back to where the game last looked",
                                             [](Workbench& w) { step_frame(w, false); },
                                             has_study}),
                                  repeating({"next-frame",
                                             "Next frame",
                                             {shift('.')},
                                             "Go on to where the game looks next",
                                             [](Workbench& w) { step_frame(w, true); },
                                             has_study}),
                                  {"to-impact",
                                   "Go to the impact",
                                   {plain('I')},
                                   "The moment when it is blocked, or else first touches",
                                   go_to_impact,
                                   has_study}}}));
    actions.add(during_playback(
        {"Motion",
         {{"play",
           "Play mode",
           {plain('W')},
           "Steer the selected shape with the arrow keys or, in a level that has one, the player. Leaving "
           "puts it back",
           toggle_playing,
           can_play,
           [](const Workbench& w) { return w.playback.has_value(); }},
          setting("gravity", "Gravity and jump", {}, "In play mode the shape falls, and Up or Space jumps",
                  &SceneSettings::gravity),
          setting("naive", "Naive push-out", {},
                  "Move, then push out along the shortest axis, as many games do. It snags on tile seams",
                  &SceneSettings::naive_push)}}));
    const auto autopilot = [](std::string_view id, std::string_view label, double way) {
        return Action{id,
                      label,
                      {},
                      "Start play mode, and run that way until a key is pressed",
                      [way](Workbench& w) { play_running(w, way); },
                      can_play};
    };
    actions.add({{}, {autopilot("run-left", "Run left", -1), autopilot("run-right", "Run right", 1)}});
}

bool shows_sweep(const Workbench& workbench) {
    return workbench.view.panel == motion_panel && workbench.feature<MotionFeature>().study;
}

void MotionFeature::document_replaced(Workbench& workbench) {
    study.reset();
    const Scene& scene = workbench.document.scene();
    if (scene.size() == 2 && !workbench.document.level() && scene.at(scene.ids().front()).move != Vec2{})
        show_panel(workbench, motion_panel);
}

WakeIn MotionFeature::tick(Workbench& workbench, double seconds) {
    return advance_motion(workbench, seconds) ? WakeIn(0) : WakeIn();
}

void MotionFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (play && workbench.playback) {
        view.show_moves = false;
        view.marks_only_selected = true;
        view.explanation = [&trail = play->trail](Painter& painter) { paint_trail(painter, trail); };
    }
    if (!study || !view.world.contains(study->mover)) return;
    view.mover = study->mover;
    view.under_shapes.emplace_back([this](Painter& painter) { paint_swept_area(painter, *study); });
    view.over_shapes.emplace_back([this](Painter& painter) { paint_impacts(painter, *study, time); });
    if (!shows_sweep(workbench)) return;
    view.inspection = nullptr;
    view.explanation = [this](Painter& painter) { paint_working(painter, study->working); };
}

void MotionFeature::offer_math(const Workbench& workbench, Markup markup, std::string& text) const {
    if (!shows_sweep(workbench)) return;
    const Scene& scene = workbench.document.scene();
    const MotionStudy::Outcome outcome = study->outcome(scene);
    text = heading_text(scene.heading(study->mover), study->other ? scene.heading(*study->other) : "",
                        outcome.title + (outcome.figure.empty() ? "" : ", ") + outcome.figure, outcome.text,
                        markup) +
           working_text(study->working, markup, workbench.view.unfolds_exact);
}

void MotionFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (!workbench.playback) return;
    hint.text = workbench.scene_settings().gravity
                    ? "Play mode · ← → run · ↑ or Space jumps · Esc puts everything back"
                    : "Play mode · Arrow keys steer · Esc puts everything back";
}

}  // namespace graze
