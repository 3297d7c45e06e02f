#include "editor/action_table.hpp"
#include "editor/edit_commands.hpp"
#include "editor/shape_commands.hpp"

namespace graze::table {
namespace {

Action tool(std::string_view id, std::string_view label, char key, std::string_view hint, Tool which) {
    return {id,
            label,
            {plain(key)},
            hint,
            [which](Editor& e) { choose_tool(e, which); },
            nullptr,
            [which](const Editor& e) { return e.tool == which; }};
}

}  // namespace

void add_scene_actions(std::vector<ActionGroup>& groups) {
    groups.push_back(
        {"Scene",
         {tool("select", "Select", 'V', "Select, move and resize shapes", Tool::select),
          tool("point", "Point", 'P', "Place a point", Tool::point),
          tool("rect", "Rect", 'R', "Draw a rectangle from corner to corner", Tool::rect),
          tool("circle", "Circle", 'C', "Draw a circle from its centre", Tool::circle),
          tool("segment", "Segment", 'S', "Draw a line from end to end", Tool::segment),
          tool("capsule", "Capsule", 'U', "Draw a capsule along its spine", Tool::capsule),
          tool("polygon", "Polygon", 'G', "Click the corners of a polygon, concave or not", Tool::polygon),
          tool("polyline", "Polyline", 'L', "Click the points of an open chain", Tool::polyline),
          tool("turned-rect", "Turned rect", 'B', "Draw a box along its top edge", Tool::turned_rect),
          tool("ellipse", "Ellipse", 'E', "Draw an ellipse from its centre", Tool::ellipse),
          tool("arrow", "Arrow", 'A', "Drag a path for a shape to be swept along", Tool::arrow),
          {"finish",
           "Finish the shape",
           {{Key::enter}},
           "End the polygon or polyline that is being drawn",
           finish_sketch,
           [](const Editor& e) { return !e.sketch.empty(); }}}});
    groups.push_back(
        {"Scene",
         {setting("snap-grid", "Snap to grid", shift('G'),
                  "Dragged shapes land on the grid. Hold Ctrl to drag freely", &Settings::snap_to_grid),
          setting("snap-contact", "Snap to contact", shift('T'),
                  "A shape dragged near another lands exactly touching it", &Settings::snap_to_contact)}});
    groups.push_back({"Pair",
                      {{"touch",
                        "Make touching",
                        {plain('T')},
                        "Move A along the normal until it touches B, or as near as doubles allow",
                        make_touching,
                        has_pair},
                       repeating({"ulp-in",
                                  "Nudge 1 ulp in",
                                  {plain(',')},
                                  "Move A towards B by the smallest step that a double can take",
                                  [](Editor& e) { nudge_pair(e, false); },
                                  has_pair}),
                       repeating({"ulp-out",
                                  "Nudge 1 ulp out",
                                  {plain('.')},
                                  "Move A away from B by the smallest step that a double can take",
                                  [](Editor& e) { nudge_pair(e, true); },
                                  has_pair}),
                       {"swap",
                        "Swap A and B",
                        {plain('X')},
                        "The verdict stays; the normal turns round",
                        swap_pair,
                        has_pair}}});
    groups.push_back({"Pair",
                      {{"copy-derivation",
                        "Copy the math",
                        {ctrl_shift('C')},
                        "The inspector's steps, as plain text",
                        [](Editor& e) { copy_derivation(e, Markup::text); },
                        has_pair},
                       {"copy-markdown",
                        "Copy the math as Markdown",
                        {},
                        "For a bug report or a handout",
                        [](Editor& e) { copy_derivation(e, Markup::markdown); },
                        has_pair},
                       {"copy-latex",
                        "Copy the math as LaTeX",
                        {},
                        "For the body of a document; it needs no package",
                        [](Editor& e) { copy_derivation(e, Markup::latex); },
                        has_pair},
                       {"copy-case",
                        "Copy as a case",
                        {},
                        "One line of JSON for graze eval, at full precision",
                        copy_case,
                        has_pair}}});
    const auto test = [](std::string_view label, TestFramework framework) {
        return Action{{},
                      label,
                      {},
                      "A unit test of this pair for your own collides(a, b), at full precision",
                      [framework](Editor& e) { copy_test(e, framework); },
                      has_pair};
    };
    groups.push_back({"Pair",
                      {test("Copy as a doctest test", TestFramework::doctest),
                       test("Copy as a pytest test", TestFramework::pytest),
                       test("Copy as a JavaScript test", TestFramework::javascript)}});
}

}  // namespace graze::table
