#include "features/levels/role_map.hpp"

#include "canvas/outline.hpp"
#include "features/levels/role_style.hpp"
#include "scene/roles.hpp"

namespace graze {

namespace {

/// Past this many, single shapes go into the picture with the rest.
constexpr std::size_t most_singles = 1500;
constexpr Colour rim_colour{0x0b0d12};

/// Where roles overlap, the later in Role shows, except that a trigger shows only its outline.
Role topmost(unsigned bits) { return static_cast<Role>(std::bit_width(bits) - 1); }

void paint_single(Painter& painter, const Shape& shape, Role role, bool on_light) {
    const Colour colour = role_colour(role, on_light);
    const Colour rim = rim_colour.faded(on_light ? 0 : 0.5);
    const Bounds box = screen_box(shape, painter.view.camera);
    const double size = length(box.max - box.min);
    const bool has_glyph = role == Role::pickup || role == Role::spawn;
    if (size < painter.px(8)) {
        if (!has_glyph) return painter.dot(centre_of(box), 2.5, colour);
        paint_role_glyph(painter.drawing, centre_of(box), painter.px(7), role, rim);
        return paint_role_glyph(painter.drawing, centre_of(box), painter.px(5), role, colour);
    }
    const std::vector<Stretch> lines = visible_lines(shape, painter.view.camera);
    for (const auto& [from, to] : lines) {
        painter.drawing.line(from, to, painter.px(4), rim.faded(blocks(role) ? 1 : 0.5));
        role == Role::solid
            ? painter.drawing.line(from, to, painter.px(2), colour)
            : painter.drawing.dashes(from, to, painter.px(role == Role::trigger ? 1 : 2), colour);
    }
    if (!lines.empty()) return;
    painter.shape(shape, 3, rim.faded(has_glyph ? 1 : 0.5), 0);
    if (!has_glyph)
        return paint_dashed_loop(painter.drawing, visible_outline(shape, painter.view.camera),
                                 painter.px(1.1), colour);
    painter.shape(shape, 1.3, colour, 0.1);
    // In the corner, so that the art shows.
    const double radius = std::min(painter.px(4.5), size / 6);
    paint_role_glyph(painter.drawing, box.min + Vec2{radius, radius} * 1.3, radius, role, colour);
}

}  // namespace

RoleMap::Window RoleMap::window_around(const Bounds& pixels, int margin) const {
    const auto within = [](double value, int most) {
        return static_cast<int>(std::clamp<double>(std::round(value), 0, most));
    };
    return {within(pixels.min.x - margin, width_), within(pixels.min.y - margin, height_),
            within(pixels.max.x + margin, width_), within(pixels.max.y + margin, height_)};
}

Role RoleMap::role_at(ShapeId id) {
    if (roles_.size() <= id) roles_.resize(id + 1);
    std::optional<Role>& known = roles_[id];
    if (!known) known = role_of(scene_.at(id), scene_.setup());
    return *known;
}

std::optional<Bounds> RoleMap::follow(const CanvasView& view) {
    const Scene before = std::exchange(scene_, view.scene);
    const bool has_new_roles = before.setup() != scene_.setup();
    if (has_new_roles) roles_.clear();
    std::optional<Bounds> stale;
    scene_.for_each_change(before, [&](ShapeId id, const Item* old_item, const Item* new_item) {
        if (id < roles_.size()) roles_[id].reset();
        singles_.erase(id);
        for (const Item* item : {old_item, new_item}) {
            if (item == nullptr) continue;
            const Bounds box = screen_box(item->shape, view.camera);
            stale = united(stale.value_or(box), box);
        }
    });
    const bool on_light = view.art == nullptr && &view.palette == &palette_for(true);
    if (!has_new_roles && !covered_.empty() && camera_ == view.camera && on_light_ == on_light) return stale;

    camera_ = view.camera;
    on_light_ = on_light;
    width_ = static_cast<int>(camera_.size.x);
    height_ = static_cast<int>(camera_.size.y);
    raster_.clear(camera_.size);
    covered_.resize(static_cast<std::size_t>(width_) * height_);
    singles_.clear();
    seen_ = 0;
    return Bounds{{}, camera_.size};
}

void RoleMap::cover(const Outline& outline, const Window& window, std::uint8_t bit) {
    const Window rows = window_around(box_around(outline), 0);
    std::vector<double> crossings;
    for (int y = std::max(rows.top, window.top); y < std::min(rows.bottom, window.bottom); ++y) {
        crossings.clear();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 from = outline[index];
            const Vec2 to = outline[(index + 1) % outline.size()];
            if ((from.y <= y + 0.5) != (to.y <= y + 0.5))
                crossings.push_back(from.x + (to.x - from.x) * ((y + 0.5 - from.y) / (to.y - from.y)));
        }
        std::sort(crossings.begin(), crossings.end());
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            const Window run = window_around({{crossings[index - 1], 0}, {crossings[index], 0}}, 0);
            for (int x = std::max(run.left, window.left); x < std::min(run.right, window.right); ++x)
                covered_[static_cast<std::size_t>(y) * width_ + x] |= bit;
        }
    }
}

