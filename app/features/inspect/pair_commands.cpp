#include "features/inspect/pair_commands.hpp"

#include <fmt/format.h>

#include "formats/shape_json.hpp"
#include "geometry/placement.hpp"
#include "numeric/number_text.hpp"
#include "workbench/edit_commands.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

/// Moves A to where `place` says.
std::optional<Snapper::Landing> move_a(Workbench& workbench, std::string label,
                                       const std::function<Shape(const Shape&, const Shape&)>& place) {
    hold_pair(workbench);
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return std::nullopt;
    const ShapeId a = pair->a;
    const ShapeId b = pair->b;
    const Scene& scene = workbench.document.scene();
    if (scene.at(a).locked) {
        workbench.warn("A is locked. Unlock it, or swap A and B.");
        return std::nullopt;
    }
    const Shape moved = place(scene.at(a).shape, scene.at(b).shape);
    if (!workbench.edit(std::move(label), [&](Document::State& state) { state.scene.set_shape(a, moved); }))
        return std::nullopt;

    return Snapper::Landing{moved, b};
}

}  // namespace

void make_touching(Workbench& workbench) {
    const auto landing = move_a(workbench, "Make touching",
                                [](const Shape& a, const Shape& b) { return made_touching(a, b); });
    if (landing) report_landing(workbench, *landing);
}

void nudge_pair(Workbench& workbench, bool apart) {
    std::string report;
    const auto landing = move_a(workbench, "Nudge 1 ulp", [&](const Shape& a, const Shape& b) {
        const Vec2 direction = contact(a, b).normal * (apart ? 1 : -1);
        Shape moved = nudged_one_ulp(a, direction);
        const Axis axis = main_axis(direction);
        report = fmt::format("A.{} went from {} to {}.", axis == Axis::x ? 'x' : 'y',
                             full_text(along(position(a), axis)), full_text(along(position(moved), axis)));
        return moved;
    });
    if (landing) workbench.say(report);
}

void swap_pair(Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return;
    const Selection& selection = workbench.document.selection();
    workbench.document.select(selection.size() == 2
                                  ? Selection({pair->b, pair->a})
                                  : Selection(pair->b, {pair->a, false, selection.is_isolating()}));
}

void copy_derivation(Workbench& workbench, Markup markup) {
    if (workbench.hides_verdict()) return workbench.say("The math is hidden until you have answered.");
    std::string text;
    for (const auto& feature : workbench.features) feature->offer_math(workbench, markup, text);
    if (text.empty()) return;
    workbench.host.write_clipboard(text);
    workbench.say("Copied the math.");
}

void copy_test(Workbench& workbench, TestFramework framework) {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return;
    workbench.host.write_clipboard(pair_as_test(workbench.document.scene(), pair->a, pair->b, framework));
    workbench.say("Copied the pair as a test.");
}

void copy_case(Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return;
    const auto json = [&](ShapeId id) { return item_json({workbench.document.scene().at(id).shape}); };
    workbench.host.write_clipboard(fmt::format("{{\"a\": {}, \"b\": {}}}\n", json(pair->a), json(pair->b)));
    workbench.say("Copied the pair as a line for graze eval.");
}

}  // namespace graze
