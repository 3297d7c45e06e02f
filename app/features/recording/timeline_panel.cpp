#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "features/recording/frame_commands.hpp"
#include "features/recording/recording_feature.hpp"
#include "features/recording/recording_panels.hpp"
#include "recording/replay_report.hpp"

namespace graze {
namespace {

void draw_invitation(Kit& kit, const Workbench& workbench) {
    kit.paragraph(
        "Add a few lines to your game, and play. Graze shows each frame, and marks where a mover went "
        "through a wall, sank into one, caught on a seam or shook.",
        Face::small, kit.palette.muted);
    kit.action_button(workbench, "logger", 0, "Get a logger…");
    kit.same_line_if_room(150);
    kit.action_button(workbench, "open-recording", 0);
    kit.same_line_if_room(120);
    kit.action_button(workbench, "sample-recording", 0, "Try the sample");
}

void draw_timeline(Kit& kit, const Viewing& viewing) {
    ImGui::InvisibleButton("timeline", to_imgui({std::max(room().x, kit.px(40)), kit.px(26)}));
    const Bounds box = last_item();
    const double left = box.min.x + kit.px(6);
    const double span = box.max.x - kit.px(6) - left;
    const double last = std::max(static_cast<double>(viewing.recording().frame_count() - 1), 1.0);
    const auto x_of = [&](std::size_t frame) {
        return std::round(left + span * static_cast<double>(frame) / last);
    };
    const double top = box.min.y + kit.px(13);
    const double bottom = box.max.y - kit.px(5);
    kit.fill({{left, top}, {left + span, bottom}}, kit.palette.hover, 3);

    const Vec2 pointer = from_imgui(ImGui::GetMousePos());
    const std::vector<ReplayEvent>& events = viewing.replay.events();
    std::optional<std::size_t> pointed;
    double nearest = kit.px(6);
    double marked_to = 0;
    double filled_to = 0;
    Drawing marks;
    for (std::size_t place = 0; place < events.size(); ++place) {
        const double x = x_of(events[place].frame);
        if (const double end = x_of(events[place].last_frame) + kit.px(2); end > filled_to)
            marks.block({{std::max(x, std::exchange(filled_to, end)), top}, {end, bottom}},
                        kit.palette.overlapping.faded(0.75));
        if (x > marked_to + kit.px(2)) {
            marked_to = x;
            marks.fill({{x - kit.px(4), top - kit.px(10)},
                        {x + kit.px(5), top - kit.px(10)},
                        {x + 0.5, top - kit.px(2)}},
                       kit.palette.overlapping);
        }
        if (pointer.y < top && std::abs(pointer.x - x) < nearest) {
            nearest = std::abs(pointer.x - x);
            pointed = place;
        }
    }
    kit.draw(marks, {});
    const double now = x_of(viewing.frame);
    kit.fill({{now - kit.px(2), top - kit.px(4)}, {now + kit.px(2), box.max.y}}, kit.palette.a, 2);

    const auto frame =
        static_cast<std::size_t>(std::round(last * std::clamp((pointer.x - left) / span, 0.0, 1.0)));
    if (pointed && ImGui::IsItemActivated()) {
        kit.send([place = *pointed](Workbench& w) { go_to_event(w, place); });
    } else if (ImGui::IsItemActive() && !pointed && frame != viewing.frame) {
        kit.send([frame](Workbench& w) { go_to_frame(w, frame); });
    }
    kit.tooltip(pointed ? event_text(viewing.replay, events[*pointed])
                        : "Drag to go through the frames. Each triangle is an event: click it to go there");
}

void draw_speed_choice(Kit& kit, const Viewing& viewing) {
    constexpr std::array rates{6.0, 15.0, 30.0, 60.0, 120.0, 240.0};
    std::vector<std::string> labels(rates.size());
    std::ranges::transform(rates, labels.begin(), [](double rate) { return fmt::format("{:g} fps", rate); });
    if (const auto chosen = kit.choice("speed", fmt::format("{:g} fps", viewing.frames_a_second), labels,
                                       "How fast to play")) {
        kit.send([rate = rates.at(*chosen)](Workbench& w) {
            if (Viewing* shown = viewing_of(w)) shown->frames_a_second = rate;
        });
    }
}

void draw_follow_choice(Kit& kit, const Workbench& workbench, const Viewing& viewing) {
    constexpr std::size_t most_listed = 200;
    const std::optional<TrackId> focus = track_in_focus(workbench);
    std::vector<TrackId> tracks;
    if (focus) tracks.push_back(*focus);
    for (const TrackId track : viewing.recording().movers()) {
        if (tracks.size() < most_listed && track != focus && viewing.frames.shape_of_track(track))
            tracks.push_back(track);
    }
    std::vector<std::string> labels{"Follow nothing"};
    for (const TrackId track : tracks)
        labels.push_back("Follow " + printable(viewing.recording().name_of(track)));
    const auto chosen =
        kit.choice("follow", viewing.followed ? "Follow " + printable(*viewing.followed) : labels.front(),
                   labels, "The shape that the view keeps in sight");
    if (!chosen) return;
    const auto name =
        *chosen == 0 ? std::nullopt : std::optional(viewing.recording().name_of(tracks[*chosen - 1]));
    kit.send([name](Workbench& w) { follow_shape(w, name); });
}

void draw_transport(Kit& kit, const Workbench& workbench, const Viewing& viewing) {
    const auto close_by = [&] { ImGui::SameLine(0, static_cast<float>(kit.px(4))); };
    kit.action_button(workbench, "play-recording", kit.px(60), viewing.is_playing ? "Pause" : "Play");
    for (const auto& [id, label] : {std::pair{"previous-case", "←"}, std::pair{"next-case", "→"}}) {
        close_by();
        kit.action_button(workbench, id, kit.px(30), label);
    }
    close_by();
    const Recording& recording = viewing.recording();
    kit.field("##frame", std::to_string(recording.number_of(viewing.frame)),
              {kit.px(104), Face::mono_small, "frame"}, go_to_frame_number);
    kit.tooltip(fmt::format("Type a frame's number, from {} to {}", recording.number_of(0),
                            recording.number_of(recording.frame_count() - 1)));
    close_by();
    draw_speed_choice(kit, viewing);
    kit.same_line_if_room(66);
    kit.action_toggle(workbench, "live", "Live");
    kit.same_line_if_room(74);
    kit.action_toggle(workbench, "trails", "Trails");
    kit.same_line_if_room(100);
    draw_follow_choice(kit, workbench, viewing);
}

void draw_frame_story(Kit& kit, const Workbench& workbench, const Viewing& viewing) {
    if (has_frame_edits(workbench)) {
        kit.paragraph(
            "You have edited this frame, so the recording waits. Undo that, or save the frame as a scene.",
            Face::small, kit.palette.touching);
    } else if (const ReplayEvent* event = viewing.current_event()) {
        kit.paragraph(fmt::format("✗ {}", event_text(viewing.replay, *event)), Face::small,
                      kit.palette.overlapping);
        kit.paragraph(advice_for(event->kind), Face::small, kit.palette.muted);
    } else if (!viewing.replay.events().empty()) {
        kit.paragraph("No event in this frame.", Face::small, kit.palette.muted);
    }
}

void draw_timeline_panel(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    const Viewing* viewing = viewing_of(workbench);
    if (viewing == nullptr) return draw_invitation(kit, workbench);
    if (!viewing->level_path.empty()) {
        kit.write_in(beside_tabs,
                     "over " + printable(std::filesystem::path(viewing->level_path).filename().string()),
                     Face::small, kit.palette.muted, 1);
    }
    ImGui::BeginChild("recording");
    if (viewing->has_frames()) {
        draw_timeline(kit, *viewing);
        draw_transport(kit, workbench, *viewing);
        draw_frame_story(kit, workbench, *viewing);
    } else {
        kit.paragraph("Waiting for the game to write its first frame.", Face::small, kit.palette.muted);
        if (!viewing->replay.problems().empty())
            kit.paragraph("⚠ " + viewing->replay.problems().front().text(), Face::small,
                          kit.palette.touching);
        kit.action_button(workbench, "logger", 0, "Get a logger…");
    }
    if (!viewing->problem.empty()) kit.paragraph("⚠ " + viewing->problem, Face::small, kit.palette.touching);
    ImGui::EndChild();
}

}  // namespace

Panels::Tab timeline_tab() {
    return {recording_panel, draw_timeline_panel, [](const Workbench& w) {
                const Viewing* viewing = viewing_of(w);
                return viewing != nullptr && !viewing->replay.events().empty()
                           ? count_text(viewing->replay.events().size())
                           : "";
            }};
}

}  // namespace graze
