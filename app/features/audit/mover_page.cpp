// The Code panel's page for playing with the user's mover.

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/audit/audit_panels.hpp"
#include "features/audit/code_commands.hpp"
#include "features/audit/mover_commands.hpp"

namespace graze {
namespace {

void draw_replay_button(Kit& kit, bool primary) {
    if (kit.button("Replay the same keys", 0, primary)) kit.send(replay_with_mover);
    kit.tooltip("Run the code as it is now from the same start, with the keys that you pressed");
}

void draw_play_choices(Kit& kit, const Workbench& workbench) {
    const CodeBench& bench = code_bench(workbench);
    if (has_running_mover(workbench)) kit.action_button(workbench, "play-mover", 0, "Play");
    if (bench.session.can_replay()) {
        if (has_running_mover(workbench)) kit.same_line_if_room(170);
        draw_replay_button(kit, !has_running_mover(workbench));
    }
    if (!workbench.document.scene().setup().player) {
        const bool falls = plays_with_gravity(workbench);
        if (kit.toggle("Gravity and jump", falls))
            kit.send([falls](Workbench& w) { code_bench(w).has_gravity = !falls; });
        kit.tooltip("Off, the arrow keys steer as in a game seen from above");
    }
    kit.paragraph(fmt::format("{}Steer the selected shape, or the spawn, with the arrow keys. Your function "
                              "moves it, and Graze "
                              "pauses on the frame where it tunnels, sinks or snags.",
                              has_running_mover(workbench) ? "" : "Run the audit first. "),
                  Face::small, kit.palette.muted);
}

void draw_transport(Kit& kit, const Workbench& workbench, const MoverSession& session) {
    if (has_running_mover(workbench)) {
        if (kit.button(session.is_running() ? "Pause" : "Go on", kit.px(64))) kit.send(pause_or_go_on);
        kit.tooltip(session.is_running() ? "Hold the game still"
                                         : "Play on from this frame. Later frames are dropped");
        kit.same_line_if_room(60);
    }
    if (kit.button("←")) kit.send([](Workbench& w) { step_mover(w, false); });
    kit.tooltip("The frame before");
    ImGui::SameLine(0, static_cast<float>(kit.px(3)));
    if (kit.button("→")) kit.send([](Workbench& w) { step_mover(w, true); });
    kit.tooltip("The frame after");
    kit.same_line_if_room(80);
    const auto last = static_cast<double>(session.frames().size() - 1);
    if (const auto place = kit.slider("frame", last == 0 ? 1 : static_cast<double>(session.shown()) / last,
                                      room().x - kit.px(6)))
        kit.send([frame = static_cast<std::size_t>(std::round(*place * last))](Workbench& w) {
            code_bench(w).session.show(frame);
        });
    kit.tooltip("Every frame so far");
}

void draw_frame_news(Kit& kit, const MoverSession& session) {
    const MoverFrame& frame = session.frame();
    const std::string sentence = fault_sentence(frame);
    if (!sentence.empty()) {
        const std::string kind = frame.fault == Fault::none ? "" : fmt::format(": {}", name(frame.fault));
        kit.paragraph(fmt::format("✗ Frame {}{}", session.shown(), kind), Face::strong,
                      kit.palette.overlapping);
        return kit.paragraph(sentence, Face::small, kit.palette.text);
    }
    const bool is_last = session.shown() + 1 == session.frames().size();
    if (is_last && !session.replay_outcome().empty())
        return kit.paragraph("✓ " + session.replay_outcome(), Face::strong, kit.palette.good);
    const char* const news = session.mode() == MoverSession::Mode::replaying ? ", replaying"
                             : session.game().is_lost(frame)                 ? ": it fell out of the scene"
                             : session.shown() >= MoverSession::most_frames
                                 ? ": that is as long as a game can be"
                                 : "";
    kit.paragraph(fmt::format("Frame {}{}", session.shown(), news), Face::strong, kit.palette.text);
}

}  // namespace

void draw_mover_page(Kit& kit, const Workbench& workbench) {
    const MoverSession& session = code_bench(workbench).session;
    if (!session.is_open()) return draw_play_choices(kit, workbench);
    draw_transport(kit, workbench, session);
    draw_frame_news(kit, session);
    if (!session.is_running() && session.can_replay()) {
        draw_replay_button(kit, !has_running_mover(workbench));
        kit.same_line_if_room(70);
    }
    if (kit.button("Leave")) kit.send(end_playback);
    kit.tooltip("End the game. Its keys are kept, to replay", "Esc");
    if (const std::size_t withheld = session.game().withheld(); withheld > 0) {
        kit.paragraph(fmt::format("⚠ The code is not told of {} of another shape than it takes.",
                                  counted(withheld, "solid")),
                      Face::small, kit.palette.touching);
    }
}

}  // namespace graze
