#include "features/inspect/inspector_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"
#include "widgets/godot_notes.hpp"
#include "widgets/parts.hpp"

namespace graze {
namespace {

void draw_verdict_card(Kit& kit, const Derivation& derivation, bool is_approximate) {
    std::string verdict = name(derivation.contact.verdict);
    verdict[0] = static_cast<char>(verdict[0] - 'a' + 'A');
    draw_card(kit, derivation.contact.verdict, verdict, distance_text(derivation.contact),
              (is_approximate ? "Approximate. " : "") + derivation.reason);
}

void draw_hairline(Kit& kit, const std::string& note) {
    const Vec2 padding{kit.px(13), kit.px(8)};
    const double wrap = room().x - 2 * padding.x;
    const Bounds card =
        Kit::reserve({room().x, kit.measure(note, Face::small, wrap).y + kit.px(18) + 2 * padding.y});
    kit.fill(card, kit.palette.raised, 7);
    kit.write(card.min + padding, "HAIRLINE", Face::heading, kit.palette.touching);
    kit.write(card.min + padding + Vec2{0, kit.px(18)}, note, Face::small, kit.palette.text, wrap);
}

void draw_figure(Kit& kit, std::string_view title, Vec2 value, std::string_view meaning) {
    Bounds row = Kit::reserve({room().x, kit.px(17)});
    kit.write_in(row, title, Face::small, kit.palette.muted);
    row.min.x += kit.px(112);
    kit.write_in(row, short_text(value), Face::mono_small, kit.palette.text);
    kit.tooltip(meaning, fmt::format("({}, {})", full_text(value.x), full_text(value.y)));
}

void draw_contact(Kit& kit, const Inspection& pair) {
    const Contact& found = pair.derivation.contact;
    const bool overlapping = found.verdict == Verdict::overlapping;
    kit.rule();
    kit.heading("CONTACT");
    draw_figure(kit, "Normal", found.normal, "The unit direction that takes A away from B");
    if (overlapping) {
        draw_figure(kit, "Push A out by", pair.derivation.push, "The shortest move that ends the overlap");
    }
    draw_figure(kit, "Point on A", found.on_a,
                overlapping ? "The point of A that is deepest in B" : "The point of A that is closest to B");
    draw_figure(kit, "Point on B", found.on_b,
                overlapping ? "The point of B that is deepest in A" : "The point of B that is closest to A");
}

void draw_header(Kit& kit, const Workbench& workbench) {
    Bounds row = Kit::reserve({room().x, kit.px(18)});
    kit.write_in(row, "INSPECTOR", Face::heading, kit.palette.muted);
    row.min.x += kit.px(84);
    if (!workbench.view.is_presenting && workbench.inspection() != nullptr &&
        workbench.document.selection().size() == 1 && !workbench.document.selection().partner()) {
        const std::string_view whole = "B is the nearest; Shift-click picks another";
        const bool fits = kit.measure(whole, Face::small).x <= row.max.x - row.min.x;
        kit.write_in(row, fits ? whole : "Shift-click picks another B", Face::small, kit.palette.muted, 1);
    }
}

/// Says so if a shape of the pair crosses itself.
bool draw_unanswered(Kit& kit, const Workbench& workbench) {
    const Selection& selection = workbench.document.selection();
    if (selection.size() > 2) return false;
    for (const ShapeId id :
         {selection.ids().front(), selection.partner() ? selection.partner()->id : selection.ids().back()}) {
        const std::string why = why_unanswered(workbench.document.scene().at(id).shape);
        if (why.empty()) continue;
        draw_card(kit, Verdict::touching, "No verdict", {},
                  fmt::format("{} {}. Move or delete a point near the mark to untangle it.",
                              in_quotes(workbench.document.scene().label(id)), why));
        return true;
    }
    return false;
}

/// What the inspector shows when it has no pair to explain.
void draw_without_pair(Kit& kit, const Workbench& workbench, const Panels& panels, double& field_width) {
    const Selection& selection = workbench.document.selection();
    if (selection.empty()) {
        kit.paragraph("Select a shape to see how it meets its nearest neighbour, step by step.", Face::body,
                      kit.palette.text);
        kit.paragraph(
            "Shift-click a second shape to choose the pair yourself, or click a row in the contact table.",
            Face::small, kit.palette.muted);
        return;
    }
    if (selection.size() == 1) {
        const ShapeId id = selection.ids().front();
        draw_shape_fields(kit, workbench, id, Owner::none, field_width);
        draw_sharing(kit, workbench);
        if (draw_unanswered(kit, workbench)) return;
        kit.paragraph(workbench.document.scene().at(id).hidden
                          ? "This shape is hidden. Press H to show it."
                          : "Draw a second shape to see the math between the two.",
                      Face::small, kit.palette.muted);
    } else if (!draw_unanswered(kit, workbench)) {
        kit.label(counted(selection.size(), "shape") + " selected", Face::strong, kit.palette.a);
        kit.paragraph("Drag to move them together. Select one or two to see the math.", Face::small,
                      kit.palette.muted);
    }
    for (const Panels::Draw& draw_tools : panels.selection_tools) draw_tools(kit, workbench);
}

void draw_tabs(Kit& kit, const Workbench& workbench, const Panels& panels) {
    const auto width_of = [&](bool is_full, double margin) {
        double width = kit.tab_width(is_full ? "The math" : "Math", {}, margin);
        for (const Panels::InspectorTab& tab : panels.inspector_tabs)
            width += kit.tab_width(is_full ? tab.label : tab.short_label, {}, margin);
        return width;
    };
    const bool roomy = width_of(true, Kit::tab_margin) <= room().x;
    const double margin = width_of(roomy, Kit::tab_margin) <= room().x ? Kit::tab_margin : 4;
    const auto draw = [&](const Panels::InspectorTab& tab) {
        if (tab.id != exact_tab) ImGui::SameLine(0, 0);
        if (kit.tab(roomy ? tab.label : tab.short_label, {}, workbench.view.inspector_tab == tab.id, margin))
            kit.send([id = tab.id](Workbench& w) { w.view.inspector_tab = id; });
        kit.tooltip(tab.hint);
    };
    draw({exact_tab, "The math", "Math", "The usual method for this pair, with its own numbers"});
    for (const Panels::InspectorTab& tab : panels.inspector_tabs) draw(tab);
}

void draw_buttons(Kit& kit, const Workbench& workbench) {
    const double third = std::floor((room().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3);
    const UsingFace using_face(kit.fonts, Face::small);
    const bool roomy = third >= kit.px(112);
    const auto row = [&](std::initializer_list<std::pair<const char*, const char*>> buttons) {
        for (const auto& [id, short_label] : buttons) {
            if (id != buttons.begin()->first) ImGui::SameLine();
            kit.action_button(workbench, id, third, roomy ? "" : short_label);
        }
    };
    row({{"touch", "Touch"}, {"ulp-in", "Step in"}, {"ulp-out", "Step out"}});
    row({{"swap", "Swap"}, {"zoom-contact", "Zoom"}});
    ImGui::SameLine();
    if (kit.button("Copy as…", third)) ImGui::OpenPopup("copy");
    kit.tooltip("Copy the math, the case, or a unit test");
    if (!ImGui::BeginPopup("copy")) return;
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
    for (const ActionGroup& group : workbench.actions.groups()) {
        for (const Action& each : group.actions) {
            if (group.menu == "Pair" && each.label.starts_with("Copy")) kit.menu_item(workbench, each);
        }
    }
    ImGui::EndPopup();
}

}  // namespace

void InspectorPanel::draw_tab(Kit& kit, const Workbench& workbench, const Inspection& pair) const {
    for (const Panels::InspectorTab& tab : panels_.inspector_tabs) {
        if (tab.id == workbench.view.inspector_tab) return tab.draw(kit, workbench, pair);
    }

    draw_collision_answer(kit, workbench);
    draw_sharing(kit, workbench);
    if (!pair.derivation.hairline.empty()) draw_hairline(kit, pair.derivation.hairline);
    draw_working(kit, workbench, shown_working(workbench, pair));
    draw_contact(kit, pair);
    for (const std::string& remark : pair.derivation.remarks)
        kit.paragraph(remark, Face::small, kit.palette.muted);
    if (workbench.view.is_presenting || workbench.staging) return;
    kit.rule();
    for (const Panels::Draw& draw_tools : panels_.selection_tools) draw_tools(kit, workbench);
}

void InspectorPanel::reveal_deciding_row(const Kit& kit, const Inspection& pair) {
    // The note on a hairline is above the steps, and matters more.
    const std::optional<Bounds> row = pair.derivation.hairline.empty() ? kit.deciding_row : std::nullopt;
    const double origin = ImGui::GetWindowPos().y - ImGui::GetScrollY();
    const double height = ImGui::GetWindowHeight();
    const double row_end = row ? std::round(row->max.y - origin) : 0;
    const std::tuple now{pair.a, pair.b, row_end, height};
    const auto before = std::exchange(revealed_, now);
    if (before == now) return;
    // Without such a row, the steps are read from their start. So are long ones, for another pair.
    const bool is_same_pair = std::get<0>(before) == pair.a && std::get<1>(before) == pair.b;
    if (!row || row_end > 1.7 * height) {
        if (!row || !is_same_pair) ImGui::SetScrollY(0);
        return;
    }
    double top = std::max(row->max.y + kit.px(4) - height, origin);
    // A step that is cut through looks broken.
    const auto whole = std::ranges::lower_bound(kit.step_tops, top);
    if (whole != kit.step_tops.end() && *whole < row->min.y) top = *whole;
    ImGui::SetScrollY(static_cast<float>(top - origin));
}

void InspectorPanel::draw(Kit& kit, const Workbench& workbench) {
    draw_header(kit, workbench);
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) {
        draw_without_pair(kit, workbench, panels_, field_widths_[0]);
        return;
    }
    const Scene& scene = workbench.document.scene();
    draw_shape_fields(kit, workbench, pair->a, Owner::a, field_widths_[0]);
    draw_shape_fields(kit, workbench, pair->b, Owner::b, field_widths_[1]);
    if (workbench.hides_verdict()) {
        kit.paragraph(workbench.withholds("math")
                          ? "This step does not need the verdict or its math."
                          : "The verdict and its math are hidden until you have answered.",
                      Face::small, kit.palette.muted);
        return;
    }
    // An algorithm comes to its own answer, and needs the room.
    if (!is_stepping(workbench))
        draw_verdict_card(kit, pair->derivation,
                          is_approximate(scene.at(pair->a).shape) || is_approximate(scene.at(pair->b).shape));
    if (!workbench.view.is_presenting) draw_tabs(kit, workbench, panels_);

    // The buttons stay put below the steps, so that one can be pressed again and again. Where that would
    // leave the steps no room, the whole panel scrolls.
    const bool has_buttons = !workbench.view.is_presenting && !is_stepping(workbench);
    const double body_height = room().y - ImGui::GetScrollY() -
                               (!has_buttons ? 0 : 2 * ImGui::GetFrameHeightWithSpacing() + kit.px(12));
    const bool pins_buttons = body_height > kit.px(170);
    ImGui::PushID(std::string(workbench.view.inspector_tab).c_str());
    if (pins_buttons) ImGui::BeginChild("body", to_imgui({0, body_height}));

    draw_tab(kit, workbench, *pair);
    if (pins_buttons) {
        // In a Godot scene the engine's own answer is above the steps, and matters more.
        if (!is_stepping(workbench) && (!workbench.document.level() || !workbench.document.level()->godot))
            reveal_deciding_row(kit, *pair);
        ImGui::EndChild();
    }
    ImGui::PopID();
    if (!has_buttons) return;
    kit.rule();
    draw_buttons(kit, workbench);
}

}  // namespace graze
