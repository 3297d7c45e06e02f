#include "features/levels/fit_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "document/edits.hpp"
#include "features/levels/levels_feature.hpp"
#include "levels/level_scene.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

namespace {

using ShapesOfTiles = std::map<std::uint32_t, std::vector<Shape>>;

/// Art drawn at a pixel to the unit. A clear border keeps an opaque piece from being taken for a photograph.
class Tracing {
public:
    static constexpr double longest_side = 4096;

    explicit Tracing(const Bounds& box) : corner_{std::floor(box.min.x) - 1, std::floor(box.min.y) - 1} {
        size_ = {std::min(std::ceil(box.max.x) - corner_.x + 1, longest_side),
                 std::min(std::ceil(box.max.y) - corner_.y + 1, longest_side)};
        raster_.clear(size_);
    }

    void add(const Level::Tile& tile, const Transform& to_scene) {
        if (tile.picture == nullptr || tile.picture->pixels.empty()) return;
        raster_.stamp(*tile.picture, tile.corner, tile.size, to_scene.then(Transform::shift(corner_ * -1)),
                      1);
    }

    /// The share of its pixels that are opaque, from 0 to 1.
    [[nodiscard]] double coverage() const {
        const std::vector<std::uint32_t>& pixels = raster_.image(1).picture->pixels;
        return static_cast<double>(std::ranges::count_if(pixels, is_opaque)) /
               static_cast<double>(pixels.size());
    }

    [[nodiscard]] std::optional<Shape> fitted(FitKind kind) const {
        const std::optional<Shape> shape =
            fit_to_pixels(*raster_.image(1).picture, {{1, 1}, size_ - Vec2{1, 1}}, kind);
        return shape && coverage() > 0 ? std::optional(translated(*shape, corner_)) : std::nullopt;
    }

private:
    Vec2 corner_;
    Vec2 size_;
    Raster raster_;
};

std::optional<Shape> fitted_to_tile(const Level::Tile& tile, FitKind kind) {
    Tracing tracing({{}, tile.size});
    tracing.add(tile, {});
    return tracing.fitted(kind);
}

/// An object with art of its own is fitted to that. Any other is fitted to the layer that covers most of it
/// without covering all, which a background would.
std::optional<Shape> fitted_to_level(const Level& level, const Scene& scene, const Item& item, FitKind kind) {
    const Bounds box = bounds(item.shape);
    const bool has_own = item.origin.kind == Origin::Kind::object && level.objects[item.origin.index].has_art;
    std::map<std::uint32_t, Tracing> layers;
    for_each_placement(level, scene, [&](std::uint32_t, const Level::Placement& placement) {
        if (has_own ? placement.carrier != item.origin.index
                    : placement.is_art_only || placement.opacity == 0)
            return;
        const Level::Tile& tile = level.tiles[placement.tile];
        if (boxes_meet(box, bounds(transformed(Rect{0, 0, tile.size.x, tile.size.y}, placement.transform))))
            layers.try_emplace(placement.layer, box).first->second.add(tile, placement.transform);
    });
    const auto score = [](const auto& layer) {
        return layer.second.coverage() == 1 ? 1e-9 : layer.second.coverage();
    };
    return layers.empty() ? std::nullopt : std::ranges::max_element(layers, {}, score)->second.fitted(kind);
}

std::optional<Shape> fitted_to_picture(const Picture& picture, const Setup& setup, const Shape* over,
                                       FitKind kind) {
    const Transform to_scene{{setup.image_scale, 0}, {0, setup.image_scale}, setup.image_at};
    const Bounds part =
        over != nullptr ? bounds(transformed(*over, to_scene.inverse())) : inflated({}, max_picture_side);
    const std::optional<Shape> fitted = fit_to_pixels(picture, part, kind);
    return fitted ? std::optional(transformed(*fitted, to_scene)) : std::nullopt;
}

void add_fitted_shape(Workbench& workbench, const Picture& picture, FitKind kind) {
    const std::optional<Shape> shape =
        fitted_to_picture(picture, workbench.document.scene().setup(), nullptr, kind);
    if (!shape) return workbench.warn("The picture has no opaque pixels.");
    const std::string name =
        FreeNames(workbench.document.scene()).like(fmt::format("{} 1", type_name(*shape)));
    workbench.edit("Fit to the art",
                   [&](Document::State& state) { add_drawn_shape(state, *shape, name, {}); });
}

/// One undo step. Returns whether it was made.
bool reshape(Workbench& workbench, std::string label, const std::map<ShapeId, Shape>& shapes,
             const ShapesOfTiles& tiles) {
    std::string problem;
    const bool is_made = workbench.edit(std::move(label), [&](Document::State& state) {
        if (!tiles.empty()) problem = set_tile_shapes(*workbench.document.level(), state.scene, tiles);
        if (!problem.empty()) return;
        for (const auto& [id, shape] : shapes) state.scene.set_shape(id, shape);
    });
    if (!problem.empty()) workbench.warn("Nothing changed: " + problem + ".");
    return is_made && problem.empty();
}

/// `shapes_for` gives nothing for a tile that is to stay as it is.
void reshape_chosen_tiles(
    Workbench& workbench,
    const std::function<std::optional<std::vector<Shape>>(const Level::Tile&)>& shapes_for) {
    const std::set<std::uint32_t>& chosen = workbench.feature<LevelsFeature>().chosen_tiles;
    ShapesOfTiles tiles;
    for (const std::uint32_t tile : chosen) {
        if (auto shapes = shapes_for(workbench.document.level()->tiles[tile]))
            tiles[tile] = std::move(*shapes);
    }
    if (tiles.empty()) return workbench.warn("Those tiles have no opaque pixels.");
    if (!reshape(workbench, "Shape tiles", {}, tiles)) return;
    workbench.say(fmt::format("Changed {}{}. Saving changes the tileset.", counted(tiles.size(), "tile"),
                              tiles.size() < chosen.size()
                                  ? fmt::format(", and left {} without art", chosen.size() - tiles.size())
                                  : ""));
}

}  // namespace

