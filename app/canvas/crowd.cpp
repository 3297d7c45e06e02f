#include "canvas/crowd.hpp"

#include "canvas/outline.hpp"
#include "canvas/painter.hpp"

namespace graze {
namespace {

// In pixels.
constexpr double smallest_group = 2;
constexpr double smallest_outline = 5;
constexpr double largest_rough = 48;
constexpr std::size_t most_large = 400;

}  // namespace

void Crowd::draw(const CanvasView& view) {
    const Camera& camera = view.camera;
    const ContactSet& world = view.world;
    raster_.clear(camera.size);
    large_.clear();
    const Vec2 centre = camera.centre.rounded();
    const Vec2 shift = camera.size * 0.5 - Vec2{camera.centre.x.low, camera.centre.y.low} * camera.scale;
    const auto in_pixels = [&](const Bounds& box) {
        return Bounds{(box.min - centre) * camera.scale + shift, (box.max - centre) * camera.scale + shift};
    };
    const auto extent_of = [&](const Bounds& box) {
        return std::max(box.max.x - box.min.x, box.max.y - box.min.y) * camera.scale;
    };
    const bool selects_few = selected_.size() <= most_detailed;
    std::vector<Colour> colours;
    // A pile would paint the same pixels over and over.
    double pixels_left = 40 * camera.size.x * camera.size.y;

    const auto draw_shape = [&](ShapeId id, const Bounds& box) {
        const bool is_selected = std::ranges::binary_search(selected_, id);
        const double extent = extent_of(box);
        if (is_selected && selects_few) return true;
        if (extent > largest_rough && large_.size() < most_large) {
            large_.push_back(id);
            return true;
        }
        while (colours.size() <= world.group(id))
            colours.push_back(view.group_colour(static_cast<std::uint32_t>(colours.size())));
        Colour colour = is_selected ? view.palette.a : colours[world.group(id)];
        const auto is_overlap = [&](const Link& link) {
            return link.overlaps != 0 && !std::ranges::binary_search(selected_, ShapeId{link.other});
        };
        if (!is_selected && std::ranges::any_of(world.links(id), is_overlap))
            colour = view.palette.overlapping.faded(0.8);
        const bool is_box = extent < smallest_outline || std::holds_alternative<Rect>(world.shape(id));
        is_box ? raster_.box(in_pixels(box), colour)
               : raster_.loop(visible_outline(world.shape(id), camera), colour);
        const Vec2 size = (box.max - box.min) * camera.scale;
        pixels_left -= is_box ? std::min(size.x, camera.size.x) * std::min(size.y, camera.size.y)
                              : 20 * std::min(extent, camera.size.x);
        return pixels_left > 0;
    };
    world.tree().visit(camera.visible(), draw_shape, [&](const Bounds& box, int /*depth*/) {
        if (extent_of(box) > smallest_group) return true;
        raster_.box(in_pixels(box), view.palette.shape);
        return false;
    });
}

std::vector<ShapeId> Crowd::update(const CanvasView& view) {
    const bool selects_few = view.selected.size() <= most_detailed;
    bool is_stale = camera_ != view.camera || palette_ != &view.palette ||
                    !std::ranges::equal(selected_, view.selected) || scene_.setup() != view.scene.setup();
    if (!is_stale)
        view.scene.for_each_change(scene_, [&](ShapeId id, const Item*, const Item*) {
            is_stale = is_stale || !selects_few || !view.is_selected(id);
        });
    scene_ = view.scene;
    if (is_stale) {
        camera_ = view.camera;
        palette_ = &view.palette;
        selected_.assign(view.selected.begin(), view.selected.end());
        draw(view);
    }

    std::vector<ShapeId> detailed = large_;
    if (view.hovered) detailed.push_back(*view.hovered);
    if (view.inspection != nullptr) detailed.insert(detailed.end(), {view.inspection->a, view.inspection->b});
    for (const ShapeId id : selects_few ? view.selected : std::span<const ShapeId>()) {
        if (!view.world.contains(id)) continue;
        detailed.push_back(id);
        const std::span<const Link> links = view.world.links(id);
        for (std::size_t index = 0;
             index < std::min<std::size_t>(links.size(), 50) && detailed.size() < most_detailed; ++index)
            detailed.push_back(links[index].other);
    }
    std::sort(detailed.begin(), detailed.end());
    detailed.erase(std::unique(detailed.begin(), detailed.end()), detailed.end());
    return detailed;
}

}  // namespace graze