void RoleMap::mark(const CanvasView& view, const Window& window) {
    const auto row = [&](int y) { return covered_.begin() + static_cast<std::ptrdiff_t>(y) * width_; };
    for (int y = window.top; y < window.bottom; ++y)
        std::fill(row(y) + window.left, row(y) + window.right, 0);

    const auto mark_shape = [&](ShapeId id, const Bounds& /*box*/) {
        const Shape& shape = view.world.shape(id);
        const Role role = role_at(id);
        seen_ |= bit_of(role);
        const Bounds box = screen_box(shape, camera_);
        const Vec2 size = box.max - box.min;
        const bool is_tile = scene_.at(id).origin.is_tile();
        const bool is_flat = size.x * size.y == 0 || std::holds_alternative<Polyline>(shape) ||
                             std::holds_alternative<Segment>(shape);
        const bool is_single = is_flat || (role >= Role::pickup && !is_tile);
        if (is_single && singles_.size() < most_singles) singles_[id] = role;
        if (is_single && singles_.contains(id)) return true;

        if (!std::holds_alternative<Rect>(shape) && std::min(size.x, size.y) >= 2) {
            for (const auto& [from, to] : visible_lines(shape, camera_)) {
                const Vec2 side = left_of(polar(to - from).direction).rounded();
                cover({from + side, to + side, to - side, from - side}, window, bit_of(role));
            }
            if (!is_flat) cover(visible_outline(shape, camera_), window, bit_of(role));
            return true;
        }
        // However thin it is, it gets a pixel.
        const Window own = window_around(
            {box.min, {std::max(box.max.x, box.min.x + 1), std::max(box.max.y, box.min.y + 1)}}, 0);
        for (int y = std::max(own.top, window.top); y < std::min(own.bottom, window.bottom); ++y) {
            for (int x = std::max(own.left, window.left); x < std::min(own.right, window.right); ++x)
                row(y)[x] |= bit_of(role);
        }
        return true;
    };
    view.world.tree().visit(
        box_between(camera_.to_scene({window.left - 2.0, window.top - 2.0}).rounded(),
                    camera_.to_scene({window.right + 2.0, window.bottom + 2.0}).rounded()),
        mark_shape);
}

