#include "widgets/godot_notes.hpp"

#include "levels/godot/answers.hpp"
#include "levels/godot/sharing.hpp"
#include "widgets/parts.hpp"

namespace graze {

void draw_collision_answer(Kit& kit, const Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    const Inspection* pair = level != nullptr && level->godot ? workbench.inspection() : nullptr;
    const auto answer = pair != nullptr
                            ? godot::collision_answer(*level, workbench.document.scene(), pair->a, pair->b)
                            : std::nullopt;
    if (!answer) return;
    const Colour colour = answer->collides ? kit.palette.good : kit.palette.touching;
    const Vec2 padding{kit.px(10), kit.px(7)};
    const double indent = kit.px(15), gap = kit.px(3);
    const double wrap = room().x - 2 * padding.x - indent;
    const double title = kit.measure(answer->headline, Face::strong, wrap + indent).y;
    double height = title + 2 * padding.y;
    for (const godot::CollisionAnswer::Check& check : answer->checks)
        height += gap + kit.measure(check.text, Face::small, wrap).y;
    const Bounds card = Kit::reserve({room().x, height});
    kit.fill(card, colour.faded(0.12), 7);
    kit.write(card.min + padding, answer->headline, Face::strong, colour, wrap + indent);
    Vec2 place = card.min + padding + Vec2{0, title + gap};
    for (const godot::CollisionAnswer::Check& check : answer->checks) {
        kit.write(place, check.passes ? "✓" : "×", Face::small, check.passes ? kit.palette.muted : colour);
        kit.write(place + Vec2{indent, 0}, check.text, Face::small,
                  check.passes ? kit.palette.muted : kit.palette.text, wrap);
        place.y += gap + kit.measure(check.text, Face::small, wrap).y;
    }
    kit.tooltip("What Godot's physics makes of the pair, as the scene is saved. Scripts are not run");
}

void draw_sharing(Kit& kit, const Workbench& workbench) {
    const Document& document = workbench.document;
    if (!document.level() || document.selection().size() != 1 || document.scene().playhead()) return;
    const auto sharing =
        godot::sharing_of(*document.level(), document.scene(), document.selection().ids().front());
    if (!sharing) return;
    kit.paragraph(godot::sharing_text(*sharing), Face::small,
                  sharing->is_unshared ? kit.palette.muted : kit.palette.touching);
    if (sharing->can_unshare) kit.action_toggle(workbench, "only-this-one", "Only this one");
}

}  // namespace graze
