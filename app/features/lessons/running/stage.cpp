#include "features/lessons/running/stage.hpp"

#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "workbench/pointer.hpp"

namespace graze {
namespace {

/// Empty if there is none.
std::string_view word_where(std::span<const std::string_view> words,
                            const std::function<bool(std::string_view)>& holds) {
    const auto found = std::ranges::find_if(words, holds);
    return found == words.end() ? std::string_view() : *found;
}

/// All that could tell the verdict, or carry the shapes to where it shows.
void withhold_verdict(Workbench& workbench) {
    std::set<std::string_view>& withheld = workbench.staging->withheld;
    withheld.insert({"zoom-contact", "copy", "cut", "duplicate", "save", "save-as"});
    withheld.insert(overlay_words.begin(), overlay_words.end());
    withheld.insert(stepper_words.begin(), stepper_words.end());
    for (const ActionGroup& group : workbench.actions.groups()) {
        for (const Action& each : group.actions) {
            if ((group.menu == "Pair" || group.menu == "Motion") && !each.id.empty())
                withheld.insert(each.id);
        }
    }
}

void paint_vectors(Painter& painter) {
    const CanvasView& view = painter.view;
    for (const ShapeId id : {shape_a, shape_b}) {
        const Item* item = view.scene.find(id);
        if (item == nullptr || position(item->shape) == Vec2{}) continue;
        const auto part = view.camera.visible_part(Vec2{}, position(item->shape));
        if (!part) continue;
        painter.drawing.arrow(part->first, part->second, painter.px(2),
                              id == shape_a ? view.palette.a : view.palette.b);
        painter.labels.reserve_line(part->first, part->second);
    }
}

void paint_coordinates(Painter& painter) {
    constexpr std::size_t most_points = 12;
    const CanvasView& view = painter.view;
    for (const ShapeId id : {shape_a, shape_b}) {
        const Item* item = view.scene.find(id);
        if (item == nullptr) continue;
        std::vector<Vec2> points = points_of(item->shape);
        if (points.empty() || points.size() > most_points) points = {position(item->shape)};
        const Colour colour = id == shape_a ? view.palette.a : view.palette.b;
        for (const Vec2 point : points) {
            const Vec2 pixel = view.camera.to_screen(point);
            if (!painter.on_canvas(pixel)) continue;
            const Vec2 outwards = point - centre_of(bounds(item->shape));
            painter.dot(pixel, 2.5, colour);
            painter.label(pixel, short_text(point), colour,
                          {outwards.x < 0 ? -1.0 : 1.0, outwards.y > 0 ? 1.0 : -1.0});
        }
    }
}

}  // namespace

void begin_staging(Workbench& workbench, const std::string& title) {
    cancel_gesture(workbench);
    if (!workbench.staging) {
        workbench.staging = std::make_unique<Staging>(
            Staging{std::exchange(workbench.document, Document()), workbench.camera});
        workbench.feature<LessonsFeature>().own_overlay = word_where(
            overlay_words, [&](std::string_view id) { return workbench.actions.at(id).is_on(workbench); });
    }
    workbench.staging->title = title;
}

void stage_step(Workbench& workbench, const LessonStep& step, const Scene& scene) {
    Staging& staging = *workbench.staging;
    staging.withheld.clear();
    staging.hides_verdict = false;
    staging.settings = {.grid_size = step.grid,
                        .show_construction = !step.shows("gravity"),
                        .speed = step.speed,
                        .gravity = step.shows("gravity"),
                        .naive_push = step.shows("naive")};
    staging.y_up = step.task.empty() ? std::nullopt : std::optional(step.shows("y up"));
    const SceneSettings settings = staging.settings;
    replace_document(workbench, Document(scene));
    if (scene.size() >= 2) select_subject(workbench, step);

    const bool shows_formula = (!scene.formulas().empty() || step.goal.audit) && !step.shows("exact");
    const bool shows_motion = step.shows("motion") || (scene.size() > 0 && scene.at(shape_a).move != Vec2{});
    workbench.view.inspector_tab = exact_tab;
    run_action(workbench, shows_formula ? "formula" : shows_motion ? "motion" : "contacts");
    run_action(workbench, "highlight-exact");
    show_step_views(workbench, step);
    workbench.view.front = Pane::left;
    staging.settings = settings;
    workbench.notice = {};
}

void show_step_views(Workbench& workbench, const LessonStep& step) {
    const auto is_shown = [&](std::string_view id) { return step.shows(id); };
    // In a small window, the stepper must not take the place of what the lesson has just said.
    const Pane front = workbench.view.front;
    show_overlay(workbench, word_where(overlay_words, is_shown));
    show_stepper(workbench, word_where(stepper_words, is_shown));
    workbench.view.front = front;
}

void guard_task(Workbench& workbench, const LessonStep& step, bool has_passed) {
    Staging& staging = *workbench.staging;
    const Goal& goal = step.goal;
    std::set<std::string_view>& withheld = staging.withheld;
    withheld.clear();
    const bool is_hidden =
        step.shows("no math") || (!has_passed && goal.is_question() && !step.shows("math"));
    if (std::exchange(staging.hides_verdict, is_hidden) != is_hidden) {
        // Even the way that an overlay or the stepper frames the picture could tell the answer.
        show_step_views(workbench, is_hidden ? LessonStep() : step);
        workbench.view.wants_framing = true;
    }
    if (is_hidden) withhold_verdict(workbench);
    if (step.shows("no math")) withheld.insert("math");
    if (step.shows("no map")) staging.settings.show_map = has_passed;
    if (!step.has_task()) return;

    withheld.insert({"lock", "hide"});
    if (goal.needs_formula() && !step.allows("engines")) withheld.insert({"engines", "load-model"});
    if (goal.is_only_audit()) return;
    if (!step.allows("touch")) withheld.insert({"touch", "ulp-in", "ulp-out", "ulps"});
    if (!step.allows("snap")) {
        withheld.insert("snap-contact");
        staging.settings.snap_to_contact = false;
    }
    if (!has_passed && step.shows("no map")) withheld.insert({"map", "ulps"});
    if (!has_passed && !goal.fault.empty() && !goal.audit) withheld.insert("audit");
    if (goal.needs_play() && changes_in(step).empty()) withheld.insert({"gravity", "naive"});
}

void keep_grid_in_reach(Workbench& workbench) {
    constexpr double widest_cell = 90;
    Camera& camera = workbench.camera;
    const double factor = camera.scene_length(widest_cell) / workbench.scene_settings().grid_size;
    // Below that, the grid was never meant for these shapes.
    if (factor < 1 && factor > 0.25) camera.zoom_about(camera.size * 0.5, factor);
}

Scene locked_scene(const LessonStep& step) {
    Scene scene = step.scene;
    for (const ShapeId id : step.has_task() ? scene.ids() : std::vector<ShapeId>()) {
        Item item = scene.at(id);
        // A question's answer is for the shapes as they stand.
        item.locked = item.locked || id != shape_a || step.goal.is_question();
        scene.replace(id, std::move(item));
    }
    return scene;
}

void select_subject(Workbench& workbench, const LessonStep& step) {
    // Alone, A is explained against whatever is nearest.
    const bool roams = step.shows("broad-phase") || step.shows("gravity");
    workbench.document.select(roams ? Selection({shape_a}) : Selection(shape_a, {shape_b}));
}

void show_overlay(Workbench& workbench, std::string_view id) {
    // The stepper may be covering one.
    show_stepper(workbench, {});
    for (const std::string_view each : overlay_words) set_switch(workbench, each, false);
    if (!id.empty()) set_switch(workbench, id, true);
}

void show_stepper(Workbench& workbench, std::string_view id) {
    run_action(workbench, id.empty() ? "steps-off" : id);
}

void decorate_for_step(const LessonStep& step, bool is_hidden, CanvasView& view) {
    if (step.shows("gravity")) view.marks_only_selected = true;
    if (step.shows("vectors")) view.pins.emplace_back(paint_vectors);
    // Once the math is in sight, it has labels of its own.
    if (step.shows("coordinates") && (is_hidden || step.shows("vectors")))
        view.pins.emplace_back(paint_coordinates);
}

}  // namespace graze
