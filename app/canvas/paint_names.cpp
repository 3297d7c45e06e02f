#include "base/text.hpp"
#include "canvas/outline.hpp"
#include "canvas/painter.hpp"
#include "canvas/regions.hpp"

namespace graze {

namespace {

/// With more shapes than this in view, names would be noise.
constexpr std::size_t most_named_shapes = 120;
/// With more names than this in view, one that could be taken for another shape's is left out.
constexpr std::size_t most_uncrowded_names = 8;
constexpr std::size_t longest_name = 28;

std::string short_name(const Scene& scene, ShapeId id) {
    std::u32string name = to_code_points(printable(scene.label(id)));
    if (name.size() > longest_name) name.replace(longest_name - 1, std::u32string::npos, U"…");
    return from_code_points(name);
}

/// The box of a slanted or hollow shape may be far from the shape. These are inside it, or beside its edges.
void add_places_on_outline(std::vector<Labels::Place>& places, const Outline& outline, Vec2 size) {
    Vec2 middle;
    for (const Vec2 corner : outline) middle = middle + corner * (1.0 / static_cast<double>(outline.size()));
    const Stretch across{middle - Vec2{size.x * 0.7, 0}, middle + Vec2{size.x * 0.7, 0}};
    const std::vector<Stretch> inside = parts_inside(across, {outline});
    if (inside.size() == 1 && length(inside[0].second - inside[0].first) > 1.39 * size.x)
        places.push_back({middle, {0, 0}});
    constexpr std::size_t most_sides = 24;
    const std::size_t stride = outline.size() / most_sides + 1;
    // Lines mostly cross near their middles.
    for (const double part : outline.size() == 2 ? std::array{0.2, 0.4} : std::array{0.4, 0.75}) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 span = outline[(index + 1) % outline.size()] - outline[index];
            if (length(span) > size.y || (stride > 1 && index % (4 * stride) == 0))
                places.push_back(
                    {outline[index] + span * part, left_of(polar(span).direction).rounded() * 1.5});
        }
    }
}

/// The two shapes that are being compared, as they are on the canvas. Empty if none are.
using PairOutlines = std::vector<std::pair<ShapeId, Outline>>;

PairOutlines pair_outlines(const CanvasView& view) {
    if (view.inspection == nullptr) return {};
    const auto outline_of = [&](ShapeId id) {
        return std::pair(id, visible_outline(view.scene.at(id).shape, view.camera));
    };
    return {outline_of(view.inspection->a), outline_of(view.inspection->b)};
}

bool lies_over(const Bounds& label, const Outline& outline) {
    const Vec2 size = label.max - label.min;
    return outline.size() > 2 && std::ranges::any_of(std::array{0.1, 0.5, 0.9}, [&](double down) {
               const Vec2 left = label.min + Vec2{0, size.y * down};
               return !parts_inside({left, left + Vec2{size.x, 0}}, {outline}).empty();
           });
}

/// For a shape that is within `partner`: the name goes outside that, with a line to the shape.
bool add_name_on_leader(Painter& painter, const std::string& text, Colour colour, const Outline& own,
                        const Outline& partner) {
    const Vec2 size = painter.labels.size_of(text, Face::strong);
    const Vec2 middle = centre_of(box_around(own));
    const int rings = static_cast<int>(length(painter.view.camera.size) / painter.px(20));
    for (int ring = 1; ring < rings; ++ring) {
        for (const double degrees : {270, 90, 0, 180, 315, 225, 45, 135}) {
            const Vec2 way = heading(degrees).rounded();
            const Labels::Place place{middle + way * painter.px(20.0 * ring), way};
            if (!painter.on_canvas(place.anchor) ||
                lies_over(inflated(painter.labels.box_at(place, size), painter.px(3)), partner) ||
                !painter.labels.add(text, Face::strong, colour, {place}))
                continue;
            const std::vector<Stretch> inside = parts_inside({middle, place.anchor}, {own});
            const auto distance = [&](Vec2 point) { return length(point - place.anchor); };
            Vec2 from = inside.empty() ? std::ranges::min(own, {}, distance) : middle;
            for (const Stretch& part : inside)
                from = std::ranges::min(std::array{from, part.first, part.second}, {}, distance);
            painter.drawing.line(from, place.anchor, painter.px(1), colour.faded(0.8));
            return true;
        }
    }
    return false;
}

