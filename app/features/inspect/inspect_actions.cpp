#include "features/inspect/inspect_feature.hpp"
#include "features/inspect/pair_commands.hpp"

namespace graze {

namespace {

Action overlay_switch(std::string_view id, std::string_view label, char key, std::string_view hint,
                      OverlayKind kind) {
    const auto toggle = [kind](Workbench& w) {
        auto& inspect = w.feature<InspectFeature>();
        const bool turns_on = inspect.overlay_kind(w) != kind;
        inspect.choose_overlay(w, turns_on ? kind : OverlayKind::none);
        if (turns_on && w.view.workspace == Workspace::level) show_workspace(w, Workspace::debug);
    };
    return {id, label, {plain(key)}, hint, toggle, nullptr, [kind](const Workbench& w) {
                return w.feature<InspectFeature>().overlay_kind(w) == kind;
            }};
}

bool can_step(const Workbench& workbench, bool forwards) {
    if (workbench.hides_verdict()) return false;
    if (!is_stepping(workbench))
        return shown_overlay(workbench) != nullptr && shown_overlay(workbench)->axis_count > 0;
    const Stepper& stepper = workbench.feature<InspectFeature>().stepper;
    const std::size_t shown = stepper.steps_so_far(workbench).size();
    return forwards ? shown < stepper.all_steps(workbench).size() : shown > 1;
}

template <bool Forwards>
Action step_action(std::string_view id, std::string_view label, Shortcut key) {
    const auto step = [](Workbench& w) {
        if (is_stepping(w)) return take_step(w, Forwards);
        w.feature<InspectFeature>().shown_axis =
            shown_overlay(w)->axis + (Forwards ? 1 : shown_overlay(w)->axis_count - 1);
    };
    return repeating({id,
                      label,
                      {key},
                      "Go through an algorithm's steps, or the separating axes",
                      step,
                      [](const Workbench& w) { return can_step(w, Forwards); }});
}

void add_stepper_actions(ActionTable& actions) {
    ActionGroup group{"View", {}, "Step through"};
    for (const AlgorithmName& name : algorithm_names) {
        const auto algorithm = static_cast<Algorithm>(&name - algorithm_names.data());
        group.actions.push_back(
            {name.id, name.label, {}, name.hint, [algorithm](Workbench& w) { open_stepper(w, algorithm); }});
    }
    actions.add(std::move(group));
    actions.add({{},
                 {{"steps-example",
                   "Show an example",
                   {},
                   "Add shapes that suit this algorithm. Undo takes them away",
                   show_stepper_example,
                   [](const Workbench& w) { return !w.staging; }},
                  {"steps-off", "Stop stepping", {}, "Go back to the pair's own math", close_stepper}}});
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
          step_action<true>("next-step", "Next step or axis", {Key::page_down}),
          step_action<false>("previous-step", "Previous step or axis", {Key::page_up})}}));
}

}  // namespace

void InspectFeature::add_actions(ActionTable& actions) const {
    add_overlay_actions(actions);
    add_stepper_actions(actions);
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
