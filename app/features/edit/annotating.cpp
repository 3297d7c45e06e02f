#include "features/edit/annotating.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/annotations.hpp"
#include "canvas/figure.hpp"
#include "features/edit/edit_feature.hpp"
#include "geometry/edge.hpp"
#include "workbench/pointer.hpp"
#include "workbench/snapping.hpp"

namespace graze {
namespace {

using Annotations = std::vector<Annotation>;

/// In interface points.
constexpr double annotation_reach = 6;

Annotating& annotating_in(Workbench& workbench) { return workbench.feature<EditFeature>().annotating; }

std::string undo_name(std::string_view verb, const Annotation& annotation) {
    return fmt::format("{} {}", verb, annotation.is_arrow() ? "an arrow" : "a label");
}

Document::Change on_annotations(const std::function<void(Annotations&)>& change) {
    return [change](Document::State& state) {
        Annotations all = state.scene.annotations();
        change(all);
        state.scene.set_annotations(std::move(all));
        state.selection = {};
    };
}

bool is_within_limits(const Annotation& annotation) {
    return is_valid(Segment{annotation.from, annotation.to});
}

bool has_room_for_annotation(Workbench& workbench, std::size_t count) {
    if (count < max_annotations) return true;
    workbench.warn(fmt::format("A scene holds at most {} labels and arrows.", count_text(max_annotations)));
    return false;
}

/// A label is not held to the grid, which is too coarse to set text beside a shape.
Vec2 free_place(const Workbench& workbench, const DoubleDoubleVec& place) {
    return Snapper(workbench, {.ctrl = true}).rounded(place).rounded();
}

/// With Shift, it is level with `other_end` or straight over it.
Vec2 arrow_end(const Workbench& workbench, const Pointer& pointer, Vec2 other_end) {
    Vec2 end = Snapper(workbench, pointer.modifiers).point(workbench.camera.to_scene(pointer.pixel));
    const Axis across = other(main_axis(end - other_end));
    if (pointer.modifiers.shift) along(end, across) = along(other_end, across);
    return end;
}

class DrawAnnotation : public Gesture {
public:
    explicit DrawAnnotation(const Pointer& pointer) : pressed_(pointer) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        if (!tail_) {
            count_ = workbench.document.scene().annotations().size();
            tail_ = Snapper(workbench, pressed_.modifiers).point(workbench.camera.to_scene(pressed_.pixel));
        }
        const Annotation arrow = Annotation::arrow(*tail_, arrow_end(workbench, pointer, *tail_));
        if (arrow.from != arrow.to && is_within_limits(arrow) && has_room_for_annotation(workbench, count_))
            workbench.document.preview(on_annotations([&](Annotations& all) { all.push_back(arrow); }));
    }

    void drop(Workbench& workbench) override {
        if (!workbench.document.is_previewing()) return;
        workbench.document.commit("Draw an arrow");
        workbench.view.tool = select_tool;
        annotating_in(workbench).selected = count_;
    }

    void click(Workbench& workbench) override {
        const Vec2 place = free_place(workbench, workbench.camera.to_scene(pressed_.pixel));
        if (!is_valid(Point{place.x, place.y})) return workbench.warn("That is past the limit of 1e18.");
        if (!has_room_for_annotation(workbench, workbench.document.scene().annotations().size())) return;
        workbench.view.tool = select_tool;
        annotating_in(workbench) = {.new_label_at = place};
        workbench.dialogs.sheet = label_sheet;
    }

    [[nodiscard]] std::string_view hint() const override {
        return "Let go at the arrow's tip · Shift keeps it straight · Ctrl turns snapping off · Esc cancels";
    }

private:
    Pointer pressed_;
    std::optional<Vec2> tail_;
    std::size_t count_ = 0;
};

class DragAnnotation : public Gesture {
public:
    DragAnnotation(const Workbench& workbench, const Pointer& pointer, AnnotationGrip grip)
        : grip_(grip),
          before_(workbench.document.scene().annotations().at(grip.index)),
          start_(workbench.camera.to_scene(pointer.pixel)),
          is_second_click_(workbench.feature<EditFeature>().annotating.selected == grip.index &&
                           is_near_last_click(workbench, pointer.pixel)) {}

