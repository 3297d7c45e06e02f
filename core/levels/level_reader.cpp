#include "levels/level_reader.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "formats/shape_json.hpp"
#include "levels/cells.hpp"
#include "os/paths.hpp"

namespace graze {

const std::string& LevelReader::resolved(const MarkupRef& from, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    const auto [entry, is_new] = paths_.try_emplace({from.file, relative});
    if (!is_new) return entry->second;
    entry->second = resolved_path(loose_paths_.find(parent_folder(from.file->path), relative).string());
    level.inputs.linked.insert(entry->second);
    return entry->second;
}

std::string LevelReader::read(const std::string& path) {
    if (settled_folders_.insert(parent_folder(path)).second) settle_interrupted_save(path);
    return options.read(path);
}

void LevelReader::link(const MarkupRef& relative) {
    if (!relative || relative.raw->text.empty()) return;
    std::string path = relative.raw->text;
    std::ranges::replace(path, '\\', '/');
    level.inputs.linked.insert(loose_paths_.find(parent_folder(relative.file->path), path).string());
}

MarkupRef LevelReader::file(const MarkupRef& from, const std::string& relative, std::string_view lost) {
    const std::string& path = resolved(from, relative);
    const auto [entry, is_new] = files_.try_emplace(path);
    if (!is_new) return entry->second;
    if (files_.size() > max_level_files)
        from.fail(fmt::format("the level refers to more than the limit of {} files", max_level_files));
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        warn(from, fmt::format("{} is missing, so {} left out", in_quotes(relative), lost));
        return {};
    }
    const MarkupFile& kept = level.files.emplace_back(path, read(path));
    level.inputs.read[path] = fingerprint(kept.bytes);
    bytes_ += kept.bytes.size();
    if (bytes_ > max_file_bytes)
        from.fail(fmt::format("the level's files are larger than the limit of {} MiB", max_file_bytes >> 20));
    return entry->second = {&kept, &kept.root};
}

std::optional<MarkupFile> LevelReader::peek(const MarkupRef& from, const std::string& relative) {
    const std::string& path = resolved(from, relative);
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    return MarkupFile(path, read(path));
}

const Picture* LevelReader::picture(const MarkupRef& from, const std::string& relative,
                                    std::optional<std::uint32_t> clear) {
    constexpr std::size_t most_pixels = 4 * max_picture_pixels;
    if (relative.empty()) return nullptr;
    const auto [entry, is_new] = pictures_.try_emplace({resolved(from, relative), clear});
    if (!is_new) return entry->second;
    try {
        if (pixels_ > most_pixels)
            throw Failure(
                {{},
                 0,
                 0,
                 fmt::format("the level's pictures pass the limit of {} megapixels", most_pixels >> 20)});
        Picture& loaded = level.pictures.emplace_back(load_picture(entry->first.first, options.with_art));
        if (clear) make_clear(loaded, *clear);
        entry->second = &loaded;
        pixels_ += entry->second->pixels.size();
    } catch (const Failure& failure) {
        warn_of_art(from, fmt::format("the art in {} is left out: {}", in_quotes(relative),
                                      failure.diagnostic.cause));
    }
    return entry->second;
}

void LevelReader::warn(const MarkupRef& where, const std::string& cause) {
    if (warn_of_art(where, cause) || level.unread.empty()) level.unread.push_back(cause);
}

bool LevelReader::warn_of_art(const MarkupRef& where, const std::string& cause) {
    constexpr std::size_t most_warnings = 100;
    if (warned_.size() > most_warnings || !warned_.insert(cause).second) return false;
    level.warnings.push_back(where.at(warned_.size() > most_warnings ? "and more is left out" : cause));
    return true;
}

std::uint32_t LevelReader::layer(const MarkupRef& where, const std::string& name) {
    if (name.size() > max_name_bytes / 2)
        where.fail(fmt::format("a layer's name is longer than the limit of {} bytes", max_name_bytes / 2));
    const auto [entry, is_new] = layers_.try_emplace(name, level.layers.size());
    if (is_new) level.layers.push_back({.name = name, .node = where});
    if (level.layers.size() > max_level_layers)
        where.fail(fmt::format("more than the limit of {} layers", max_level_layers));
    return entry->second;
}

void LevelReader::count_cells(const MarkupRef& where, std::size_t count) {
    cells_ += count;
    if (cells_ > max_level_cells)
        where.fail(fmt::format("the map's layers have more than the limit of {} cells", max_level_cells));
}

void LevelReader::count_shape(const MarkupRef& where, const Shape& shape) {
    constexpr std::size_t most_points = 10 * max_scene_shapes;
    if (!is_valid(shape)) where.fail("this lies beyond the limit of 1e18");
    points_ += points_of(shape).size();
    if (++shapes_ > max_scene_shapes || points_ > most_points)
        where.fail(
            fmt::format("more than the limit of {} shapes, or of {} points", max_scene_shapes, most_points));
}

void LevelReader::place(const MarkupRef& where, const Level::Placement& placement) {
    report_progress(0.8);
    if (level.placements.size() == max_level_tiles)
        where.fail(fmt::format("more than the limit of {} tiles", max_level_tiles));
    const Level::Tile& tile = level.tiles[placement.tile];
    const double area = std::abs(cross(placement.transform.x_axis, placement.transform.y_axis));
    if (!(area > 1e-100) || !is_valid(transformed(Rect{0, 0, tile.size.x, tile.size.y}, placement.transform)))
        where.fail("a tile here has no size, or lies beyond the limit of 1e18");
    for (const Level::Object& part : tile.shapes)
        count_shape(where, transformed(part.item.shape, placement.transform));
    if (tile.shapes.empty() && !placement.is_art_only) level.layers[placement.layer].has_bare_tiles = true;
    level.placements.push_back(placement);
}

Level::Placement* LevelReader::place_art(const MarkupRef& where, const Picture* picture, const Bounds& part,
                                         const Transform& transform, double opacity) {
    if (picture == nullptr || !options.with_art || cross(transform.x_axis, transform.y_axis) == 0)
        return nullptr;
    const auto [entry, is_new] =
        art_tiles_.try_emplace({picture, part.min.x, part.min.y, part.max.x, part.max.y}, level.tiles.size());
    if (is_new) level.tiles.push_back({picture, part.min, part.max - part.min});
    place(where, {.transform = transform,
                  .tile = entry->second,
                  .layer = 0,
                  .opacity = static_cast<float>(opacity),
                  .is_art_only = true});
    return &level.placements.back();
}

void LevelReader::sort_art(
    std::size_t begin,
    const std::function<bool(const Level::Placement&, const Level::Placement&)>& lies_under) {
    if (!options.with_art || std::is_sorted(level.placements.begin() + static_cast<std::ptrdiff_t>(begin),
                                            level.placements.end(), lies_under))
        return;
    std::vector<std::uint32_t>& order = level.draw_order;
    while (order.size() < level.placements.size()) order.push_back(static_cast<std::uint32_t>(order.size()));
    std::stable_sort(order.begin() + static_cast<std::ptrdiff_t>(begin), order.end(),
                     [&](std::uint32_t a, std::uint32_t b) {
                         return lies_under(level.placements[a], level.placements[b]);
                     });
}

}  // namespace graze
