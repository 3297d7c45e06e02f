#pragma once

#include "canvas/painter.hpp"
#include "scene/annotation.hpp"

// A figure's labels and arrows on the canvas. Their text keeps its size at any zoom.
namespace graze {

/// Where an annotation is, in canvas pixels.
struct AnnotationLayout {
    /// Empty for a label, and for an arrow that is out of view.
    std::optional<Stretch> shaft;
    /// The shaft reaches the arrow's tip.
    bool has_tip = false;
    /// A line each. Their colour is not set.
    std::vector<Drawing::Text> lines;
};

/// `y_up` says that the picture will be turned over.
[[nodiscard]] AnnotationLayout layout_of(const Annotation& annotation, const Camera& camera,
                                         const TextMeasure& measure, bool y_up);

/// Also keeps all later labels off them. It is to go over the shapes.
[[nodiscard]] Drawing draw_annotations(Painter& painter);

/// Frames `box`, and then draws back as far as the text of the scene's annotations needs.
void frame_with_text(Camera& camera, Bounds box, const Scene& scene, const TextMeasure& measure, bool y_up);

}  // namespace graze
