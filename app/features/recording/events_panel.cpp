#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "features/recording/frame_commands.hpp"
#include "features/recording/recording_feature.hpp"
#include "features/recording/recording_panels.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "recording/replay_report.hpp"

namespace graze {
namespace {

constexpr double event_row_height = 22;

void draw_replay_summary(Kit& kit, const Replay& replay) {
    if (replay.is_behind()) {
        kit.label("Reading…", Face::small, kit.palette.muted);
        return kit.progress_bar(replay.file().share_read(), room().x);
    }
    const bool is_good = is_clean(replay);
    const bool has_events = !replay.events().empty();
    kit.paragraph((is_good      ? "✓ "
                   : has_events ? ""
                                : "⚠ ") +
                      replay_summary(replay),
                  Face::small,
                  is_good      ? kit.palette.good
                  : has_events ? kit.palette.text
                               : kit.palette.touching);
}

void draw_event_row(Kit& kit, const Viewing& viewing, std::size_t place, bool is_current) {
    const ReplayEvent& event = viewing.replay.events()[place];
    if (ImGui::InvisibleButton("event", to_imgui({std::max(room().x, 1.0), kit.px(event_row_height)})))
        kit.send([place](Workbench& w) { go_to_event(w, place); });
    const Bounds row = last_item();
    if (is_current || ImGui::IsItemHovered())
        kit.fill(row, is_current ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
    kit.tooltip(event_text(viewing.replay, event));
    Bounds rest{row.min + Vec2{kit.px(5), 0}, row.max - Vec2{kit.px(5), 0}};
    rest.max.x -= kit.write_in(rest, std::to_string(viewing.recording().number_of(event.frame)),
                               Face::mono_small, kit.palette.muted, 1) +
                  kit.px(6);
    rest.min.x += kit.write_in(rest, name(event.kind), Face::small, kit.palette.overlapping) + kit.px(6);
    kit.write_in(rest, printable(viewing.replay.finder().bodies()[event.bodies.front()].name), Face::small,
                 kit.palette.text);
}

void draw_value_row(Kit& kit, std::string_view key, std::string_view value) {
    constexpr std::size_t longest = 400;
    const std::string text = printable(value.substr(0, longest));
    Bounds row = Kit::reserve({room().x, kit.px(14)});
    kit.tooltip(fmt::format("{}: {}", printable(key), text));
    const double key_width = kit.write_in({row.min, {centre_of(row).x, row.max.y}}, printable(key),
                                          Face::small, kit.palette.muted);
    row.min.x += key_width + kit.px(8);
    kit.write_in(row, text, Face::mono_small, kit.palette.text, 1);
}

void draw_value_rows(Kit& kit, const std::vector<Property>& values) {
    constexpr std::size_t most_shown = 200;
    for (std::size_t index = 0; index < std::min(values.size(), most_shown); ++index)
        draw_value_row(kit, values[index].name, values[index].value);
}

void draw_frame_values(Kit& kit, const Workbench& workbench, const Viewing& viewing) {
    const Recording& recording = viewing.recording();
    kit.heading(fmt::format("FRAME {}", recording.number_of(viewing.frame)));
    const std::vector<Property> values = recording.values_of(viewing.frame);
    draw_value_rows(kit, values);
    const std::optional<TrackId> track = track_in_focus(workbench);
    const std::optional<LoggedShape> logged =
        track ? recording.shape_at(*track, viewing.frame) : std::nullopt;
    if (!logged) return;
    kit.write_in(Kit::reserve({room().x, kit.px(18)}), printable(logged->name), Face::strong, kit.palette.a);
    if (logged->move) draw_value_row(kit, "wanted", short_text(*logged->move, 4));
    if (const std::optional<Shape> before = viewing.shape_before(*track); before && logged->move)
        draw_value_row(kit, "got", short_text(position(logged->shape) - position(*before), 4));
    if (logged->role || !logged->move)
        draw_value_row(kit, "role", name(role_in_replay(*logged).value_or(Role::solid)));
    draw_value_rows(kit, listed_values(logged->values));
}

void draw_replay_notes(Kit& kit, const Replay& replay) {
    constexpr std::size_t most_problems = 3;
    const std::vector<std::string> notes = replay_notes(replay);
    if (notes.empty() && replay.problems().empty()) return;
    kit.rule();
    kit.heading("NOTES");
    for (std::size_t index = 0; index < std::min(replay.problems().size(), most_problems); ++index) {
        const Diagnostic& problem = replay.problems()[index];
        kit.paragraph(fmt::format("⚠ Line {} is left out: {}", problem.line, problem.cause), Face::small,
                      kit.palette.touching);
    }
    if (replay.bad_lines() > most_problems)
        kit.paragraph(fmt::format("⚠ And {}.", counted(replay.bad_lines() - most_problems, "more line")),
                      Face::small, kit.palette.touching);
    for (const std::string& note : notes) kit.paragraph(note, Face::small, kit.palette.muted);
}

class EventsPanel {
public:
    void draw(Kit& kit, const Workbench& workbench) {
        const Viewing& viewing = *viewing_of(workbench);
        const double buttons = kit.px(68);
        ImGui::BeginChild("recording side", to_imgui({0, std::max(room().y - buttons, kit.px(40))}));
        kit.heading("EVENTS");
        draw_replay_summary(kit, viewing.replay);
        draw_list(kit, viewing);
        kit.rule();
        draw_frame_values(kit, workbench, viewing);
        draw_replay_notes(kit, viewing.replay);
        ImGui::EndChild();
        kit.action_button(workbench, viewing.level_path.empty() ? "over-level" : "without-level", room().x,
                          viewing.level_path.empty() ? "Over a level…" : "Without the level");
        kit.action_button(workbench, "save-frame", room().x, "Save this frame…");
    }

private:
    void draw_list(Kit& kit, const Viewing& viewing) {
        constexpr std::size_t most_rows = 9;
        const std::vector<ReplayEvent>& events = viewing.replay.events();
        if (events.empty()) return;
        const ReplayEvent* current = viewing.current_event();
        const std::size_t place =
            current != nullptr ? static_cast<std::size_t>(current - events.data()) : events.size();
        const double height = kit.px(event_row_height);
        ImGui::BeginChild("events",
                          to_imgui({0, height * static_cast<double>(std::min(events.size(), most_rows))}));
        if (std::exchange(scrolled_to_, place) != place && current != nullptr)
            Kit::scroll_to_row(place, height);
        Kit::rows(events.size(), height,
                  [&](std::size_t index) { draw_event_row(kit, viewing, index, index == place); });
        ImGui::EndChild();
    }

    std::size_t scrolled_to_ = 0;
};

}  // namespace

Panels::Part events_side() {
    return {[panel = EventsPanel()](Kit& kit, const Workbench& w) mutable { panel.draw(kit, w); },
            [](const Workbench& w) {
                return w.view.panel == recording_panel && viewing_of(w) != nullptr &&
                       viewing_of(w)->has_frames();
            },
            only_debug};
}

}  // namespace graze
