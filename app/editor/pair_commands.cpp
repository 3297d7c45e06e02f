#include <fmt/core.h>

#include "editor/edit_commands.hpp"
#include "editor/snapping.hpp"
#include "formats/shape_json.hpp"
#include "geometry/placement.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Moves A to where `place` says.
std::optional<Snapper::Landing> move_a(Editor& editor, std::string label,
                                       const std::function<Shape(const Shape&, const Shape&)>& place) {
    hold_pair(editor);
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return std::nullopt;
    const ShapeId a = pair->a;
    const ShapeId b = pair->b;
    const Scene& scene = editor.document.scene();
    if (scene.at(a).locked) {
        editor.warn("A is locked. Unlock it, or swap A and B.");
        return std::nullopt;
    }
    const Shape moved = place(scene.at(a).shape, scene.at(b).shape);
    if (!editor.edit(std::move(label), [&](Document::State& state) { state.scene.set_shape(a, moved); }))
        return std::nullopt;

    return Snapper::Landing{moved, b};
}

}  // namespace

void hold_pair(Editor& editor) {
    const Inspection* pair = editor.inspection();
    const Selection& selection = editor.document.selection();
    if (pair != nullptr && selection.size() == 1 && !selection.partner())
        editor.document.select({pair->a, {pair->b}});
}

void make_touching(Editor& editor) {
    const auto landing =
        move_a(editor, "Make touching", [](const Shape& a, const Shape& b) { return made_touching(a, b); });
    if (landing) report_landing(editor, *landing);
}

void nudge_pair(Editor& editor, bool apart) {
    std::string report;
    const auto landing = move_a(editor, "Nudge 1 ulp", [&](const Shape& a, const Shape& b) {
        const Vec2 direction = contact(a, b).normal * (apart ? 1 : -1);
        Shape moved = nudged_one_ulp(a, direction);
        const Axis axis = main_axis(direction);
        report = fmt::format("A.{} went from {} to {}.", axis == Axis::x ? 'x' : 'y',
                             full_text(along(position(a), axis)), full_text(along(position(moved), axis)));
        return moved;
    });
    if (landing) editor.say(report);
}

void swap_pair(Editor& editor) {
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return;
    const Selection& selection = editor.document.selection();
    editor.document.select(selection.size() == 2
                               ? Selection({pair->b, pair->a})
                               : Selection(pair->b, {pair->a, false, selection.is_isolating()}));
}

void copy_derivation(Editor& editor, Markup markup) {
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return;
    const Scene& scene = editor.document.scene();
    editor.host.write_clipboard(
        derivation_text(pair->derivation, scene.heading(pair->a), scene.heading(pair->b), markup));
    editor.say("Copied the derivation.");
}

void copy_test(Editor& editor, TestFramework framework) {
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return;
    editor.host.write_clipboard(pair_as_test(editor.document.scene(), pair->a, pair->b, framework));
    editor.say("Copied the pair as a test.");
}

void copy_case(Editor& editor) {
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return;
    const auto json = [&](ShapeId id) { return item_json({editor.document.scene().at(id).shape}); };
    editor.host.write_clipboard(fmt::format("{{\"a\": {}, \"b\": {}}}\n", json(pair->a), json(pair->b)));
    editor.say("Copied the pair as a line for graze eval.");
}

}  // namespace graze
