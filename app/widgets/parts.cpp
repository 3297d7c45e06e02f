#include "widgets/parts.hpp"

#include <fmt/format.h>

#include "widgets/icons.hpp"

namespace graze {

void draw_card(Kit& kit, Verdict look, std::string_view title, std::string_view figure,
               std::string_view text) {
    const Colour colour = kit.palette.of(look);
    const Vec2 padding{kit.px(13), kit.px(8)};
    const double wrap = room().x - 2 * padding.x;
    const double title_height = kit.px(26);
    const Bounds card = Kit::reserve(
        {room().x, title_height + kit.measure(text, Face::small, wrap).y + 2 * padding.y + kit.px(2)});
    kit.fill(card, colour.faded(0.13), 7);
    kit.outline(card, colour.faded(0.85), 7);

    Bounds row{card.min + padding, {card.max.x - padding.x, card.min.y + padding.y + title_height}};
    draw_verdict_icon(kit, {row.min.x + kit.px(5), centre_of(row).y}, look);
    row.min.x += kit.px(18);
    row.min.x += kit.write_in(row, title, Face::title, colour) + kit.px(8);
    kit.write_in(row, figure, Face::mono, colour, 1);
    kit.write({card.min.x + padding.x, row.max.y}, text, Face::small, kit.palette.text, wrap);
}

void draw_tool_button(Kit& kit, const Workbench& workbench, const Action& item,
                      const std::function<void(Vec2)>& draw_icon) {
    if (ImGui::InvisibleButton(std::string(item.id).c_str(), to_imgui({kit.px(43), kit.px(28)})))
        kit.send(item);
    const Bounds box = last_item();
    const bool on = item.is_on(workbench);
    kit.fill(box,
             on                       ? kit.palette.a.faded(0.26)
             : ImGui::IsItemHovered() ? kit.palette.hover
                                      : kit.palette.raised,
             5);
    if (on) kit.outline(box, kit.palette.a.faded(0.7), 5);
    draw_icon({box.min.x + kit.px(14), centre_of(box).y});
    kit.write_in({{box.min.x + kit.px(24), box.min.y}, box.max - Vec2{kit.px(4), 0}}, item.shortcut(),
                 Face::small, kit.palette.muted, 0.5);
    kit.tooltip(fmt::format("{}\n{}", item.label, item.hint), item.shortcut());
}

}  // namespace graze