/// Takes only a place where it neither hides nor adjoins one of the `crowd`.
bool add_name_in_crowd(Painter& painter, const std::string& text, Face face, Colour colour,
                       std::vector<Labels::Place> places, const std::vector<Bounds>& crowd) {
    const Vec2 size = painter.labels.size_of(text, face);
    std::erase_if(places, [&](const Labels::Place& place) {
        const Bounds near = inflated(painter.labels.box_at(place, size), painter.px(8));
        return std::ranges::any_of(crowd, [&](const Bounds& other) { return boxes_meet(near, other); });
    });
    return painter.labels.add(text, face, colour, places);
}

void add_name(Painter& painter, ShapeId id, const PairOutlines& pair, std::vector<Bounds> crowd) {
    const CanvasView& view = painter.view;
    const Shape& shape = view.scene.at(id).shape;
    const Outline seen =
        common_outline(visible_outline(shape, view.camera), box_outline({{0, 0}, view.camera.size}));
    if (seen.empty()) return;

    const Owner role = view.owner_of(id);
    const bool lettered = view.inspection != nullptr && role != Owner::none;
    const std::string text =
        (lettered ? (role == Owner::a ? "A  " : "B  ") : "") + short_name(view.scene, id);
    const Face face = role == Owner::none ? Face::small : Face::strong;

    const Bounds box = box_around(seen);
    const Vec2 middle = centre_of(box);
    const Vec2 room = box.max - box.min - painter.labels.size_of(text, face);
    const double inset = painter.px(3);
    std::vector<Labels::Place> places;
    const bool is_rect = std::holds_alternative<Rect>(shape);
    if (is_rect && std::min(room.x, room.y) > painter.px(14)) {
        places = {{box.min + Vec2{inset, inset}, {1, 1}},
                  {{box.min.x + inset, box.max.y - inset}, {1, -1}},
                  {box.max - Vec2{inset, inset}, {-1, -1}}};
    }
    constexpr std::size_t most_corners_tried = 400;
    if (!has_rounded_box(shape) && seen.size() <= most_corners_tried)
        add_places_on_outline(places, seen, painter.labels.size_of(text, face));
    const Bounds around = inflated(box, inset);
    const bool fills_canvas =
        box.max.y - box.min.y >= view.camera.size.y - 1 || box.max.x - box.min.x >= view.camera.size.x - 1;
    if (fills_canvas) {
        Vec2 sum;
        for (const Vec2 corner : seen) sum = sum + corner;
        const Vec2 inner = is_rect ? middle : sum * (1.0 / static_cast<double>(seen.size()));
        places = {{inner, {0, 0}},
                  {inner + Vec2{0, painter.px(40)}, {0, 0}},
                  {inner - Vec2{0, painter.px(40)}, {0, 0}}};
    }
    places.insert(places.end(), {{{middle.x, around.min.y}, {0, -1}},
                                 {{around.max.x, middle.y}, {1, 0}},
                                 {{middle.x, around.max.y}, {0, 1}},
                                 {{around.min.x, middle.y}, {-1, 0}},
                                 {around.min, {-1, -1}},
                                 {{around.max.x, around.min.y}, {1, -1}},
                                 {around.max, {1, 1}},
                                 {{around.min.x, around.max.y}, {-1, 1}}});
    const Colour colour =
        role == Owner::none && view.art == nullptr ? view.palette.muted : view.palette.of(role);

    // A name within another shape of the pair would be read as that one's.
    const Vec2 size = painter.labels.size_of(text, face);
    std::vector<Labels::Place> clear = places;
    const bool is_in_pair = std::ranges::count(pair, id, &PairOutlines::value_type::first) > 0;
    const Outline* partner = nullptr;
    for (const auto& [other_id, other] : pair) {
        if (other_id == id) continue;
        partner = &other;
        std::erase_if(clear, [&](const Labels::Place& place) {
            return lies_over(painter.labels.box_at(place, size), *partner);
        });
    }
    // A name cannot hide a shape that is larger than itself, nor keep off one that its own shape meets.
    std::erase_if(crowd, [&](const Bounds& other) {
        return std::max(other.max.x - other.min.x, other.max.y - other.min.y) > size.x ||
               boxes_meet(other, box);
    });
    if (!crowd.empty() && !clear.empty()) {
        const bool is_placed =
            add_name_in_crowd(painter, text, face, colour, clear, crowd) ||
            (lettered && add_name_in_crowd(painter, text.substr(0, 1), face, colour, clear, crowd));
        if (is_placed || (!is_in_pair && role == Owner::none && view.hovered != id)) return;
    }
    if (painter.labels.add(text, face, colour, clear) ||
        (is_in_pair && partner != nullptr && !partner->empty() &&
         add_name_on_leader(painter, text, colour, seen, *partner)))
        return;
    // There is no room outside the pair.
    painter.labels.add(text, face, colour, places);
}

