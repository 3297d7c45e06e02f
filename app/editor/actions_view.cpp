#include "editor/action_table.hpp"
#include "editor/view_commands.hpp"

namespace graze::table {

namespace {

Action overlay(std::string_view id, std::string_view label, char key, std::string_view hint,
               OverlayKind kind) {
    const auto toggle = [kind](Editor& e) {
        e.overlay_kind = e.overlay_kind == kind ? OverlayKind::none : kind;
        e.shown_axis.reset();
    };
    return {id,
            label,
            {plain(key)},
            hint,
            toggle,
            nullptr,
            [kind](const Editor& e) { return e.overlay_kind == kind; }};
}

Action axis_step(std::string_view id, std::string_view label, Shortcut key, bool forwards) {
    const auto step = [forwards](Editor& e) {
        e.shown_axis = e.overlay()->axis + (forwards ? 1 : e.overlay()->axis_count - 1);
    };
    return repeating({id, label, {key}, "Step through the candidate axes", step, [](const Editor& e) {
                          return e.overlay() != nullptr && e.overlay()->axis_count > 0;
                      }});
}

}  // namespace

void add_view_actions(std::vector<ActionGroup>& groups) {
    groups.push_back(
        {"View",
         {{"frame", "Frame the selection", {plain('F')}, "Fit the selection in the canvas", frame_selection},
          {"frame-all",
           "Frame everything",
           {{Key::home}, shift('F')},
           "Fit the whole scene in the canvas",
           frame_all},
          {"zoom-contact",
           "Zoom to contact",
           {plain('Z')},
           "Zoom until the gap or depth is plain to see, even one ulp",
           zoom_to_contact,
           has_pair},
          repeating({"zoom-in",
                     "Zoom in",
                     {plain('+'), plain('='), shift('=')},
                     "The wheel zooms about the pointer",
                     [](Editor& e) { zoom_by(e, 2); }}),
          repeating(
              {"zoom-out", "Zoom out", {plain('-')}, "The wheel zooms about the pointer", [](Editor& e) {
                   zoom_by(e, 0.5);
               }})}});
    groups.push_back(
        {"View",
         {overlay("axes", "Separating axes", '1', "Both shadows on each candidate axis, one at a time",
                  OverlayKind::axes),
          overlay("minkowski", "Minkowski view", '2', "Every place where A would meet B, with A as one point",
                  OverlayKind::minkowski),
          overlay("rays", "Ray crossings", '3',
                  "Count the edges that a ray crosses, to tell inside from outside", OverlayKind::rays),
          overlay("regions", "Nearest-feature regions", '4',
                  "Which corner or edge is nearest, from each place around a convex shape",
                  OverlayKind::regions),
          overlay("broad-phase", "Broad phase", '5',
                  "The index of boxes, and how few pairs it leaves to be tested", OverlayKind::broad_phase),
          axis_step("next-axis", "Next axis", {Key::page_down}, true),
          axis_step("previous-axis", "Previous axis", {Key::page_up}, false)}});
    groups.push_back(
        {"View",
         {setting("construction", "Construction", plain('O'), "Draw the inspector's steps on the canvas",
                  &Settings::show_construction),
          setting("names", "Names", plain('N'), "Write each shape's name on the canvas",
                  &Settings::show_names),
          setting("y-up", "y runs up", {},
                  "As in mathematics. In a level, a picture or a lesson, y still runs down", &Settings::y_up),
          {"present",
           "Presentation",
           {{Key::f5}},
           "Large type, with just the canvas and the math",
           [](Editor& e) {
               e.is_presenting = !e.is_presenting;
               e.wants_framing = true;
           },
           nullptr,
           [](const Editor& e) { return e.is_presenting; }},
          setting("frame-time", "Frame time", {}, "Show in the status bar how long the last frame took",
                  &Settings::show_frame_time),
          setting("light", "Light theme", ctrl_shift('L'), "Switch between the dark and the light theme",
                  &Settings::light_theme)}});
    groups.push_back({"View",
                      {{"text-larger",
                        "Larger text",
                        {ctrl('+'), ctrl('='), ctrl_shift('=')},
                        "Scale the whole interface up",
                        [](Editor& e) { change_text_size(e, 1); }},
                       {"text-smaller",
                        "Smaller text",
                        {ctrl('-')},
                        "Scale the whole interface down",
                        [](Editor& e) { change_text_size(e, -1); }},
                       {"text-normal", "Normal text", {ctrl('0')}, "Back to the usual size", [](Editor& e) {
                            change_text_size(e, 0);
                        }}}});
}

}  // namespace graze::table
