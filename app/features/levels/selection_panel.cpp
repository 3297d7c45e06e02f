#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/level_panels.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/role_commands.hpp"
#include "features/levels/role_style.hpp"
#include "scene/roles.hpp"
#include "widgets/godot_notes.hpp"
#include "widgets/parts.hpp"

namespace graze {

namespace {

void draw_fact(Kit& kit, std::string_view label, std::string_view value) {
    const Bounds row = Kit::reserve({room().x, kit.px(15)});
    const double split = row.min.x + std::floor((row.max.x - row.min.x) * 0.42);
    kit.write_in({row.min, {split - kit.px(6), row.max.y}}, printable(label), Face::small, kit.palette.muted);
    kit.write_in({{split, row.min.y}, row.max}, printable(value), Face::small, kit.palette.text);
    constexpr std::size_t longest_tooltip = 600;
    kit.tooltip(printable(label) + ": " +
                printable(from_code_points(to_code_points(value).substr(0, longest_tooltip))));
}

void draw_facts(Kit& kit, const Item& item) {
    constexpr std::size_t most_properties = 40;
    if (const std::string kind = class_of(item); !kind.empty()) draw_fact(kit, "Class", kind);

    const std::vector<Property> properties = properties_of(item);
    for (std::size_t index = 0; index < std::min(properties.size(), most_properties); ++index)
        draw_fact(kit, properties[index].name, properties[index].value);
    if (properties.size() > most_properties)
        draw_fact(kit, "…", count_text(properties.size() - most_properties) + " more");
}

/// Empty if they differ.
std::optional<Role> selection_role(const Document& document) {
    constexpr std::size_t most_compared = 2000;
    const std::vector<ShapeId>& ids = document.selection().ids();
    const auto role = [&](ShapeId id) { return role_of(document.scene().at(id), document.scene().setup()); };
    const bool agree = ids.size() <= most_compared &&
                       std::ranges::all_of(ids, [&](ShapeId id) { return role(id) == role(ids.front()); });
    return agree ? std::optional(role(ids.front())) : std::nullopt;
}

void draw_role_choice(Kit& kit, const Workbench& workbench, std::optional<Role> role) {
    const Vec2 origin = pen();
    const double width = room().x;
    if (const std::optional<Role> clicked = draw_role_buttons(kit, role))
        kit.send([clicked](Workbench& w) {
            if (has_selection(w)) choose_selection_role(w, *clicked);
        });
    if (has_chosen_role(workbench)) {
        if (kit.link("guess", {origin + Vec2{width / 2, kit.px(52)}, origin + Vec2{width, kit.px(78)}},
                     "Back to the guess", kit.palette.a))
            kit.send(guess_selection_role);
        kit.tooltip("Forget the choice that gives it this role");
    }
    const std::vector<RoleScope> scopes = selection_scopes(workbench);
    std::vector<std::string> texts(scopes.size());
    std::ranges::transform(scopes, texts.begin(), scope_text);
    if (const auto chosen =
            kit.choice("reach", "Choose for " + scope_text(chosen_scope(workbench)), texts,
                       "What a click on a role covers. In a level, it holds for the whole project"))
        kit.send(
            [kind = scopes[*chosen].kind](Workbench& w) { w.feature<LevelsFeature>().role_reach = kind; });
}

}  // namespace

void draw_selection_panel(Kit& kit, const Workbench& workbench, const Panels& panels, double& field_width) {
    const Document& document = workbench.document;
    const ShapeId id = document.selection().ids().front();
    const Item& item = document.scene().at(id);
    const bool is_one = document.selection().size() == 1;
    const std::optional<Role> role = selection_role(document);

    Bounds title = Kit::reserve({room().x, kit.px(22)});
    if (workbench.inspection() != nullptr) {
        title.max.x -= kit.px(70);
        if (kit.link("math", {{title.max.x, title.min.y}, title.max + Vec2{kit.px(70), 0}}, "The math",
                     kit.palette.a))
            kit.send(workbench.actions.at("debug-workspace"));
        kit.tooltip("See step by step how it meets its neighbour, in the Debug workspace");
    }
    kit.write_in(
        title, is_one ? printable(document.scene().label(id)) : counted(document.selection().size(), "shape"),
        Face::strong, kit.palette.a);
    if (document.selection().size() == 2 || document.selection().partner())
        draw_collision_answer(kit, workbench);
    if (is_one && role) {
        kit.paragraph(
            fmt::format("{}, because {}.", role_title(*role), why_role(item, document.scene().setup())),
            Face::small, kit.palette.text);
        draw_sharing(kit, workbench);
        draw_facts(kit, item);
    }
    if (workbench.playback) return;
    draw_role_choice(kit, workbench, role);
    kit.rule();
    if (is_one) draw_shape_fields(kit, workbench, id, Owner::none, field_width, false);
    for (const Panels::Draw& draw_tools : panels.selection_tools) draw_tools(kit, workbench);
}

}  // namespace graze
