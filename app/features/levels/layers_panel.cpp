#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/level_panels.hpp"
#include "features/levels/role_commands.hpp"
#include "numeric/number_text.hpp"
#include "scene/roles.hpp"
#include "widgets/icons.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

namespace {

constexpr double layer_row_height = 28;
constexpr std::array<std::uint32_t, 7> layer_colours{0x4fd1a0, 0xf3c44b, 0xff9f5a, 0xf47ad8,
                                                     0x6fd6ee, 0xb8e05a, 0x8090ff};

using LayerRows = std::vector<const LayerTable::Row*>;

std::string layer_label(const LayerTable::Row& layer) {
    return layer.name.empty() ? "no layer" : printable(layer.name);
}

void next_colour(Layer& layer) {
    const auto* const current = std::ranges::find(layer_colours, layer.colour);
    const auto* const next = current == layer_colours.end() ? layer_colours.begin() : current + 1;
    layer.colour = next == layer_colours.end() ? std::nullopt : std::optional(*next);
}

void draw_art_row(Kit& kit, const Workbench& workbench) {
    const Setup& setup = workbench.document.scene().setup();
    if (!workbench.document.level() && setup.image.empty()) return;
    kit.write_in(Kit::reserve({kit.px(76), kit.px(28)}), "Art opacity", Face::small, kit.palette.muted);
    ImGui::SameLine();
    if (const std::optional<double> opacity = kit.slider("opacity", workbench.settings.art_opacity, room().x))
        kit.send([opacity](Workbench& w) { w.settings.art_opacity = *opacity; });
    kit.tooltip("How strongly the art shows under the hitboxes");
    for (int part = 0; part < 3 && !setup.image.empty(); ++part) {
        const auto number_in = [part](auto& of) -> auto& {
            return part == 0 ? of.image_at.x : part == 1 ? of.image_at.y : of.image_scale;
        };
        const std::string id = fmt::format("##{}", std::array{"x", "y", "scale"}.at(part));
        kit.same_line_if_room(96);
        kit.field(id.c_str(), full_text(number_in(setup)),
                  {kit.px(96), Face::mono_small, std::string_view(id).substr(2)},
                  [number_in, part](Workbench& w, const std::string& typed) {
                      const std::optional<double> value = parse_number(typed);
                      if (!value || std::abs(*value) > max_magnitude || (part == 2 && *value < least_pace))
                          return w.warn("Type a number; the scale must be positive.");
                      change_setup(w, "Place the picture",
                                   [&](Setup& changed) { number_in(changed) = *value; });
                  });
        kit.tooltip("Where the picture's top left is, and how large its pixels are");
    }
}

void draw_flag_buttons(Kit& kit, const LayerTable::Row& row, const Bounds& place) {
    for (const bool is_eye : {true, false}) {
        const Bounds box = is_eye ? Bounds{place.min, {centre_of(place).x, place.max.y}}
                                  : Bounds{{centre_of(place).x, place.min.y}, place.max};
        if (kit.link(is_eye ? "hide" : "lock", box, {}, {}))
            kit.send([name = row.name, is_eye](Workbench& w) {
                toggle_flag(w, shapes_on_layer(w, name), is_eye ? &Item::hidden : &Item::locked);
            });
        (is_eye ? draw_eye_icon : draw_lock_icon)(
            kit, centre_of(box), (is_eye ? row.hidden : row.locked) == row.shapes, kit.palette.muted);
        kit.tooltip(is_eye ? "Hide or show the layer's shapes" : "Lock or unlock the layer's shapes");
    }
}

using RoleCounts = std::array<std::size_t, all_roles.size()>;

/// Returns whether it was clicked.
bool draw_layer_row(Kit& kit, const LayerTable::Row& layer, const RoleCounts& roles, bool is_open) {
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(layer_row_height)}};
    const Bounds flags{{row.max.x - kit.px(46), row.min.y}, row.max};
    if (is_open) kit.fill(row, kit.palette.raised, 5);
    if (layer.shapes > 0) draw_flag_buttons(kit, layer, flags);
    Bounds text{row.min, {flags.min.x, row.max.y}};
    const bool clicked = kit.link("layer", text, {}, {});

    std::string summary;
    for (const Role role : all_roles) {
        if (const std::size_t count = roles.at(static_cast<std::size_t>(role)); count > 0)
            summary += fmt::format("\n{} {}", count_text(count), name(role));
    }
    kit.tooltip(layer_label(layer) + summary + "\nClick for its role and settings");
    const auto* const most = std::ranges::max_element(roles);
    const auto role = static_cast<Role>(most - roles.begin());
    if (*most > 0) draw_role_swatch(kit, {row.min.x + kit.px(14), centre_of(row).y}, role);
    text.min.x += kit.px(30);
    text.max.x -= kit.px(4);
    text.max.x -= kit.write_in(text,
                               *most == 0             ? "art"
                               : *most < layer.shapes ? "mixed"
                                                      : name(role),
                               Face::small, kit.palette.muted, 1) +
                  kit.px(6);
    kit.write_in(text, layer_label(layer), Face::small, kit.palette.text);
    return clicked;
}

