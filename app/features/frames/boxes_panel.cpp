#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "features/frames/box_style.hpp"
#include "features/frames/frames_panels.hpp"
#include "features/frames/sheet_commands.hpp"
#include "features/frames/timeline_commands.hpp"
#include "formats/flipbook_json.hpp"
#include "levels/aseprite/sprite_frames.hpp"
#include "scene/posing.hpp"
#include "widgets/parts.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

void draw_action_row(Kit& kit, const Workbench& workbench,
                     std::initializer_list<std::pair<std::string_view, std::string_view>> buttons) {
    const auto count = static_cast<double>(buttons.size());
    const double width = std::floor((room().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count);
    for (const auto& button : buttons) {
        if (&button != buttons.begin()) ImGui::SameLine();
        kit.action_button(workbench, button.first, width, button.second);
    }
}

void draw_kind_buttons(Kit& kit, BoxKind current) {
    const Vec2 origin = pen();
    const Vec2 cell{std::floor(room().x / all_box_kinds.size()), kit.px(26)};
    for (const BoxKind kind : all_box_kinds) {
        const Vec2 corner = origin + Vec2{cell.x * static_cast<int>(kind), 0};
        const Bounds box{corner, corner + cell};
        if (kit.link(name(kind), box, {}, {})) {
            kit.send([kind](Workbench& w) {
                if (has_row(w)) choose_box_kind(w, kind);
            });
        }
        kit.tooltip(box_meaning(kind));
        if (kind == current) kit.fill(inflated(box, -1), kit.palette.a.faded(0.22), 5);
        if (kind == current) kit.outline(inflated(box, -1), kit.palette.a.faded(0.7), 5);
        draw_box_swatch(kit, {corner + Vec2{kit.px(6), kit.px(7)}, corner + Vec2{kit.px(22), kit.px(19)}},
                        kind);
        kit.write_in({corner + Vec2{kit.px(27), 0}, box.max}, name(kind), Face::small, kit.palette.text);
    }
}

void draw_chosen_box(Kit& kit, const Workbench& workbench, double& field_width) {
    const Scene& scene = workbench.document.scene();
    const BoxTrack& track = scene.flipbook()->tracks[workbench.feature<FramesFeature>().row.value_or(0)];
    const BoxKind kind = kind_of(track, scene.setup());
    const bool is_on = is_row_on(workbench);
    if (is_on) draw_shape_fields(kit, workbench, track.id, Owner::none, field_width);
    if (!is_on)
        kit.paragraph(in_quotes(track.item.name) + " is off on this frame.", Face::body, kit.palette.text);
    draw_kind_buttons(kit, kind);
    kit.paragraph(
        fmt::format("{}, because {}.",
                    kind == BoxKind::other ? "None of the three" : fmt::format("A {}box", name(kind)),
                    kind == track.kind ? track.why : "you said so"),
        Face::small, kit.palette.muted);
    if (!track.why_fixed.empty())
        return kit.paragraph("It cannot be edited here: " + track.why_fixed + ".", Face::small,
                             kit.palette.touching);
    draw_action_row(kit, workbench,
                    {{"copy-box-on", "Copy on"},
                     {"mirror-box", "Mirror"},
                     {"switch-box", is_on ? "Switch off" : "Switch on"}});
    draw_action_row(kit, workbench, {{"fit-box", "Fit to the art"}, {"trim-box", "Trim to pixels"}});
}

void draw_sheet_tools(Kit& kit, const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const Animation& animation = *shown_animation(scene);
    kit.rule();
    kit.heading("ANIMATION");
    kit.field("##time", milliseconds_text(scene.flipbook()->frames[shown_frame(scene).value_or(0)].seconds),
              {room().x, Face::small, "Milliseconds a frame"}, set_frame_time);
    kit.tooltip("How long this frame lasts, or each frame of the range");
    if (&animation != &scene.flipbook()->animations.back()) {
        kit.field("##animation", animation.name, {room().x, Face::small, "Name"}, rename_animation);
        kit.tooltip("The animation's name");
        if (kit.toggle("Loops", animation.loops)) kit.send(toggle_looping);
        kit.tooltip("Whether the game plays it over and over. The export says so");
        ImGui::SameLine();
        if (kit.button("Delete the animation", room().x)) kit.send(delete_animation);
        kit.tooltip("Its frames and their boxes stay");
    }
    kit.action_button(workbench, "make-animation", room().x);
}

void draw_sprite_choices(Kit& kit, const Workbench& workbench, const Sprite& sprite) {
    const Setup& setup = workbench.document.scene().setup();
    if (!sprite.slices.empty()) {
        kit.rule();
        kit.heading("SLICES");
        if (kit.toggle("Only on frames with a key", setup.frames.keys_only)) {
            kit.send([](Workbench& w) {
                change_setup(w, "Choose how slices are read",
                             [](Setup& changed) { changed.frames.keys_only = !changed.frames.keys_only; });
            });
        }
        kit.tooltip(
            "In Aseprite a key holds until the next. Tick this if your game uses a slice only on the frames "
            "that have a key");
    }
    if (sprite.layers.empty()) return;
    kit.rule();
    kit.heading("LAYERS WITH PAINTED BOXES");
    Kit::rows(sprite.layers.size(), kit.px(22), [&](std::size_t index) {
        const Sprite::Layer& layer = sprite.layers[index];
        const bool is_on = has_painted_boxes(layer, setup);
        const Bounds row{pen(), pen() + Vec2{room().x, kit.px(22)}};
        if (kit.link("layer", row, {}, {}) && !layer.is_group) {
            kit.send([path = layer.path, is_on](Workbench& w) {
                change_setup(w, "Choose a layer of boxes",
                             [&](Setup& changed) { changed.frames.box_layers[path] = !is_on; });
            });
        }
        kit.tooltip(layer.is_group ? "A group. Choose the layers in it"
                                   : "A ticked layer is read as boxes, and kept out of the picture");
        const Bounds tick{row.min + Vec2{kit.px(7), kit.px(4)}, row.min + Vec2{kit.px(21), kit.px(18)}};
        if (is_on) kit.write_in(inflated(tick, kit.px(4)), "✓", Face::strong, kit.palette.good, 0.5);
        if (!is_on && !layer.is_group) kit.outline(tick, kit.palette.muted, 3);
        kit.write_in({row.min + Vec2{kit.px(28), 0}, row.max}, printable(layer.path), Face::small,
                     is_on ? kit.palette.text : kit.palette.muted);
    });
}

}  // namespace

