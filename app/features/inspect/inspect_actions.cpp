#include "features/inspect/inspect_feature.hpp"
#include "features/inspect/pair_commands.hpp"

namespace graze {

namespace {

Action overlay_switch(std::string_view id, std::string_view label, char key, std::string_view hint,
                      OverlayKind kind) {
    const auto toggle = [kind](Workbench& w) {
        auto& inspect = w.feature<InspectFeature>();
        inspect.overlay_kind = inspect.overlay_kind == kind ? OverlayKind::none : kind;
        inspect.shown_axis.reset();
        if (inspect.overlay_kind == kind && w.view.workspace == Workspace::level)
            show_workspace(w, Workspace::debug);
    };
    return {id, label, {plain(key)}, hint, toggle, nullptr, [kind](const Workbench& w) {
                return w.feature<InspectFeature>().overlay_kind == kind;
            }};
}

Action axis_step(std::string_view id, std::string_view label, Shortcut key, bool forwards) {
    const auto step = [forwards](Workbench& w) {
        w.feature<InspectFeature>().shown_axis =
            shown_overlay(w)->axis + (forwards ? 1 : shown_overlay(w)->axis_count - 1);
    };
    return repeating({id, label, {key}, "Step through the candidate axes", step, [](const Workbench& w) {
                          return shown_overlay(w) != nullptr && shown_overlay(w)->axis_count > 0;
                      }});
}

void add_overlay_actions(ActionTable& actions) {
    actions.add(during_playback(
        {"View",
         {overlay_switch("axes", "Separating axes", '1', "Both shadows on each candidate axis, one at a time",
                         OverlayKind::axes),
          overlay_switch("minkowski", "Minkowski view", '2',
                         "Every place where A would meet B, with A as one point", OverlayKind::minkowski),
          overlay_switch("rays", "Ray crossings", '3',
                         "Count the edges that a ray crosses, to tell inside from outside",
                         OverlayKind::rays),
          overlay_switch("regions", "Nearest-feature regions", '4',
                         "Which corner or edge is nearest, from each place around a convex shape",
                         OverlayKind::regions),
          overlay_switch("broad-phase", "Broad phase", '5',
                         "The index of boxes, and how few pairs it leaves to be tested",
                         OverlayKind::broad_phase),
          axis_step("next-axis", "Next axis", {Key::page_down}, true),
          axis_step("previous-axis", "Previous axis", {Key::page_up}, false)}}));
}

}  // namespace

void InspectFeature::add_actions(ActionTable& actions) const {
    add_overlay_actions(actions);
    actions.add({"Debug", {panel_action("contacts", "Contacts", '1', "Every pair that meets")}});
    actions.add({"Pair",
                 {{"touch",
                   "Make touching",
                   {plain('T')},
                   "Move A along the normal until it touches B, or as near as doubles allow",
                   make_touching,
                   has_pair},
                  repeating({"ulp-in",
                             "Tiniest step in",
                             {plain(',')},
                             "Move A towards B by the smallest step that a double can take: one ulp",
                             [](Workbench& w) { nudge_pair(w, false); },
                             has_pair}),
                  repeating({"ulp-out",
                             "Tiniest step out",
                             {plain('.')},
                             "Move A away from B by the smallest step that a double can take: one ulp",
                             [](Workbench& w) { nudge_pair(w, true); },
                             has_pair}),
                  {"swap",
                   "Swap A and B",
                   {plain('X')},
                   "The verdict stays; the normal turns round",
                   swap_pair,
                   has_pair}}});
    actions.add({"Pair",
                 {{"copy-derivation",
                   "Copy the math",
                   {ctrl_shift('C')},
                   "The inspector's steps, as plain text",
                   [](Workbench& w) { copy_derivation(w, Markup::text); },
                   has_pair},
                  {"copy-markdown",
                   "Copy the math as Markdown",
                   {},
                   "For a bug report or a handout",
                   [](Workbench& w) { copy_derivation(w, Markup::markdown); },
                   has_pair},
                  {"copy-latex",
                   "Copy the math as LaTeX",
                   {},
                   "For the body of a document; it needs no package",
                   [](Workbench& w) { copy_derivation(w, Markup::latex); },
                   has_pair},
                  {"copy-case",
                   "Copy as a case",
                   {},
                   "One line of JSON for graze eval, at full precision",
                   copy_case,
                   has_pair}}});
    const auto test = [](std::string_view label, TestFramework framework) {
        return Action{"copy-test",
                      label,
                      {},
                      "A unit test of this pair for your own collides(a, b), at full precision",
                      [framework](Workbench& w) { copy_test(w, framework); },
                      has_pair};
    };
    actions.add({"Pair",
                 {test("Copy as a doctest test", TestFramework::doctest),
                  test("Copy as a pytest test", TestFramework::pytest),
                  test("Copy as a JavaScript test", TestFramework::javascript)}});
}

}  // namespace graze
