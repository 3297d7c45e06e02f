#include "features/motion/reach/reach_feature.hpp"

#include "features/motion/paint_motion.hpp"
#include "features/motion/reach/paint_reach.hpp"
#include "features/motion/reach/player_run.hpp"
#include "features/motion/reach/reach_commands.hpp"

namespace graze {

void ReachFeature::add_actions(ActionTable& actions) const {
    const auto has_proof = [](const Workbench& w) {
        return w.feature<ReachFeature>().proof.has_value() && is_reach_current(w);
    };
    const auto can_set_up = [](const Workbench& w) {
        return !w.staging && !w.document.scene().setup().player;
    };
    actions.add(
        {"Level",
         {column_action(reach_panel, "Reach", 'E', "Where the player can get to, with your game's physics"),
          {"set-up-player",
           "Set up the player",
           {},
           "Start from numbers that suit the level's size. Then make them your game's",
           set_up_player,
           can_set_up},
          {"place-start",
           "Place the start",
           {},
           "Then click where the player's feet start, in place of the spawn",
           [](Workbench& w) {
               show_column_tab(w, reach_panel);
               w.feature<ReachFeature>().is_placing_start ^= true;
           },
           plays_as_player,
           [](const Workbench& w) { return w.feature<ReachFeature>().is_placing_start; }},
          {"replay-route",
           "Replay the route",
           {plain('J')},
           "Play the inputs of the route that is on show. An arrow key takes over",
           replay_proof,
           has_proof}}});
}

void ReachFeature::document_replaced(Workbench& workbench) {
    job.reset();
    search = std::make_shared<ReachSearch>();
    answer.reset();
    problem.clear();
    choice.reset();
    proof.reset();
    run.reset();
    workbench.player_area.reset();
    if (!workbench.document.scene().setup().player || workbench.staging) return;
    show_workspace(workbench, Workspace::level);
    show_column_tab(workbench, reach_panel);
}

WakeIn ReachFeature::tick(Workbench& workbench, double seconds) {
    is_placing_start = is_placing_start && plays_as_player(workbench) &&
                       workbench.view.shows_column_tab(reach_panel) && !workbench.input.is_held(Key::escape);
    const WakeIn for_search = advance_reach(workbench, seconds);
    return advance_player_run(workbench, seconds) ? WakeIn(0) : for_search;
}

std::unique_ptr<Gesture> ReachFeature::gesture_at(Workbench& workbench, const Pointer& pointer) {
    return is_placing_start ? start_placing_gesture(workbench, pointer) : nullptr;
}

void ReachFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    const bool is_shown = answer && workbench.view.shows_column_tab(reach_panel) && view.isolated.empty();
    const bool is_running = run && workbench.playback;
    if (is_shown) {
        view.under_shapes.emplace_back(
            [this](Painter& painter) { paint_reach_area(painter, answer->report); });
        if (proof)
            view.over_shapes.emplace_back(
                [this](Painter& painter) { paint_proof(painter, answer->report, *proof); });
    }
    if (is_running) {
        view.show_moves = false;
        view.explanation = [this](Painter& painter) {
            paint_trail(painter, run->trail);
            paint_player_run(painter, *run);
        };
    }
    if (!is_shown || workbench.playback) return;
    view.pins.emplace_back([this](Painter& painter) { paint_reach_marks(painter, *answer); });
    const std::optional<PlayerState> standing = hovered_standing_place(workbench);
    if (!standing) return;
    // The name of the tile underfoot would hide the player.
    if (const Item* item = view.hovered ? view.scene.find(*view.hovered) : nullptr;
        item != nullptr && item->origin.is_tile())
        view.hovered.reset();
    view.over_shapes.emplace_back(
        [this, from = *standing](Painter& painter) { paint_jump_arcs(painter, answer->report, from); });
}

void ReachFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (run && workbench.playback) {
        hint.text = !run->script.empty() || run->is_paused
                        ? "Replay · An arrow key takes over · J plays it again · Esc leaves"
                    : run->course.motion.physics().top_down
                        ? "Play mode · Arrow keys steer · Esc leaves"
                        : "Play mode · ← → run · Space jumps · ↑ ↓ climb · Esc leaves";
    } else if (is_placing_start) {
        hint = {"Click where the player's feet start, or drag to watch the shading follow · Esc leaves it",
                Cursor::cross};
    } else if (answer && workbench.view.shows_column_tab(reach_panel) && workbench.view.tool == select_tool &&
               workbench.document.selection().empty()) {
        hint.text =
            "Shaded: where the player can be · Point at a ledge for its jumps · Click a target for its route "
            "· Drag a platform";
    }
}

}  // namespace graze