void draw_collision_choices(Kit& kit, const Workbench& workbench, const LayerRows& layers,
                            const std::string& own) {
    if (kit.button("Meets…", room().x)) ImGui::OpenPopup("meets");
    kit.tooltip("Which layers it collides with. Those that it does not have no contacts or findings with it");
    ImGui::SetNextWindowSizeConstraints({0, 0}, to_imgui(from_imgui(ImGui::GetIO().DisplaySize) * 0.7));
    if (!ImGui::BeginPopup("meets")) return;
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
    for (const LayerTable::Row* other : layers) {
        const bool on = workbench.document.scene().setup().collide(own, other->name);
        ImGui::PushID(other);
        if (kit.toggle(layer_label(*other), on)) {
            kit.send([own, name = other->name, on](Workbench& w) {
                change_setup(w, "Change which layers collide",
                             [&](Setup& setup) { setup.set_collide(own, name, !on); });
            });
        }
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void draw_layer_settings(Kit& kit, const Workbench& workbench, const LayerRows& layers,
                         const std::string& name) {
    const Setup& setup = workbench.document.scene().setup();
    const RoleOverride* chosen = setup.override_of(layer_scope(workbench, name));
    const bool is_chosen = chosen != nullptr || setup.layer(name).solid;
    Kit::reserve({1, 0});
    kit.paragraph(is_chosen ? "The whole layer has the role that you chose."
                            : "Graze guesses each shape's role. To give the whole layer one, click it.",
                  Face::small, kit.palette.muted);
    const Vec2 origin = pen();
    const double third = std::floor(room().x / 3);
    if (const std::optional<Role> clicked =
            draw_role_buttons(kit, chosen != nullptr ? chosen->role : std::nullopt))
        kit.send([name, clicked](Workbench& w) { choose_layer_role(w, name, clicked); });
    const auto last_row = [&](double column) {
        return Bounds{origin + Vec2{column * third, kit.px(52)},
                      origin + Vec2{(column + 1) * third, kit.px(78)}};
    };
    if (kit.link("art", last_row(1), chosen != nullptr && !chosen->role ? "✓ only art" : "only art",
                 kit.palette.text))
        kit.send([name](Workbench& w) { choose_layer_role(w, name, std::nullopt); });
    kit.tooltip("Nothing on it blocks, and its tiles get no boxes");
    if (is_chosen && kit.link("guess", last_row(2), "Guess", kit.palette.a))
        kit.send([name](Workbench& w) { guess_layer_role(w, name); });
    if (is_chosen) kit.tooltip("Forget the choice, and let Graze guess again");

    if (has_bare_tiles(workbench, name)) {
        if (kit.toggle("A box for every tile", setup.layer(name).boxes))
            kit.send([name](Workbench& w) { toggle_boxes(w, name); });
        kit.tooltip(
            "In this level, give the tiles that have no collision shape their whole cell as a hitbox");
    }
    const UsingFace using_face(kit.fonts, Face::small);
    if (kit.button("Select", third - kit.px(4)))
        kit.send([name](Workbench& w) { w.document.select(Selection(shapes_on_layer(w, name))); });
    kit.tooltip("Select the layer's shapes");
    ImGui::SameLine();
    if (kit.button("    Colour", third - kit.px(4)))
        kit.send([name](Workbench& w) { change_layer(w, name, next_colour); });
    const Vec2 spot{last_item().min.x + kit.px(14), centre_of(last_item()).y};
    kit.fill(inflated({spot, spot}, kit.px(5)), layer_colour(workbench, name), 3);
    kit.tooltip("Its colour in the Debug workspace. Click for the next");
    ImGui::SameLine();
    draw_collision_choices(kit, workbench, layers, name);
    kit.rule();
}

}  // namespace

void LayersPanel::follow(const Document& document) {
    const Scene& scene = document.scene();
    if (scene.setup() != counted_.setup()) {
        counted_ = {};
        roles_.clear();
    }
    scene.for_each_change(counted_, [&](ShapeId, const Item* before, const Item* after) {
        if (before != nullptr)
            --roles_[before->layer].at(static_cast<std::size_t>(role_of(*before, scene.setup())));
        if (after != nullptr)
            ++roles_[after->layer].at(static_cast<std::size_t>(role_of(*after, scene.setup())));
    });
    counted_ = scene;
}

void LayersPanel::draw(Kit& kit, const Workbench& workbench) {
    follow(workbench.document);
    LayerRows layers;
    for (const LayerTable::Row& row : workbench.document.layers().rows()) {
        if (row.shapes > 0 || has_bare_tiles(workbench, row.name)) layers.push_back(&row);
    }
    draw_art_row(kit, workbench);
    ImGui::BeginChild("layer rows");
    if (const Level* level = workbench.document.level().get()) {
        for (const Diagnostic& warning : level->warnings)
            kit.paragraph("⚠ " + warning.cause, Face::small, kit.palette.touching);
    }
    if (layers.empty())
        kit.paragraph("No shapes yet. Draw one and give it a layer, and it is listed here.", Face::small,
                      kit.palette.muted);
    for (const LayerTable::Row* layer : layers) {
        ImGui::PushID(static_cast<int>(layer - workbench.document.layers().rows().data()));
        const bool is_open = open_ == layer->name;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        if (draw_layer_row(kit, *layer, roles_[layer->name], is_open))
            open_ = is_open ? std::nullopt : std::optional(layer->name);
        ImGui::PopStyleVar();
        if (is_open) draw_layer_settings(kit, workbench, layers, layer->name);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace graze
