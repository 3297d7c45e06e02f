#include "features/inspect/stepper/stepper.hpp"

#include "base/text.hpp"
#include "canvas/handles.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "workbench/example_pair.hpp"
#include "workbench/framing.hpp"

namespace graze {
namespace {

/// The shapes nearest to A, and few enough to follow.
std::vector<NamedBox> boxes_to_prune(const Workbench& workbench, ShapeId a) {
    constexpr std::size_t most_boxes = 12;
    const Scene& scene = workbench.document.scene();
    const ContactSet& world = workbench.document.world();
    const bool is_example = is_in_example(scene.at(a));
    const Vec2 middle = middle_of(scene.at(a).shape);
    std::vector<std::pair<double, ShapeId>> near;
    world.tree().visit(world.tree().box(), [&](ShapeId id, const Bounds& box) {
        if (!is_example || is_in_example(scene.at(id)))
            near.emplace_back(length(centre_of(box) - middle), id);
        return true;
    });
    const auto last = near.begin() + static_cast<std::ptrdiff_t>(std::min(near.size(), most_boxes));
    std::partial_sort(near.begin(), last, near.end());
    std::vector<NamedBox> boxes;
    for (auto each = near.begin(); each != last; ++each)
        boxes.push_back({in_quotes(scene.label(each->second)), bounds(scene.at(each->second).shape)});
    return boxes;
}

std::vector<Step> run_algorithm(const Stepper& stepper, const Workbench& workbench, const Inspection& pair) {
    const Item& first = workbench.document.scene().at(pair.a);
    const Shape& a = first.shape;
    const Shape& b = workbench.document.scene().at(pair.b).shape;
    switch (stepper.algorithm) {
        case Algorithm::axes: return separating_axes_steps(a, b);
        case Algorithm::inside:
            return RoundShape(b).has_area() ? point_in_polygon_steps(middle_of(a), b, Owner::b)
                                            : point_in_polygon_steps(middle_of(b), a, Owner::a);
        case Algorithm::slabs: return slab_test_steps(a, first.move, b);
        case Algorithm::grid: return grid_ray_steps(a, first.move, b, workbench.scene_settings().grid_size);
        case Algorithm::gjk: return gjk_steps(a, b, stepper.origin);
        case Algorithm::epa: return epa_steps(a, b, stepper.origin);
        case Algorithm::prune: return sweep_and_prune_steps(boxes_to_prune(workbench, pair.a));
        case Algorithm::bounce: return bounce_steps(a, first.move, b, stepper.surface);
    }
    return {};
}

void put_algorithm_example(Workbench& workbench, Algorithm algorithm) {
    const Shape kite = Polygon{{{0, 0}, {96, -32}, {160, 48}, {48, 96}}};
    switch (algorithm) {
        case Algorithm::axes:
            return show_example(workbench, Polygon{{{128, -64}, {224, -40}, {176, 24}}}, kite);
        case Algorithm::inside:
            return show_example(
                workbench, Point{32, 40},
                Polygon{{{0, 0}, {64, -16}, {96, 72}, {128, -8}, {192, 16}, {160, 112}, {16, 104}}});
        case Algorithm::slabs:
            return show_example(workbench, Segment{{0, 0}, {240, 120}}, Rect{96, 32, 96, 48});
        case Algorithm::grid:
            return show_example(workbench, Segment{{8, 16}, {296, 160}}, Rect{192, 64, 64, 96});
        case Algorithm::gjk:
        case Algorithm::epa: return show_example(workbench, Polygon{{{88, 8}, {200, -24}, {176, 88}}}, kite);
        case Algorithm::prune:
            return show_moving_example(workbench, Circle{40, 40, 32}, {},
                                       std::vector<Shape>{Rect{56, 48, 80, 56}, Rect{104, -32, 56, 48},
                                                          Circle{216, 56, 32}, Rect{232, 16, 64, 32}});
        case Algorithm::bounce:
            return show_moving_example(workbench, Circle{0, 0, 16}, {200, 200},
                                       std::vector<Shape>{Rect{-32, 116, 320, 32}});
    }
}

Stepper& stepper_of(Workbench& workbench) { return workbench.feature<InspectFeature>().stepper; }

/// Around what the steps draw, but for the slabs, which have no ends.
Bounds picture_box(const std::vector<Step>& steps, Bounds box) {
    for (const Step& step : steps) {
        for (const Mark& mark : step.marks) {
            if (mark.drawn != Drawn::with_symbol)
                box = united(box, united(box_at(mark.from), box_at(mark.to)));
        }
        for (const Shading& shading : step.shadings) {
            if (shading.owner == Owner::b) continue;
            for (const DoubleDoubleVec& corner : shading.corners) box = united(box, box_at(corner));
        }
    }
    return box;
}

}  // namespace

const std::vector<Step>& Stepper::all_steps(const Workbench& workbench) const {
    const Document& document = workbench.document;
    const std::tuple inputs{algorithm,
                            document.revision(),
                            document.selection(),
                            surface,
                            origin,
                            workbench.scene_settings().grid_size,
                            workbench.y_runs_up()};
    if (steps_.empty() || made_from_ != inputs) {
        made_from_ = inputs;
        const Inspection* pair = workbench.inspection();
        steps_ = pair != nullptr ? run_algorithm(*this, workbench, *pair) : std::vector<Step>();
        if (workbench.y_runs_up()) swap_top_and_bottom(steps_);
    }
    return steps_;
}

std::span<const Step> Stepper::steps_so_far(const Workbench& workbench) const {
    const std::span<const Step> steps = all_steps(workbench);
    return steps.first(std::min(wanted_step + 1, steps.size()));
}

bool Stepper::suits_pair(const Workbench& workbench) const {
    const std::vector<Step>& steps = all_steps(workbench);
    return !steps.empty() && !steps.front().lines.empty();
}

bool is_stepping(const Workbench& workbench) {
    if (workbench.view.inspector_tab != stepper_tab || workbench.view.workspace == Workspace::level)
        return false;
    // The Motion panel puts its own sweep in the inspector's place.
    const Inspection* pair = workbench.inspection();
    return workbench.view.panel != "motion" || pair == nullptr ||
           workbench.document.scene().at(pair->a).move == Vec2{};
}

void open_stepper(Workbench& workbench, Algorithm algorithm) {
    if (workbench.view.workspace == Workspace::level) show_workspace(workbench, Workspace::debug);
    if (workbench.view.panel == "motion") show_panel(workbench, "contacts");
    workbench.view.inspector_tab = stepper_tab;
    workbench.view.fold(Pane::right, false);
    Stepper& stepper = stepper_of(workbench);
    stepper.algorithm = algorithm;
    stepper.wanted_step = 0;
    stepper.placed_for.reset();
    if (!workbench.staging &&
        (workbench.inspection() == nullptr || stepper.example_revision == workbench.document.revision()))
        show_stepper_example(workbench);
}

void close_stepper(Workbench& workbench) {
    if (workbench.view.inspector_tab == stepper_tab) workbench.view.inspector_tab = exact_tab;
}

void take_step(Workbench& workbench, bool forwards) {
    Stepper& stepper = stepper_of(workbench);
    const std::size_t count = stepper.steps_so_far(workbench).size();
    stepper.wanted_step = forwards ? count : std::max<std::size_t>(count, 2) - 2;
}

void show_stepper_example(Workbench& workbench) {
    Stepper& stepper = stepper_of(workbench);
    stepper.wanted_step = 0;
    stepper.placed_for.reset();
    put_algorithm_example(workbench, stepper.algorithm);
    stepper.example_revision = workbench.document.revision();
}

void place_stepper(Workbench& workbench) {
    Stepper& stepper = stepper_of(workbench);
    if (!is_stepping(workbench)) return stepper.placed_for.reset();
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr || workbench.input.press) return;
    const std::tuple now{pair->a, pair->b, stepper.algorithm};
    if (std::exchange(stepper.placed_for, now) == now) return;

    const Bounds a = bounds(workbench.document.scene().at(pair->a).shape);
    const Bounds b = bounds(workbench.document.scene().at(pair->b).shape);
    const Bounds both = united(a, b);
    const Bounds with_origin = united({a.min - b.max, a.max - b.min}, {});
    const double gap = 0.12 * length(both.max - both.min);
    stepper.origin = {std::ceil(both.max.x + gap - with_origin.min.x),
                      std::round(centre_of(both).y - centre_of(with_origin).y)};
    frame_box(workbench, picture_box(stepper.all_steps(workbench), both));
}

}  // namespace graze
