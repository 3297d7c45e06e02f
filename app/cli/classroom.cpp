#include "canvas/backdrop.hpp"
#include "canvas/svg.hpp"
#include "cli/commands.hpp"
#include "scene/contacts.hpp"

namespace graze {

void render_svg(const RenderOptions& options) {
    constexpr std::size_t most_pairs = 1'000'000;
    const Opened opened = open_input(options.file, true);
    const Scene& scene = opened.scene;
    const ContactSet world = contacts_of(scene, {.pair_limit = most_pairs});

    Backdrop backdrop;
    Camera camera{.size = {1200, 800}};
    if (const std::optional<Bounds> box = backdrop.bounds_of_all(opened.level.get(), scene))
        camera.frame(*box);
    CanvasView view{scene, world, camera, palette_for(!options.dark), svg_text_size};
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
    write_output(options.out, svg_of(view), opened.inputs);
}

}  // namespace graze