/// Beside the shape or, failing that, further off with a line to it.
void add_name_in_open(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Bounds box = common_box(screen_box(view.scene.at(id).shape, view.camera), {{}, view.camera.size});
    const std::string text = short_name(view.scene, id);
    const Vec2 half = painter.labels.size_of(text, Face::strong) * 0.5;
    const auto is_open = [&](Vec2 middle) {
        const Vec2 corner = view.camera.to_scene(middle - half).rounded();
        const Rect area{corner.x, corner.y, 2 * half.x / view.camera.scale, 2 * half.y / view.camera.scale};
        return is_valid(area) && view.world.tree().visit(bounds(area), [&](ShapeId other, const Bounds&) {
            return !view.keeps_names_out(other) || !view.world.is_answered(other) ||
                   !collides(area, view.world.shape(other));
        });
    };
    const Colour colour = view.palette.of(view.owner_of(id));
    for (const double gap : {8.0, 16.0, 36.0, 56.0, 80.0, 120.0, 170.0, 230.0}) {
        for (const Vec2 way : {Vec2{0, -1}, {0, 1}, {-0.6, -1}, {0.6, -1}, {1, 0}, {-1, 0}}) {
            const auto scaled = [way](Vec2 size) { return Vec2{way.x * size.x, way.y * size.y}; };
            const Vec2 from = centre_of(box) + scaled((box.max - box.min) * 0.5);
            const Vec2 to = from + way * painter.px(gap);
            if (!is_open(to + scaled(half)) ||
                !painter.labels.add(text, Face::strong, colour, {{to + scaled(half), {0, 0}}}))
                continue;
            if (gap > 30) painter.drawing.line(from, to, painter.px(1), colour);
            return;
        }
    }
}

}  // namespace

void add_names(Painter& painter, const std::vector<ShapeId>& ids, bool names_all) {
    const CanvasView& view = painter.view;
    const auto is_worth_naming = [&](ShapeId id) {
        return !view.scene.at(id).name.empty() && !view.scene.at(id).origin.is_tile();
    };
    names_all = names_all &&
                static_cast<std::size_t>(std::ranges::count_if(ids, is_worth_naming)) <= most_named_shapes;
    std::vector<Bounds> crowd;
    for (const ShapeId id : ids) {
        if (!names_all || !is_worth_naming(id)) continue;
        painter.labels.avoid(visible_outline(view.scene.at(id).shape, view.camera));
        crowd.push_back(screen_box(view.scene.at(id).shape, view.camera));
    }
    if (crowd.size() <= most_uncrowded_names) crowd.clear();
    const PairOutlines pair = pair_outlines(view);
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        const bool inspected =
            view.inspection != nullptr && (view.inspection->a == *id || view.inspection->b == *id);
        if ((names_all && is_worth_naming(*id)) || inspected || view.hovered == *id)
            add_name(painter, *id, pair, crowd);
    }
}

void add_names_in_open(Painter& painter, const std::vector<ShapeId>& ids) {
    constexpr std::size_t most_named_selection = 8;
    const CanvasView& view = painter.view;
    for (const ShapeId id : ids) {
        if (view.hovered == id || (view.show_names && view.selected.size() <= most_named_selection))
            add_name_in_open(painter, id);
    }
}

}  // namespace graze
