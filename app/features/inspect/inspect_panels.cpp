#include "base/text.hpp"
#include "features/inspect/contacts_panel.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "features/inspect/inspector_panel.hpp"
#include "features/inspect/stepper/stepper_panel.hpp"
#include "workbench/showing.hpp"

namespace graze {

namespace {

void draw_overlay_choice(Kit& kit, const Workbench& workbench) {
    std::vector<std::string> names{"No overlay"};
    for (const std::string_view id : overlay_ids) names.emplace_back(workbench.actions.at(id).label);
    const OverlayKind shown = workbench.feature<InspectFeature>().overlay_kind(workbench);
    const std::string current =
        shown == OverlayKind::none ? "Overlay" : names.at(static_cast<std::size_t>(shown));
    if (const auto chosen = kit.choice("overlay", current, names,
                                       "Draw one idea of collision geometry on the pair. Keys 1 to 5")) {
        kit.send([kind = static_cast<OverlayKind>(*chosen)](Workbench& w) {
            w.feature<InspectFeature>().choose_overlay(w, kind);
        });
    }
}

void draw_overlay_bar(Kit& kit, const Workbench& workbench) {
    if (workbench.hides_verdict()) return;
    const Bounds area{pen(), pen() + room()};
    const Overlay* overlay = shown_overlay(workbench);
    const bool has_axes = overlay != nullptr && overlay->axis_count > 0;
    const double buttons = kit.px(has_axes ? 112 : 40);
    const double wrap = area.max.x - area.min.x - buttons - kit.px(24);
    const std::string caption =
        overlay != nullptr ? overlay->caption : "Select a shape, or two, to see this overlay.";

    kit.write({area.min.x + kit.px(12),
               std::max(centre_of(area).y - kit.measure(caption, Face::small, wrap).y / 2, area.min.y)},
              caption, Face::small, kit.palette.text, wrap);

    move_pen({area.max.x - buttons, std::round(centre_of(area).y - ImGui::GetFrameHeight() / 2)});
    for (const auto& [id, label] : {std::pair{"previous-step", "←"}, std::pair{"next-step", "→"}}) {
        if (!has_axes) continue;
        kit.action_button(workbench, id, kit.px(32), label);
        ImGui::SameLine(0, static_cast<float>(kit.px(4)));
    }
    if (kit.button("×", kit.px(32)))
        kit.send([](Workbench& w) { w.feature<InspectFeature>().choose_overlay(w, OverlayKind::none); });
    kit.tooltip("Close the overlay");
}

}  // namespace

void InspectFeature::add_panels(Panels& panels) const {
    panels.toolbar.push_back(
        {10,
         100,
         {draw_overlay_choice, [](const Workbench& w) { return !w.hides_verdict(); }, outside_level}});
    panels.above_canvas.push_back(
        {draw_overlay_bar, [this](const Workbench& w) { return overlay_kind(w) != OverlayKind::none; },
         outside_level});
    add_stepper_panels(panels);
    panels.bottom_tabs.push_back(
        {"contacts",
         [table = ContactsPanel()](Kit& kit, const Workbench& w, const Bounds& beside_tabs) mutable {
             table.draw(kit, w, beside_tabs);
         },
         [](const Workbench& w) { return count_text(w.document.world().pair_count()); }, false,
         [](const Workbench& w) {
             return w.document.world().pair_count() == 0 && canvas_view(w, {}).judged == nullptr;
         }});
    panels.inspector.push_back({[inspector = InspectorPanel(panels)](Kit& kit, const Workbench& w) mutable {
        inspector.draw(kit, w);
    }});
}

}  // namespace graze
