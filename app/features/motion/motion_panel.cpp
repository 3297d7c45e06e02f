#include <fmt/format.h>

#include "base/text.hpp"
#include "features/motion/motion_commands.hpp"
#include "features/motion/motion_feature.hpp"
#include "features/motion/reach/player_run.hpp"
#include "numeric/number_text.hpp"
#include "widgets/panels.hpp"
#include "widgets/parts.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

void draw_play_row(Kit& kit, const Workbench& workbench) {
    kit.action_button(workbench, "play", kit.px(110), workbench.playback ? "Leave play" : "Play mode");
    if (plays_as_player(workbench)) return;
    for (const char* id : {"gravity", "naive"}) {
        kit.same_line_if_room(150);
        kit.action_toggle(workbench, id);
    }
}

void draw_time_row(Kit& kit, const Workbench& workbench) {
    kit.action_button(workbench, "run", kit.px(62),
                      workbench.feature<MotionFeature>().is_running ? "Pause" : "Run");
    for (const auto& [id, label] :
         {std::pair{"previous-frame", "←"}, std::pair{"next-frame", "→"}, std::pair{"to-impact", "Impact"}}) {
        ImGui::SameLine(0, static_cast<float>(kit.px(4)));
        kit.action_button(workbench, id, 0, label);
    }
    ImGui::SameLine();
    if (const std::optional<double> time =
            kit.slider("time", workbench.feature<MotionFeature>().time, room().x - kit.px(100))) {
        kit.send([time](Workbench& w) { w.feature<MotionFeature>().time = *time; });
    }
    kit.tooltip("The time along the arrow");
    ImGui::SameLine();
    kit.write_in(Kit::reserve({room().x, kit.px(28)}),
                 "t = " + short_text(workbench.feature<MotionFeature>().time, 3), Face::mono_small,
                 kit.palette.text);
}

void draw_pace_row(Kit& kit, const Workbench& workbench, const MotionStudy& study) {
    const double width = std::min(kit.px(132), std::floor(room().x / 4 - kit.px(8)));
    for (const Axis axis : {Axis::x, Axis::y}) {
        kit.field(axis == Axis::x ? "##dx" : "##dy", full_text(along(study.move, axis)),
                  {width, Face::mono_small, axis == Axis::x ? "dx" : "dy"},
                  [id = study.mover, axis](Workbench& w, const std::string& typed) {
                      set_move(w, id, axis, typed);
                  });
        kit.tooltip("The whole move, from t = 0 to t = 1");
        ImGui::SameLine();
    }
    kit.field(
        "##speed", full_text(workbench.scene_settings().speed), {width, Face::mono_small, "speed"},
        [](Workbench& w, const std::string& typed) { set_positive(w, w.scene_settings().speed, typed); });
    kit.tooltip("How fast the game moves it, in scene units a second");
    ImGui::SameLine();
    kit.field("##rate", full_text(workbench.scene_settings().frame_rate), {width, Face::mono_small, "fps"},
              [](Workbench& w, const std::string& typed) {
                  set_positive(w, w.scene_settings().frame_rate, typed);
              });
    kit.tooltip("How many times a second the game tests for overlap");
}

void draw_motion_panel(Kit& kit, const Workbench& workbench, const Bounds& /*beside_tabs*/) {
    ImGui::BeginChild("motion");
    if (const std::optional<MotionStudy>& study = workbench.feature<MotionFeature>().study) {
        draw_time_row(kit, workbench);
        draw_pace_row(kit, workbench, *study);
        kit.paragraph((study->tunnels() ? "✗ It tunnels. " : "") + study->frames_text(), Face::small,
                      study->tunnels() ? kit.palette.overlapping : kit.palette.text);
    } else if (plays_as_player(workbench)) {
        kit.paragraph("Play mode steers the player, with the physics that are set under Reach.", Face::small,
                      kit.palette.muted);
    } else if (const std::optional<Playback>& play = workbench.playback) {
        kit.paragraph(
            workbench.scene_settings().naive_push
                ? fmt::format("Moving, then pushing out along the shortest axis: {} so far.{}",
                              counted(play->snags, "snag"),
                              play->snags == 0 ? " Run along a floor of tiles to find one." : "")
                : "Sweeping and sliding: each arrow is the normal of a contact that stopped the shape.",
            Face::small, kit.palette.text);
    } else {
        kit.paragraph(
            workbench.document.selection().empty()
                ? "Select a shape. Then give it an arrow to sweep it along, or steer it in play mode."
                : "Give the shape an arrow to see its first contact, and whether a game would tunnel. Or "
                  "steer it in play mode.",
            Face::small, kit.palette.muted);
        kit.action_button(workbench, "toggle-arrow", kit.px(110), "Add an arrow");
    }
    draw_play_row(kit, workbench);
    ImGui::EndChild();
}

void draw_sweep(Kit& kit, const Workbench& workbench, const MotionStudy& study) {
    const MotionStudy::Outcome outcome = study.outcome(workbench.document.scene());
    draw_card(kit,
              study.met.empty() ? Verdict::separate
              : study.blocker   ? Verdict::overlapping
                                : Verdict::touching,
              outcome.title, outcome.figure, outcome.text);
    ImGui::BeginChild("sweep steps");
    draw_working(kit, workbench, study.working);
    if (!study.working.steps.empty() && !workbench.view.is_presenting)
        kit.action_button(workbench, "copy-derivation", 0);
    ImGui::EndChild();
}

}  // namespace

void MotionFeature::add_panels(Panels& panels) const {
    panels.bottom_tabs.push_back({motion_panel, draw_motion_panel});
    const auto draw_play = [](Kit& kit, const Workbench& w) {
        kit.action_button(w, "play", kit.px(100), w.playback ? "Leave play" : "Play mode");
    };
    panels.toolbar.push_back({10, 100, {draw_play, {}, only_level}});
    const auto draw_inspector = [this, field_width = 0.0](Kit& kit, const Workbench& w) mutable {
        kit.heading("SWEEP");
        draw_shape_fields(kit, w, study->mover, Owner::a, field_width);
        draw_sweep(kit, w, *study);
    };
    panels.inspector.push_back(
        {draw_inspector, [](const Workbench& w) { return shows_sweep(w) && !w.hides_verdict(); }});
}

}  // namespace graze
