#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/annotations.hpp"
#include "canvas/backdrop.hpp"
#include "canvas/figure.hpp"
#include "cli/commands.hpp"
#include "scene/contacts.hpp"

namespace graze {

namespace {

constexpr Vec2 usual_figure_size{1200, 800};

/// One side alone keeps the usual proportions.
Vec2 figure_size_in(const RenderOptions& options) {
    for (const auto& [flag, side] : {std::pair{"--width", options.width}, {"--height", options.height}}) {
        if (side && !is_figure_side(*side))
            throw Failure({.cause = fmt::format("{} must be a whole number of pixels from {} to {}", flag,
                                                least_figure_side, greatest_figure_side)});
    }
    const double factor = options.width ? *options.width / usual_figure_size.x
                                        : options.height.value_or(usual_figure_size.y) / usual_figure_size.y;
    const auto scaled = [factor](double side) {
        return std::clamp<double>(std::round(side * factor), least_figure_side, greatest_figure_side);
    };
    return {options.width.value_or(scaled(usual_figure_size.x)),
            options.height.value_or(scaled(usual_figure_size.y))};
}

}  // namespace

void render_figure(const RenderOptions& options) {
    constexpr std::size_t most_pairs = 1'000'000;
    Camera camera = camera_for_figure({.size = usual_figure_size}, figure_size_in(options));
    const Opened opened = open_input(options.file, true);
    const Scene& scene = opened.scene;
    const ContactSet world = contacts_of(scene, {.pair_limit = most_pairs});

    Backdrop backdrop;
    if (const std::optional<Bounds> box = backdrop.bounds_of_all(opened.level.get(), scene))
        frame_with_text(camera, *box, scene, figure_measure(camera), options.y_up);
    CanvasView view{scene, world, camera, palette_for(!options.dark), figure_measure(camera)};
    Crowd crowd;
    view.crowd = &crowd;
    view.art = backdrop.raster(opened.level, scene, camera);
    view.y_up = options.y_up && view.art == nullptr;

    std::vector<ShapeId> pair = scene.size() == 2 ? scene.ids() : std::vector<ShapeId>();
    if (!options.pair.empty())
        pair = {find_shape(scene, options.file.path, options.pair[0]),
                find_shape(scene, options.file.path, options.pair[1])};
    std::optional<Inspection> inspection;
    if (!pair.empty() &&
        std::ranges::all_of(pair, [&](ShapeId id) { return world.contains(id) && world.is_answered(id); })) {
        view.inspection = &inspection.emplace(Inspection{
            pair[0], pair[1], explain(scene.at(pair[0]).shape, scene.at(pair[1]).shape, view.y_up)});
    }
    const FigureFormat format = folded(options.out).ends_with(".png") ? FigureFormat::png : FigureFormat::svg;
    write_output(options.out, figure_bytes(view, format), opened.inputs);
}

}  // namespace graze