bool can_fit(const Workbench& workbench) {
    if (workbench.document.scene().playhead()) return false;
    return !workbench.document.scene().setup().image.empty() ||
           (workbench.document.level() && has_selection(workbench));
}

void fit_shape(Workbench& workbench, FitKind kind) {
    const Scene& scene = workbench.document.scene();
    const Level* level = workbench.document.level().get();
    const Picture* picture = workbench.view.backdrop.picture(scene.setup());
    if (picture == nullptr && (level == nullptr || !has_selection(workbench)))
        return workbench.warn("There is no picture to fit to. " + workbench.view.backdrop.problem());
    if (!has_selection(workbench)) return add_fitted_shape(workbench, *picture, kind);

    std::map<ShapeId, Shape> shapes;
    ShapesOfTiles tiles;
    std::size_t left = 0;
    for (const ShapeId id : workbench.document.selection().ids()) {
        const Item& item = scene.at(id);
        const std::optional<std::uint32_t> tile =
            level != nullptr ? tile_of(*level, scene, item.origin) : std::nullopt;
        if (tile && tiles.contains(*tile)) continue;
        const std::optional<Shape> shape = item.locked ? std::nullopt
                                           : tile      ? fitted_to_tile(level->tiles[*tile], kind)
                                           : picture != nullptr
                                               ? fitted_to_picture(*picture, scene.setup(), &item.shape, kind)
                                               : fitted_to_level(*level, scene, item, kind);
        if (!shape) ++left;
        if (shape && tile) tiles[*tile] = {*shape};
        if (shape && !tile) shapes[id] = *shape;
    }
    if (reshape(workbench, "Fit to the art", shapes, tiles) && left > 0)
        workbench.warn(fmt::format("{} stayed as before: locked, or with no opaque pixels underneath.",
                                   counted(left, "shape")));
}

bool can_shape_tiles(const Workbench& workbench) {
    const auto& levels = workbench.feature<LevelsFeature>();
    return !levels.chosen_tiles.empty() && workbench.document.level()->tilesets[levels.tileset].holds_shapes;
}

void fit_chosen_tiles(Workbench& workbench, FitKind kind) {
    reshape_chosen_tiles(workbench, [kind](const Level::Tile& tile) {
        const std::optional<Shape> shape = fitted_to_tile(tile, kind);
        return shape ? std::optional(std::vector{*shape}) : std::nullopt;
    });
}

void box_chosen_tiles(Workbench& workbench) {
    reshape_chosen_tiles(workbench, [](const Level::Tile& tile) {
        return std::vector<Shape>{Rect{0, 0, tile.size.x, tile.size.y}};
    });
}

void clear_chosen_tiles(Workbench& workbench) {
    reshape_chosen_tiles(workbench, [](const Level::Tile&) { return std::vector<Shape>(); });
}

}  // namespace graze
