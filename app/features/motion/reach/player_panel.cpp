#include "features/motion/reach/player_panel.hpp"

#include <utility>

#include "base/text.hpp"
#include "features/motion/reach/reach_commands.hpp"
#include "numeric/number_text.hpp"
#include "widgets/parts.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

const PlayerField& player_field(double PlayerPhysics::*number) {
    return *std::ranges::find(player_fields(), number, &PlayerField::number);
}

void draw_number_field(Kit& kit, const PlayerPhysics& player, const PlayerField& field, double width) {
    const bool is_off = player.*field.number == 0 && PlayerPhysics().*field.number == 0;
    kit.field(
        ("##" + std::string(field.key)).c_str(), is_off ? "" : full_text(player.*field.number),
        {width, Face::small, field.label, field.number == &PlayerPhysics::acceleration ? "instant" : "none"},
        [&field](Workbench& w, const std::string& typed) { set_player_number(w, field, typed); });
    kit.tooltip(field.meaning);
}

/// `most` is at the slider's right end. It is finer towards the left.
void draw_number_slider(Kit& kit, const PlayerPhysics& player, const PlayerField& field, double most) {
    draw_number_field(kit, player, field, kit.px(140));
    ImGui::SameLine();
    const std::optional<double> share = kit.slider(
        std::string(field.key).c_str(), std::sqrt(std::min(player.*field.number / most, 1.0)), room().x);
    if (share) {
        const double value = *share * *share * most;
        const double rounded = parse_number(short_text(value, value < 100 ? 2 : 3)).value_or(value);
        if (rounded != player.*field.number)
            kit.send([&field, rounded](Workbench& w) { slide_player_number(w, field, rounded); });
    }
    if (ImGui::IsItemDeactivated()) kit.send(drop_player_slider);
    if (!share) kit.tooltip("Drag, and watch the shading follow");
}

void draw_player_switch(Kit& kit, const PlayerPhysics& player, bool PlayerPhysics::*flag,
                        std::string_view label, std::string_view hint) {
    if (kit.toggle(label, player.*flag))
        kit.send([flag](Workbench& w) {
            change_player(w, [flag](PlayerPhysics& each) { each.*flag = !(each.*flag); });
        });
    kit.tooltip(hint);
}

void draw_size_and_start(Kit& kit, const Workbench& workbench, const PlayerPhysics& player) {
    kit.field("##actor", player.actor, {kit.px(140), Face::small, "Size", "12x16"},
              [](Workbench& w, const std::string& typed) {
                  change_player(w, [&](PlayerPhysics& each) { each.actor = trimmed(typed); });
              });
    kit.tooltip("The player's width and height, like 12x16. Or the name of a shape, to use its outline");
    ImGui::SameLine();
    kit.field("##start", workbench.document.scene().setup().start,
              {room().x, Face::small, "Start:", "the spawn"}, [](Workbench& w, const std::string& typed) {
                  change_setup(w, "Choose the start", [&](Setup& setup) { setup.start = trimmed(typed); });
              });
    kit.tooltip(
        "A shape's name, or X,Y for the middle of the feet. Empty for the spawn that is named like a player");
}

}  // namespace

void draw_player_physics(Kit& kit, const Workbench& workbench, const PlayerPhysics& player) {
    using P = PlayerPhysics;
    const auto& reach = workbench.feature<ReachFeature>();
    const double height =
        parse_size(player.actor)
            .value_or(reach.answer ? reach.answer->report.course.terrain->body_size() : Vec2{12, 16})
            .y;
    const double unit = std::max(height, 0.01);
    draw_size_and_start(kit, workbench, player);
    draw_number_slider(kit, player, player_field(&P::run), 30 * unit);
    if (!player.top_down) {
        draw_number_slider(kit, player, player_field(player.launch > 0 ? &P::launch : &P::jump),
                           (player.launch > 0 ? 60 : 12) * unit);
        draw_number_slider(kit, player, player_field(&P::gravity), 250 * unit);
    }
    if (draw_fold_row(kit, "more", "More physics", reach.shows_more_physics))
        kit.send([](Workbench& w) { w.feature<ReachFeature>().shows_more_physics ^= true; });
    kit.tooltip("Acceleration, double jumps, slopes, a top-down game and more");
    if (!reach.shows_more_physics) return;

    kit.action_button(workbench, "place-start", room().x);
    draw_player_switch(kit, player, &P::top_down, "Top-down",
                       "The game is seen from above: no gravity and no jump");
    kit.same_line_if_room(130);
    draw_player_switch(kit, player, &P::closed_sides, "Sides are walls",
                       "The game stops the player at the level's sides, so nothing leaks");
    const double half = std::floor((room().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    const bool has_two_columns = half >= kit.px(165);
    bool is_second = false;
    for (const PlayerField& field : player_fields()) {
        const bool has_slider = field.number == &P::run || field.number == &P::jump ||
                                field.number == &P::gravity ||
                                (field.number == &P::launch && player.launch > 0);
        if (has_slider || (player.top_down && field.number != &P::frame_rate)) continue;
        if (has_two_columns && std::exchange(is_second, !is_second)) ImGui::SameLine();
        draw_number_field(kit, player, field, has_two_columns ? half : room().x);
    }
}

}  // namespace graze
