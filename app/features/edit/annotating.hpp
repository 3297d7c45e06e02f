#pragma once

#include "workbench/workbench.hpp"

// Adding, moving, rewording and deleting a figure's labels and arrows.
namespace graze {

inline constexpr std::string_view label_sheet = "label";

/// The label or arrow that is selected, and the one whose text is being typed.
struct Annotating {
    /// A place among the scene's annotations. While it is set, no shape is selected.
    std::optional<std::size_t> selected;
    /// Where a new label goes, once it has text.
    std::optional<Vec2> new_label_at;
};

/// A lesson's own are left alone, and none shows beside a pair that is by itself.
[[nodiscard]] bool can_annotate(const Workbench& workbench);
/// Null if there is none.
[[nodiscard]] const Annotation* selected_annotation(const Workbench& workbench);
/// Lets go of one that is gone, or that something else has taken the place of.
void check_selected_annotation(Workbench& workbench);

/// What a press would take hold of.
struct AnnotationGrip {
    enum class Part { whole, tail, tip };

    std::size_t index;
    Part part = Part::whole;
};
[[nodiscard]] std::optional<AnnotationGrip> annotation_at(const Workbench& workbench, Vec2 pixel);

/// A click makes a label, and a drag an arrow.
[[nodiscard]] std::unique_ptr<Gesture> start_annotation(const Pointer& pointer);
/// A drag moves it, and a second click asks for its text.
[[nodiscard]] std::unique_ptr<Gesture> start_annotation_drag(Workbench& workbench, const Pointer& pointer,
                                                             AnnotationGrip grip);

void ask_for_annotation_text(Workbench& workbench);
/// Closes the sheet. With no text, a label is deleted or never made.
void set_annotation_text(Workbench& workbench, const std::string& typed);
void nudge_annotation(Workbench& workbench, Vec2 offset);
void delete_annotation(Workbench& workbench);

/// The frame and the handles of the selected one.
void paint_selected_annotation(Painter& painter, const Annotation& annotation);

}  // namespace graze
