#include "widgets/parts.hpp"

#include <fmt/format.h>

#include "widgets/icons.hpp"

namespace graze {
namespace {

/// As many words as fit in two lines of small text.
std::string in_two_lines(const Kit& kit, std::string text, double width) {
    const double most = 2.5 * kit.fonts.size(Face::small);
    if (kit.measure(text, Face::small, width).y < most) return text;
    while (kit.measure(text + "…", Face::small, width).y > most && text.find(' ') != std::string::npos)
        text.resize(text.rfind(' '));
    return text + "…";
}

}  // namespace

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

bool draw_fold_row(Kit& kit, const char* id, std::string_view text, bool is_open) {
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(26)}};
    const bool clicked = kit.link(id, row, {}, {});
    Drawing arrow;
    const double size = kit.px(4);
    arrow.fill(is_open ? Outline{{-size, -size / 2}, {size, -size / 2}, {0, size}}
                       : Outline{{-size / 2, -size}, {size, 0}, {-size / 2, size}},
               kit.palette.muted);
    kit.draw(arrow, {row.min.x + kit.px(10), centre_of(row).y});
    kit.write_in({row.min + Vec2{kit.px(22), 0}, row.max}, text, Face::small, kit.palette.muted);
    return clicked;
}

void draw_finding_rows(Kit& kit, std::size_t count, const std::function<std::string(std::size_t)>& message_of,
                       const std::function<void(std::size_t, const FindingRow&)>& draw_row) {
    constexpr std::size_t most_shown_whole = 100;
    // As if there were a scroll bar, so that no row moves when one comes.
    const double wrap = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize - kit.px(12);
    const auto height_for = [&](std::string_view text) {
        return kit.px(34) + std::ceil(kit.measure(text, Face::small, wrap).y);
    };
    const auto draw = [&](std::size_t index, std::string text, double height) {
        draw_row(index, {{pen(), pen() + Vec2{room().x, height}}, std::move(text), wrap});
    };
    if (count > most_shown_whole) {
        const double height = height_for("two\nlines");
        return Kit::rows(count, height, [&](std::size_t index) {
            draw(index, in_two_lines(kit, message_of(index), wrap), height);
        });
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (std::size_t index = 0; index < count; ++index) {
        const std::string message = message_of(index);
        ImGui::PushID(static_cast<int>(index));
        draw(index, message, height_for(message));
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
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
