#include "lint/fix_all.hpp"

#include "geometry/shape_tools.hpp"
#include "lint/lint.hpp"

namespace graze {
namespace {

std::vector<LintFinding> faults_in(const Scene& scene, const LevelNotes& level) {
    std::vector<LintFinding> found = lint(scene, level);
    std::erase_if(found, [](const LintFinding& each) { return each.severity != Severity::fault; });
    return found;
}

/// A fix was tried on its neighbours as they were, so one round leaves alone those next to an edit.
Scene with_fixes_apart(const Scene& scene, const std::vector<LintFinding>& faults, bool edits_tiles) {
    Scene fixed = scene;
    ContactSet edited(0);
    for (const LintFinding& fault : faults) {
        if (!fault.fix) continue;
        const bool must_wait =
            std::ranges::any_of(fault.shapes, [&](ShapeId id) { return edited.contains(id); }) ||
            std::ranges::any_of(fault.fix->edits, [&](const LintFinding::Fix::Edit& edit) {
                const Item& item = scene.at(edit.id);
                return (item.origin.is_tile() && !edits_tiles) ||
                       !edited.query(inflated(bounds(item.shape), 3 * scene.setup().lint.min_gap)).empty();
            });
        if (must_wait) continue;
        fault.fix->apply(fixed);
        for (const LintFinding::Fix::Edit& edit : fault.fix->edits)
            edited.add(edit.id, scene.at(edit.id).shape);
    }
    return fixed;
}

}  // namespace

FixAllResult fix_all(Scene& scene, const LevelNotes& level, const SpreadEdits& spread) {
    std::vector<LintFinding> faults = faults_in(scene, level);
    const std::size_t at_first = faults.size();
    // A tile's fix also lands where it was not tried, so a round counts only if it leaves fewer faults.
    for (const bool edits_tiles : {true, false}) {
        while (true) {
            Scene fixed = with_fixes_apart(scene, faults, edits_tiles);
            if (fixed == scene) break;
            if (spread) spread(scene, fixed);
            std::vector<LintFinding> left = faults_in(fixed, level);
            if (left.size() >= faults.size()) break;
            scene = std::move(fixed);
            faults = std::move(left);
        }
    }
    return {at_first - faults.size(), faults.size()};
}

}  // namespace graze
