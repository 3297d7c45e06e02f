#include "levels/godot/tile_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace graze::godot {
namespace {

/// Those of a rect stay in the order of `old`, if that was a rect too.
std::vector<Vec2> stored_points(const Shape& local, const std::vector<Vec2>& old) {
    if (!std::holds_alternative<Rect>(local) || old.size() != 4) return polygon_points(local);
    const Bounds was = bounds(Polygon{old});
    const Bounds now = bounds(local);
    std::vector<Vec2> points;
    for (const Vec2 point : old) {
        if ((point.x != was.min.x && point.x != was.max.x) || (point.y != was.min.y && point.y != was.max.y))
            return polygon_points(local);
        points.push_back(
            {point.x == was.min.x ? now.min.x : now.max.x, point.y == was.min.y ? now.min.y : now.max.y});
    }
    return was.min.x == was.max.x || was.min.y == was.max.y ? polygon_points(local) : points;
}

/// A tile's `shape` only repeats the first of its `shapes`, so it does not count.
void count_mentions(const MarkupNode& node, std::map<std::string, std::size_t>& counts) {
    if (node.text == "SubResource" && node.children.size() == 1 && !node.key.ends_with("/shape"))
        ++counts[node.children[0].text];
    for (const MarkupNode& child : node.children) count_mentions(child, counts);
}

}  // namespace

Fit TileWriter::fit_of(std::uint32_t tile, std::uint16_t part, const Shape& shape) const {
    const TileData& data = level_.godot->tiles.at(tile);
    const bool is_new = part >= data.parts.size();
    const TilePart old =
        is_new ? TilePart{.to_pixels = level_.tiles[tile].shape_projection} : data.parts[part];
    Fit fit{{.form = old.form}};
    if (!is_new && shape == level_.tiles[tile].shapes[part].item.shape) return fit;
    if (!data.can_collide) return {{}, "its tile set has no physics layer; add one in Godot"};
    if (!old.is_whole) return {{}, "its segments do not all join up; edit it in Godot"};
    if (!(std::abs(cross(old.to_pixels.x_axis, old.to_pixels.y_axis)) > 1e-12))
        return {{}, "its scale is zero"};
    const Shape local = transformed(shape, old.to_pixels.inverse());
    const bool is_old = level_.godot->version == 3;
    const bool keeps_rect = is_old && !is_new && old.form.kind == Form::Kind::rect &&
                            std::holds_alternative<Rect>(local) && is_close(centre_of(bounds(local)), {});
    if (keeps_rect) {
        fit.collider.form.size = bounds(local).max * 2;
    } else if (std::vector<Vec2> points = stored_points(local, old.form.points); !points.empty()) {
        fit.collider.form = {is_old ? Form::Kind::convex : Form::Kind::polygon, {}, std::move(points)};
    } else if (is_old && std::holds_alternative<Polyline>(local)) {
        fit = fitted({.form = {Form::Kind::concave}}, Point(), local);
    } else {
        fit.why_not = "Graze writes a Godot tile's shapes as polygons and rects";
    }
    return fit;
}

std::string TileWriter::why_not(std::uint32_t tile, std::uint16_t part, const Shape& shape) const {
    return fit_of(tile, part, shape).why_not;
}

std::string TileWriter::write(std::uint32_t tile, const TileShapes& shapes) {
    const std::vector<Level::Object>& old = level_.tiles[tile].shapes;
    bool differs = shapes.size() != old.size();
    for (const auto& [part, shape] : shapes) {
        differs = differs || part >= old.size() || shape != old[part].item.shape;
        if (std::string why = why_not(tile, part, shape); !why.empty()) return why;
    }
    const std::vector<TilePart>& parts = level_.godot->tiles.at(tile).parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!parts[part].is_whole && !shapes.contains(static_cast<std::uint16_t>(part)) && !shapes.empty())
            return "its segments do not all join up; edit it in Godot";
    }
    if (differs) level_.godot->version == 3 ? write_resources(tile, shapes) : write_polygons(tile, shapes);
    return {};
}