    void drag(Workbench& workbench, const Pointer& pointer) override {
        Annotation moved = before_;
        if (grip_.part == AnnotationGrip::Part::tail) moved.from = arrow_end(workbench, pointer, moved.to);
        if (grip_.part == AnnotationGrip::Part::tip) moved.to = arrow_end(workbench, pointer, moved.from);
        if (grip_.part == AnnotationGrip::Part::whole) {
            const DoubleDoubleVec place = workbench.camera.to_scene(pointer.pixel) - start_ + before_.from;
            moved.from = moved.is_arrow() ? Snapper(workbench, pointer.modifiers).rounded(place).rounded()
                                          : free_place(workbench, place);
            moved.to = moved.from + (before_.to - before_.from);
        }
        if (is_within_limits(moved) && (!moved.is_arrow() || moved.from != moved.to))
            workbench.document.preview(
                on_annotations([&](Annotations& all) { all.at(grip_.index) = moved; }));
    }

    void drop(Workbench& workbench) override { workbench.document.commit(undo_name("Move", before_)); }

    void click(Workbench& workbench) override {
        if (is_second_click_) ask_for_annotation_text(workbench);
    }

    [[nodiscard]] std::string_view hint() const override { return "Let go to finish · Esc cancels"; }

private:
    AnnotationGrip grip_;
    Annotation before_;
    DoubleDoubleVec start_;
    bool is_second_click_;
};

}  // namespace

bool can_annotate(const Workbench& workbench) {
    return !workbench.staging && !workbench.document.selection().is_isolating();
}

const Annotation* selected_annotation(const Workbench& workbench) {
    const std::optional<std::size_t> index = workbench.feature<EditFeature>().annotating.selected;
    const Annotations& all = workbench.document.scene().annotations();
    return index && *index < all.size() && can_annotate(workbench) && workbench.document.selection().empty()
               ? &all[*index]
               : nullptr;
}

void check_selected_annotation(Workbench& workbench) {
    // An export starts with a dialog, and must not show the frame.
    const bool is_covered = workbench.dialogs.is_open() && workbench.dialogs.sheet != label_sheet;
    if (is_covered || selected_annotation(workbench) == nullptr) annotating_in(workbench).selected.reset();
    if (workbench.dialogs.sheet != label_sheet) annotating_in(workbench).new_label_at.reset();
}

