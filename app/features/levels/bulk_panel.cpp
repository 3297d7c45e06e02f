#include "features/levels/bulk_commands.hpp"
#include "features/levels/fit_commands.hpp"
#include "features/levels/level_panels.hpp"
#include "numeric/number_text.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

void draw_bulk_tools(Kit& kit, const Workbench& workbench) {
    const auto width_of = [](std::size_t count) {
        return std::floor((room().x + ImGui::GetStyle().ItemSpacing.x) / static_cast<double>(count) -
                          ImGui::GetStyle().ItemSpacing.x);
    };
    const auto buttons = [&](std::initializer_list<std::pair<const char*, const char*>> row, double width) {
        const UsingFace using_face(kit.fonts, Face::small);
        for (const auto& [id, label] : row) {
            if (id != row.begin()->first) ImGui::SameLine();
            kit.action_button(workbench, id, width, label);
        }
    };
    const std::vector<SharedField> shared =
        workbench.document.selection().size() > 1 ? shared_fields(workbench) : std::vector<SharedField>();
    const double field_width = width_of(std::max<std::size_t>(shared.size(), 4));
    for (const SharedField& field : shared) {
        if (&field != shared.data()) ImGui::SameLine();
        kit.field(
            ("##all " + field.key).c_str(), field.value ? full_text(*field.value) : "",
            {field_width, Face::mono_small, field.key == "angle" ? "°" : std::string_view(field.key), "…"},
            [key = field.key](Workbench& w, const std::string& typed) { set_shared_field(w, key, typed); });
        kit.tooltip("Type a number to give it to every selected shape");
    }

    const double half = width_of(2);
    const double third = width_of(3);
    kit.heading("RESIZE");
    buttons({{"grow", ""}, {"shrink", ""}}, third);
    ImGui::SameLine();
    kit.field("##grow", full_text(workbench.settings.grow_by), {third, Face::mono_small, "by"},
              [](Workbench& w, const std::string& typed) { set_positive(w, w.settings.grow_by, typed); });
    kit.tooltip("How far Grow and Shrink move an outline");
    buttons({{"round-pixel", ""}, {"round-grid", ""}}, half);
    if (can_fit(workbench)) {
        kit.heading("FIT TO THE ART");
        buttons({{"fit-rect", "Rect"}, {"fit-circle", "Circle"}, {"fit-polygon", "Polygon"}}, third);
    }
    if (workbench.document.selection().size() < 2) return;

    kit.heading("ALIGN");
    buttons({{"align-left", "Left"}, {"align-centre", "Centre"}, {"align-right", "Right"}}, third);
    buttons({{"align-top", "Top"}, {"align-middle", "Middle"}, {"align-bottom", "Bottom"}}, third);
    kit.heading("MERGE");
    buttons({{"merge-rects", "Into rects"}, {"merge-outlines", "Into outlines"}}, half);
    if (workbench.document.level()) buttons({{"copy-tile", ""}}, room().x);
}

}  // namespace graze
