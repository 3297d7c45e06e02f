// Kit's tabs, switches and drop-down lists.

#include "base/text.hpp"
#include "widgets/kit.hpp"

namespace graze {

double Kit::tab_width(std::string_view label, std::string_view count, double points) const {
    return measure(label, Face::strong).x + (count.empty() ? 0 : measure(count, Face::small).x + px(11)) +
           2 * px(points);
}

bool Kit::tab(std::string_view label, std::string_view count, bool current, double points) {
    const double margin = px(points);
    const bool clicked = ImGui::InvisibleButton(std::string(label).c_str(),
                                                to_imgui({tab_width(label, count, points), px(29)}));
    const Bounds box = last_item();
    const Bounds inner{box.min + Vec2{margin, 0}, box.max - Vec2{margin, px(2)}};
    write_in(inner, label, current ? Face::strong : Face::body,
             current || ImGui::IsItemHovered() ? palette.text : palette.muted);
    if (!count.empty()) {
        // In a badge, or it could be read as the start of the next tab.
        const double middle = std::round(centre_of(inner).y);
        const Bounds badge{{inner.max.x - measure(count, Face::small).x - px(8), middle - px(8)},
                           {inner.max.x, middle + px(8)}};
        fill(badge, palette.hover, 8);
        write_in(badge, count, Face::small, palette.text, 0.5);
    }
    fill({{box.min.x, box.max.y - (current ? px(2) : 1)}, box.max}, current ? palette.a : palette.border);
    return clicked;
}

bool Kit::toggle(std::string_view label, bool on) {
    const double lead = px(28);
    const bool clicked = ImGui::InvisibleButton(
        std::string(label).c_str(), to_imgui({lead + measure(label, Face::body).x + px(8), px(28)}));
    const Bounds box = last_item();
    if (ImGui::IsItemHovered()) fill(box, palette.raised, 5);
    const Vec2 corner = box.min + Vec2{px(7), px(7)};
    if (on) write_in({box.min, {box.min.x + lead, box.max.y}}, "✓", Face::strong, palette.good, 0.5);
    if (!on) outline({corner, corner + Vec2{px(14), px(14)}}, palette.muted, 3);
    write_in({{box.min.x + lead, box.min.y}, box.max}, label, Face::body, on ? palette.text : palette.muted);
    return clicked;
}

std::optional<double> Kit::slider(const char* id, double value, double width) const {
    const double knob = px(7);
    ImGui::InvisibleButton(id, to_imgui({std::max(width, 4 * knob), px(28)}));
    const Bounds box = last_item();
    const Vec2 from{box.min.x + knob, std::round(centre_of(box).y)};
    const double span = box.max.x - knob - from.x;
    const Vec2 at = from + Vec2{span * value, 0};
    fill(inflated({from, from + Vec2{span, 0}}, px(2)), palette.hover, 2);
    fill(inflated({from, at}, px(2)), palette.a, 2);
    fill(inflated({at, at}, knob), ImGui::IsItemHovered() ? palette.text : palette.a, 7);
    if (!ImGui::IsItemActive()) return std::nullopt;
    return std::clamp((ImGui::GetMousePos().x - from.x) / span, 0.0, 1.0);
}

void Kit::progress_bar(double done, double width) const {
    const Bounds box = reserve({width, px(28)});
    const Vec2 from{box.min.x, std::round(centre_of(box).y) - px(3)};
    fill({from, from + Vec2{width, px(6)}}, palette.hover, 3);
    fill({from, from + Vec2{width * done, px(6)}}, palette.a, 3);
}

bool Kit::link(const char* id, const Bounds& box, std::string_view text, Colour colour) {
    move_pen(box.min);
    const bool clicked =
        ImGui::InvisibleButton(id, to_imgui({std::max(box.max.x - box.min.x, 1.0), box.max.y - box.min.y}));
    if (ImGui::IsItemHovered()) fill(inflated(box, -1), palette.hover, 5);
    write_in(box, text, Face::small, colour, 0.5);
    return clicked;
}

void Kit::action_toggle(const Workbench& workbench, std::string_view id, std::string_view label) {
    const Action& item = workbench.actions.at(id);
    if (toggle(label.empty() ? item.label : label, item.is_on(workbench))) send(item);
    tooltip(item.hint, item.shortcut());
}

std::optional<std::size_t> Kit::choice(const char* id, std::string_view current,
                                       const std::vector<std::string>& entries, std::string_view hint) {
    const double widest = px(240);
    if (ImGui::InvisibleButton(id,
                               to_imgui({std::min(std::min(measure(current, Face::body).x, widest) + px(34),
                                                  std::max(room().x, px(60))),
                                         px(28)})))
        ImGui::OpenPopup(id);
    const Bounds box = last_item();
    fill(box, ImGui::IsItemHovered() ? palette.hover : palette.raised, 5);
    write_in({box.min + Vec2{px(10), 0}, box.max - Vec2{px(23), 0}}, current, Face::body, palette.text);
    Drawing arrow;
    arrow.fill({{-px(4), -px(2)}, {px(4), -px(2)}, {0, px(3)}}, palette.muted);
    draw(arrow, {box.max.x - px(13), centre_of(box).y});
    tooltip(hint);

    const double height =
        static_cast<double>(entries.size()) * (fonts.size(Face::body) + ImGui::GetStyle().ItemSpacing.y) +
        px(24);
    const bool drops_up = box.max.y + height > ImGui::GetIO().DisplaySize.y;
    if (ImGui::IsPopupOpen(id)) {
        ImGui::SetNextWindowSizeConstraints({0, 0},
                                            to_imgui(from_imgui(ImGui::GetIO().DisplaySize) - Vec2{16, 16}));
        ImGui::SetNextWindowPos(
            to_imgui({box.min.x, drops_up ? std::max(box.min.y - height, 0.0) : box.max.y + px(2)}));
    }
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return std::nullopt;
    if (pressed(Key::escape)) ImGui::CloseCurrentPopup();
    double width = 0;
    for (const std::string& entry : entries)
        width = std::max(width, std::min(measure(entry, Face::body).x, widest) + px(8));
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##entry", current.ends_with(entries[index]), 0, to_imgui({width, 0})))
            chosen = index;
        write_in({last_item().min + Vec2{px(6), 0}, last_item().max}, entries[index], Face::body,
                 palette.text);
        ImGui::PopID();
    }
    ImGui::EndPopup();
    return chosen;
}

void Kit::same_line_if_room(double points) const {
    if (last_item().max.x + ImGui::GetStyle().ItemSpacing.x + px(points) <= pen().x + room().x)
        ImGui::SameLine();
}

void Kit::menu_item(const Workbench& workbench, const Action& item) {
    std::string label(item.label);
    if (item.id == "undo") label.append(" ").append(folded(workbench.document.undo_label()));
    if (item.id == "redo") label.append(" ").append(folded(workbench.document.redo_label()));
    if (ImGui::MenuItem(label.c_str(), item.shortcut().c_str(), item.is_on && item.is_on(workbench),
                        item.is_available(workbench))) {
        send(item);
    }
    tooltip(item.hint);
}

}  // namespace graze