std::optional<AnnotationGrip> annotation_at(const Workbench& workbench, Vec2 pixel) {
    if (!can_annotate(workbench)) return std::nullopt;
    const Camera& camera = workbench.camera;
    const Annotations& all = workbench.document.scene().annotations();
    const double reach = annotation_reach * camera.ui_scale;
    const auto is_at = [&](Vec2 place) { return length(camera.to_screen(place) - pixel) <= 1.5 * reach; };
    if (const Annotation* chosen = selected_annotation(workbench); chosen != nullptr && chosen->is_arrow()) {
        const auto index = static_cast<std::size_t>(chosen - all.data());
        if (is_at(chosen->to)) return AnnotationGrip{index, AnnotationGrip::Part::tip};
        if (is_at(chosen->from)) return AnnotationGrip{index, AnnotationGrip::Part::tail};
    }
    const TextMeasure measure = figure_measure(camera);
    for (std::size_t index = all.size(); index-- > 0;) {
        const AnnotationLayout layout = layout_of(all[index], camera, measure, workbench.y_runs_up());
        const auto is_on = [&](const Drawing::Text& line) {
            return boxes_meet(inflated(line.box, reach / 2), {pixel, pixel});
        };
        if (std::ranges::any_of(layout.lines, is_on)) return AnnotationGrip{index};
        if (!layout.shaft ||
            approach({layout.shaft->first, layout.shaft->second}, pixel).distance.high > reach)
            continue;
        // What an arrow starts from, or points at, can still be picked.
        const bool is_long = length(layout.shaft->second - layout.shaft->first) > 5 * reach;
        if (!is_long || !(is_at(all[index].from) || is_at(all[index].to)) ||
            pile_at(workbench, pixel).empty())
            return AnnotationGrip{index};
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> start_annotation(const Pointer& pointer) {
    return std::make_unique<DrawAnnotation>(pointer);
}

std::unique_ptr<Gesture> start_annotation_drag(Workbench& workbench, const Pointer& pointer,
                                               AnnotationGrip grip) {
    auto gesture = std::make_unique<DragAnnotation>(workbench, pointer, grip);
    workbench.document.select({});
    annotating_in(workbench).selected = grip.index;
    return gesture;
}

void ask_for_annotation_text(Workbench& workbench) {
    annotating_in(workbench).new_label_at.reset();
    if (selected_annotation(workbench) != nullptr) workbench.dialogs.sheet = label_sheet;
}

void set_annotation_text(Workbench& workbench, const std::string& typed) {
    const std::string text(trimmed(typed));
    if (text.size() > max_annotation_bytes) return;
    workbench.dialogs.sheet = {};
    Annotating& own = annotating_in(workbench);
    if (const std::optional<Vec2> place = std::exchange(own.new_label_at, {})) {
        const Annotation label = Annotation::label(*place, text);
        if (!text.empty() &&
            workbench.edit("Add a label", on_annotations([&](Annotations& all) { all.push_back(label); })))
            own.selected = workbench.document.scene().annotations().size() - 1;
        return;
    }
    const Annotation* chosen = selected_annotation(workbench);
    if (chosen == nullptr) return;
    if (text.empty() && !chosen->is_arrow()) return delete_annotation(workbench);
    workbench.edit(undo_name("Reword", *chosen),
                   on_annotations([&](Annotations& all) { all.at(own.selected.value_or(0)).text = text; }));
}

void nudge_annotation(Workbench& workbench, Vec2 offset) {
    const Annotation* chosen = selected_annotation(workbench);
    if (chosen == nullptr) return;
    Annotation moved = *chosen;
    moved.from = moved.from + offset;
    moved.to = moved.to + offset;
    if (!is_within_limits(moved)) return;
    workbench.document.preview(on_annotations(
        [&](Annotations& all) { all.at(annotating_in(workbench).selected.value_or(0)) = moved; }));
    workbench.document.commit(undo_name("Nudge", moved), workbench.input.is_repeating);
}

void delete_annotation(Workbench& workbench) {
    const Annotation* chosen = selected_annotation(workbench);
    if (chosen == nullptr) return;
    const std::ptrdiff_t index = chosen - workbench.document.scene().annotations().data();
    annotating_in(workbench).selected.reset();
    workbench.edit(undo_name("Delete", *chosen),
                   on_annotations([index](Annotations& all) { all.erase(all.begin() + index); }));
}

void paint_selected_annotation(Painter& painter, const Annotation& annotation) {
    const CanvasView& view = painter.view;
    std::optional<Bounds> text;
    for (const Drawing::Text& line : layout_of(annotation, view.camera, view.measure, view.y_up).lines)
        text = united(text.value_or(line.box), line.box);
    if (text && boxes_meet(*text, {{}, view.camera.size}))
        painter.drawing.loop(box_outline(inflated(*text, painter.px(5))), painter.px(1.3), view.palette.a);
    if (!annotation.is_arrow()) return;
    for (const Vec2 end : {annotation.from, annotation.to}) {
        const Vec2 pixel = view.camera.to_screen(end);
        if (painter.on_canvas(pixel))
            painter.drawing.loop(disc_outline(pixel, painter.px(annotation_reach + 1)), painter.px(1.5),
                                 view.palette.a);
    }
}

}  // namespace graze
