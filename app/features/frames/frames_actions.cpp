#include "features/frames/frames_feature.hpp"
#include "features/frames/sheet_commands.hpp"
#include "features/frames/spar_commands.hpp"
#include "features/frames/timeline_commands.hpp"

namespace graze {
namespace {

void add_timeline_actions(ActionTable& actions) {
    Action panel =
        panel_action(timeline_panel, "Timeline", 'T', "The animations, their frames, and the boxes on each");
    panel.available = is_animated;
    const auto step = [](std::string_view id, std::string_view label, Key key, bool extends,
                         std::string_view hint) {
        return repeating(
            {id,
             label,
             {{key, {.ctrl = true, .shift = extends}}},
             hint,
             [key, extends](Workbench& w) { step_frames(w, key == Key::left ? -1 : 1, extends); },
             is_animated});
    };
    const auto turn = [](std::string_view id, std::string_view label, Key key) {
        return Action{id,
                      label,
                      {{key, {.ctrl = true}}},
                      "Show another animation of this file",
                      [key](Workbench& w) { step_animations(w, key == Key::up ? -1 : 1); },
                      is_animated};
    };
    actions.add(
        {"Frames",
         {panel,
          {"play-animation",
           "Play the animation",
           {{Key::enter, {.shift = true}}},
           "Play it over and over, or stop",
           toggle_play,
           is_animated,
           [](const Workbench& w) { return w.feature<FramesFeature>().is_playing; }},
          {"onion-skin",
           "Onion skin",
           {shift('O')},
           "Also show the frames before and after, faintly",
           [](Workbench& w) {
               w.feature<FramesFeature>().shows_onion_skin = !w.feature<FramesFeature>().shows_onion_skin;
           },
           is_animated,
           [](const Workbench& w) { return w.feature<FramesFeature>().shows_onion_skin; }},
          {"spar",
           "Spar",
           {},
           "Put a second character or a level beside it, and see when and from how far an attack connects",
           show_spar,
           is_animated}}});
    actions.add(
        {"Frames",
         {step("step-back", "The frame before", Key::left, false, "Step back by one frame"),
          step("step-on", "The frame after", Key::right, false, "Step on by one frame"),
          step("range-back", "Stretch the range back", Key::left, true,
               "Edits reach every frame of the range"),
          step("range-on", "Stretch the range on", Key::right, true, "Edits reach every frame of the range"),
          {"range-all",
           "All frames as the range",
           {},
           "Edits then reach every frame of this animation",
           reach_whole_animation,
           shows_a_frame},
          turn("animation-before", "The animation before", Key::up),
          turn("animation-after", "The animation after", Key::down)},
         "Go to"});
}

void add_box_actions(ActionTable& actions) {
    const auto add = [](std::string_view id, std::string_view label, BoxKind kind) {
        return Action{id,
                      label,
                      {},
                      "Add one on this frame, or on the range. Any shape that you draw becomes a box too",
                      [kind](Workbench& w) { add_box(w, kind); },
                      shows_a_frame};
    };
    actions.add({"Frames",
                 {add("add-hitbox", "Add a hitbox", BoxKind::hit),
                  add("add-hurtbox", "Add a hurtbox", BoxKind::hurt),
                  add("add-pushbox", "Add a pushbox", BoxKind::push),
                  {"switch-box",
                   "Switch the box on or off",
                   {},
                   "On this frame or the range. Double-clicking the timeline does it too",
                   switch_box,
                   has_row},
                  {"copy-box-on",
                   "Copy the box on",
                   {ctrl_shift('D')},
                   "Give the next frame this box or, with a range, every frame of it",
                   copy_box_on,
                   is_row_on},
                  {"mirror-box",
                   "Mirror the box",
                   {},
                   "Flip it about the character's axis, the upright line, on this frame or the range",
                   mirror_box,
                   is_row_on},
                  {"fit-box",
                   "Fit the box to each frame",
                   {},
                   "Put it around all the opaque pixels, on this frame or on each of the range",
                   [](Workbench& w) { fit_box(w, FitTo::whole_frame); },
                   is_row_on},
                  {"trim-box",
                   "Trim the box to its pixels",
                   {},
                   "Shrink it to the opaque pixels inside it, on this frame or on each of the range",
                   [](Workbench& w) { fit_box(w, FitTo::pixels_inside); },
                   is_row_on}}});
}

}  // namespace

void FramesFeature::add_actions(ActionTable& actions) const {
    add_timeline_actions(actions);
    add_box_actions(actions);
    actions.add({"Frames",
                 {{"cut-sheet",
                   "Cut a sprite sheet into frames…",
                   {},
                   "Make frames of the picture behind the scene, or of one that you choose",
                   begin_cutting,
                   can_cut},
                  {"make-animation",
                   "Make the range an animation",
                   {},
                   "For a sheet: name these frames as one motion",
                   make_animation,
                   owns_animations},
                  {"export-boxes",
                   "Export the boxes as JSON…",
                   {},
                   "Every animation's frames and boxes, in a plain form for any engine",
                   choose_boxes_file,
                   is_animated}}});
    actions.add({"Frames",
                 {{"sample-character",
                   "A sample fighter",
                   {},
                   "An Aseprite sprite with three attacks, and three slips in its boxes",
                   open_sample_character}}});
}

}  // namespace graze