void draw_boxes_tab(Kit& kit, const Workbench& workbench, double& field_width) {
    const Scene& scene = workbench.document.scene();
    const Bounds line = Kit::reserve({room().x, kit.px(24)});
    kit.write_in({line.min, line.max - Vec2{kit.px(76), 0}}, "Edits reach " + reached_text(scene),
                 Face::strong, kit.palette.text);
    const Action& all = workbench.actions.at("range-all");
    if (kit.link("all", {{line.max.x - kit.px(76), line.min.y}, line.max}, "All frames", kit.palette.a))
        kit.send(all);
    kit.tooltip(all.hint);
    if (has_row(workbench)) {
        draw_chosen_box(kit, workbench, field_width);
    } else {
        kit.paragraph(
            "Click a box, or its row in the timeline, to edit it. Drag along a row for a range of frames.",
            Face::small, kit.palette.muted);
    }
    if (!scene.flipbook()->has_rest_pose) {
        kit.rule();
        kit.heading("ADD");
        draw_action_row(kit, workbench,
                        {{"add-hitbox", "Hitbox"}, {"add-hurtbox", "Hurtbox"}, {"add-pushbox", "Pushbox"}});
    }
    if (owns_animations(workbench)) draw_sheet_tools(kit, workbench);
    if (const Sprite* sprite = sprite_of(workbench.document.level().get()))
        draw_sprite_choices(kit, workbench, *sprite);
    kit.rule();
    kit.action_button(workbench, "export-boxes", room().x);
}

}  // namespace graze