void RoleMap::shade(const Window& window) {
    constexpr int cells = pattern_period * pattern_period;
    struct Look {
        std::uint32_t edge, inner_edge;
        std::array<std::uint32_t, cells> inside;
    };
    std::array<Look, all_roles.size()> looks{};
    for (const Role role : all_roles) {
        const Colour colour = role_colour(role, on_light_);
        Look& look = looks.at(static_cast<std::size_t>(role));
        look = {pixel_of(colour), pixel_of(colour.faded(0.55))};
        for (int cell = 0; cell < cells; ++cell)
            look.inside.at(cell) =
                pixel_of(colour.faded(pattern_strength(role, cell % pattern_period, cell / pattern_period)));
    }
    const std::uint32_t rim = pixel_of(rim_colour.faded(on_light_ ? 0 : 0.5));
    const unsigned trigger = bit_of(Role::trigger);
    const int step = line_width();
    Picture& picture = raster_.edit();
    // Patterns keep their place in the level while it is panned.
    const Vec2 origin = camera_.to_screen({});
    const auto phase = [step](double pixel) {
        return step * pattern_period - static_cast<int>(std::fmod(std::round(pixel), step * pattern_period));
    };
    const int shift_x = phase(origin.x);
    const int shift_y = phase(origin.y);

    for (int y = window.top; y < window.bottom; ++y) {
        const auto row = [&](int down) {
            return &covered_[static_cast<std::size_t>(std::clamp(y + down * step, 0, height_ - 1)) * width_];
        };
        const std::array rows{row(-2), row(-1), row(0), row(1), row(2)};
        const int pattern_row = (y + shift_y) / step % pattern_period * pattern_period;
        std::uint32_t* const pixels = &picture.pixels[static_cast<std::size_t>(y) * width_];
        for (int x = window.left; x < window.right; ++x) {
            const auto beside = [&](int across) -> unsigned {
                return rows[2][std::clamp(x + across * step, 0, width_ - 1)];
            };
            const unsigned own = rows[2][x];
            if (own == 0) {
                pixels[x] = ((beside(-1) | beside(1) | rows[1][x] | rows[3][x]) & ~trigger) != 0 ? rim : 0;
                continue;
            }
            const bool is_dash = (x + shift_x + y + shift_y) / (4 * step) % 2 == 0;
            const unsigned edge =
                own & ~(beside(-1) & beside(1) & rows[1][x] & rows[3][x]) & (is_dash ? ~0U : ~trigger);
            const unsigned filled = own & ~trigger;
            const unsigned inner_edge = filled & ~(beside(-2) & beside(2) & rows[0][x] & rows[4][x]);
            const auto look = [&](unsigned bits) -> const Look& {
                return looks[static_cast<std::size_t>(topmost(bits))];
            };
            pixels[x] = edge != 0         ? look(edge).edge
                        : inner_edge != 0 ? look(inner_edge).inner_edge
                        : filled != 0
                            ? look(filled).inside[pattern_row + (x + shift_x) / step % pattern_period]
                            : 0;
        }
    }
}

void RoleMap::update(const CanvasView& view) {
    if (const std::optional<Bounds> stale = follow(view)) {
        mark(view, window_around(*stale, 2));
        shade(window_around(*stale, 2 + 2 * line_width()));
    }
}

void RoleMap::paint(Painter& painter) const {
    painter.drawing.items.emplace_back(raster_.image(1));
    for (const auto& [id, role] : singles_) paint_single(painter, scene_.at(id).shape, role, on_light_);
}

Drawing RoleMap::legend(Painter& painter) const {
    const Palette& palette = painter.view.palette;
    const auto px = [&](double points) { return std::round(painter.px(points)); };
    Drawing entries;
    Vec2 pen{px(16), painter.view.camera.size.y - px(27)};
    for (const Role role : all_roles) {
        const Vec2 size = painter.labels.size_of(name(role), Face::small);
        if ((seen_ & bit_of(role)) == 0 || pen.x + size.x + px(36) > painter.view.camera.size.x) continue;
        paint_role_swatch(entries, {pen + Vec2{0, px(2)}, pen + Vec2{px(17), px(15)}}, role,
                          role_colour(role, &palette == &palette_for(true)), camera_.ui_scale);
        pen.x += px(23);
        entries.items.emplace_back(Drawing::Text{{pen, pen + size}, name(role), Face::small, palette.text});
        pen.x += size.x + px(14);
    }
    if (entries.items.empty()) return entries;
    const Bounds box{{px(8), pen.y - px(4)}, {pen.x - px(5), pen.y + px(21)}};
    entries.items.emplace(entries.items.begin(), Drawing::Block{box, palette.bar.faded(0.92)});
    painter.labels.reserve(box);
    return entries;
}

}  // namespace graze
