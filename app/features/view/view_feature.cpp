#include "features/view/view_feature.hpp"

#include <fmt/format.h>

#include "geometry/measure.hpp"
#include "workbench/framing.hpp"

namespace graze {

namespace {

/// Zooms until the inspected pair's gap or depth is plain to see, however small it is.
void zoom_to_contact(Workbench& workbench) {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr) return;
    const Scene& scene = workbench.document.scene();
    const Measurement found = measure(scene.at(pair->a).shape, scene.at(pair->b).shape);
    const double size = std::abs(found.contact.distance);
    const double wanted_pixels = 0.3 * std::min(workbench.camera.size.x, workbench.camera.size.y);
    workbench.camera.look_at((found.on_a + found.on_b) * 0.5,
                             size == 0 ? workbench.camera.scale * 16 : wanted_pixels / size);

    if (size == 0) {
        workbench.say("They touch exactly: no zoom will show a gap. Press F to zoom back out.");
    } else if (size * workbench.camera.scale < 1) {
        workbench.warn(fmt::format("A {} is finer than the canvas can zoom. Press F to zoom back out.",
                                   distance_text(found.contact)));
    } else {
        workbench.say("Press F to zoom back out.");
    }
}

void zoom_by(Workbench& workbench, double factor) {
    workbench.camera.zoom_about(workbench.camera.size * 0.5, factor);
}

void change_text_size(Workbench& workbench, int steps) {
    const double tenths = steps == 0 ? 10 : std::round(workbench.settings.text_scale * 10) + steps;
    workbench.settings.text_scale = std::clamp(tenths / 10, least_text_scale, greatest_text_scale);
    workbench.say(fmt::format("Text size {:.0f}%", workbench.settings.text_scale * 100));
}

void add_workspace_actions(ActionTable& actions) {
    const auto workspace = [](std::string_view id, std::string_view label, char key, std::string_view hint,
                              Workspace which) {
        return Action{id,
                      label,
                      {{Key{key}, {.alt = true}}},
                      hint,
                      [which](Workbench& w) { show_workspace(w, which); },
                      nullptr,
                      [which](const Workbench& w) { return w.view.workspace == which; }};
    };
    actions.add({"View",
                 {workspace("debug-workspace", "Debug workspace", '1',
                            "See the math of a pair, and check your own collision code", Workspace::debug),
                  workspace("learn-workspace", "Learn workspace", '2', "Short lessons on collision geometry",
                            Workspace::learn),
                  workspace("level-workspace", "Level workspace", '3', "Tune the hitboxes of a level",
                            Workspace::level)}});
    const auto pane = [](std::string_view id, std::string_view label, char key, std::string_view hint,
                         Pane which) {
        return Action{id,
                      label,
                      {ctrl(key)},
                      hint,
                      [which](Workbench& w) { w.view.fold(which, !w.view.is_folded(which)); },
                      nullptr,
                      [which](const Workbench& w) { return !w.view.is_folded(which); }};
    };
    Action left = pane("left-pane", "Left panel", 'B', "Show or fold away the panel at the left", Pane::left);
    left.available = [](const Workbench& w) { return w.view.workspace != Workspace::level; };
    actions.add(during_playback(
        {"View",
         {left,
          pane("bottom-pane", "Bottom panel", 'J', "Show or fold away the panel under the canvas",
               Pane::bottom),
          pane("right-pane", "Right panel", 'I', "Show or fold away the panel at the right", Pane::right)}}));
}

}  // namespace

void ViewFeature::add_actions(ActionTable& actions) const {
    add_workspace_actions(actions);
    actions.add(during_playback(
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
           "Zoom until the gap or depth is plain to see, however small",
           zoom_to_contact,
           has_pair},
          repeating({"zoom-in",
                     "Zoom in",
                     {plain('+'), plain('='), shift('=')},
                     "The wheel zooms about the pointer",
                     [](Workbench& w) { zoom_by(w, 2); }}),
          repeating(
              {"zoom-out", "Zoom out", {plain('-')}, "The wheel zooms about the pointer", [](Workbench& w) {
                   zoom_by(w, 0.5);
               }})}}));
    actions.add(during_playback(
        {"View",
         {setting("construction", "Construction", plain('O'), "Draw the inspector's steps on the canvas",
                  &SceneSettings::show_construction),
          setting("names", "Names", plain('N'), "Write each shape's name on the canvas",
                  &Settings::show_names),
          setting("y-up", "y runs up", {},
                  "As in mathematics. In a level, a picture or a lesson, y still runs down", &Settings::y_up),
          {"present",
           "Presentation",
           {{Key::f5}},
           "Large type, with just the canvas and the math",
           [](Workbench& w) {
               w.view.is_presenting = !w.view.is_presenting;
               w.view.wants_framing = true;
           },
           nullptr,
           [](const Workbench& w) { return w.view.is_presenting; }},
          setting("frame-time", "Frame time", {}, "Show in the status bar how long the last frame took",
                  &Settings::show_frame_time),
          setting("light", "Light theme", ctrl_shift('L'), "Switch between the dark and the light theme",
                  &Settings::light_theme)},
         {},
         1}));
    actions.add(during_playback({"View",
                                 {{"text-larger",
                                   "Larger text",
                                   {ctrl('+'), ctrl('='), ctrl_shift('=')},
                                   "Scale the whole interface up",
                                   [](Workbench& w) { change_text_size(w, 1); }},
                                  {"text-smaller",
                                   "Smaller text",
                                   {ctrl('-')},
                                   "Scale the whole interface down",
                                   [](Workbench& w) { change_text_size(w, -1); }},
                                  {"text-normal",
                                   "Normal text",
                                   {ctrl('0')},
                                   "Back to the usual size",
                                   [](Workbench& w) { change_text_size(w, 0); }}},
                                 {},
                                 1}));
}

void ViewFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (workbench.view.is_presenting) hint.text = "Esc leaves the presentation";
}

}  // namespace graze