void TileWriter::write_polygons(std::uint32_t tile, const TileShapes& shapes) {
    const TileData& data = level_.godot->tiles.at(tile);
    const Spelling& spell = edits_.spelling(*data.section.file);
    const auto points_text = [&](std::uint16_t part) {
        return spell.points(fit_of(tile, part, shapes.at(part)).collider.form.points);
    };
    // Polygons that stay keep their numbers: Godot takes a gap for a polygon with no points.
    for (std::size_t part = 0; part < data.parts.size(); ++part) {
        const TilePart& old = data.parts[part];
        const auto number = static_cast<std::uint16_t>(part);
        if (shapes.contains(number)) {
            if (shapes.at(number) != level_.tiles[tile].shapes[part].item.shape)
                edits_.replace(old.stored, points_text(number));
            continue;
        }
        for (const char* key : {"points", "one_way", "one_way_margin"}) {
            if (const MarkupRef value =
                    entry(data.section, fmt::format("{}physics_layer_{}/polygon_{}/{}", data.prefix,
                                                    old.physics, old.polygon, key)))
                edits_.remove_property(value);
        }
    }
    std::size_t end = 0;
    std::int64_t next = 0;
    for (const MarkupNode& property : data.section.raw->children) {
        std::string_view key = property.key;
        if (!(property.key + '/').starts_with(data.prefix)) continue;
        end = property.end;
        if (const auto used = take_index(key, data.prefix + "physics_layer_0/polygon_"))
            next = std::max(next, *used + 1);
    }
    for (auto added = shapes.lower_bound(static_cast<std::uint16_t>(data.parts.size()));
         added != shapes.end(); ++added) {
        edits_.add_line(*data.section.file, end,
                        fmt::format("{}physics_layer_0/polygon_{}/points = {}", data.prefix, next++,
                                    points_text(added->first)));
    }
}

bool TileWriter::is_own_resource(const TileData& tile, const TilePart& part) {
    if (part.form_section.file != tile.section.file || part.form_section.raw->key != "sub_resource")
        return false;
    const auto [counts, is_new] = mentions_.try_emplace(tile.section.file);
    if (is_new) count_mentions(tile.section.file->root, counts->second);
    return counts->second[text_of(attribute(part.form_section, "id"))] == 1 &&
           !part.stored.raw->key.ends_with("/shape");
}

void TileWriter::write_resources(std::uint32_t tile, const TileShapes& shapes) {
    const TileData& data = level_.godot->tiles.at(tile);
    const Spelling& spell = edits_.spelling(*data.section.file);
    ListChange& change = lists_[{data.section.raw, data.prefix}];
    change.tile = &data;
    for (std::size_t part = 0; part < data.parts.size(); ++part) {
        if (!shapes.contains(static_cast<std::uint16_t>(part)))
            change.removed.insert(data.parts[part].stored.raw);
    }
    for (const auto& [part, shape] : shapes) {
        const Form form = fit_of(tile, part, shape).collider.form;
        if (part >= data.parts.size()) {
            change.added.push_back(fmt::format(
                R"({{{0}"autotile_coord": {1},{0}"one_way": false,{0}"one_way_margin": 1.0,{0}"shape": {2},{0}"shape_transform": {3}{0}}})",
                spell.line_end(), spell.vector(data.coordinate), edits_.add_shape(data.section, form),
                spell.call("Transform2D", "1, 0, 0, 1, 0, 0")));
            continue;
        }
        const TilePart& old = data.parts[part];
        if (is_close(form, old.form)) continue;
        if (form.kind == old.form.kind && is_own_resource(data, old)) {
            edits_.set_form(old.form_section, old.form, form);
        } else {
            change.new_shapes[old.stored.raw] = edits_.add_shape(data.section, form);
        }
    }
}

void TileWriter::finish() {
    for (const auto& each : lists_) {
        const ListChange& change = each.second;
        if (change.removed.empty() && change.new_shapes.empty() && change.added.empty()) continue;
        const MarkupRef& set = change.tile->section;
        const MarkupRef list = entry(set, change.tile->prefix + "shapes");
        const MarkupRef only = entry(set, change.tile->prefix + "shape");
        std::vector<std::string> entries;
        for (const MarkupRef& stored : !is_null(list)  ? list.items()
                                       : is_null(only) ? std::vector<MarkupRef>()
                                                       : std::vector{only}) {
            if (change.removed.contains(stored.raw)) continue;
            std::string& text = entries.emplace_back(
                set.file->text.substr(stored.raw->begin, stored.raw->end - stored.raw->begin));
            const MarkupNode& shape = entry(stored, "shape") ? *entry(stored, "shape").raw : *stored.raw;
            if (change.new_shapes.contains(stored.raw))
                text.replace(shape.begin - stored.raw->begin, shape.end - shape.begin,
                             change.new_shapes.at(stored.raw));
        }
        entries.insert(entries.end(), change.added.begin(), change.added.end());
        // Godot reads the list last, and so it overrides the tile's `shape`.
        const std::string text = edits_.spelling(*set.file).list(fmt::format("{}", fmt::join(entries, ", ")));
        list ? edits_.patch(*set.file).replace(list.raw->begin, list.raw->end, text)
             : edits_.set(set, change.tile->prefix + "shapes", text);
    }
}

}  // namespace graze::godot
