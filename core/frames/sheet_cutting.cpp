#include "frames/sheet_cutting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "levels/frame_art.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

bool is_drawn_on(std::uint32_t pixel) { return std::bit_cast<std::array<std::uint8_t, 4>>(pixel)[3] > 0; }

/// `is_used` says of each line of pixels whether it has any. 0 if no size parts the drawings.
int guess_cell_side(const std::vector<bool>& is_used) {
    constexpr int least = 8;
    const int whole = static_cast<int>(is_used.size());
    for (int side = least; side <= whole / 2; ++side) {
        bool fits = whole % side == 0;
        bool has_ended = false;
        for (int start = 0; fits && start < whole; start += side) {
            const bool has_pixels = std::find(is_used.begin() + start, is_used.begin() + start + side,
                                              true) != is_used.begin() + start + side;
            fits = (start == 0 || !is_used[start - 1] || !is_used[start]) && !(has_pixels && has_ended) &&
                   (has_pixels || start > side);
            has_ended = has_ended || !has_pixels;
        }
        if (fits) return side;
    }
    return 0;
}

std::uint32_t cells_along(double whole, double cell, double margin, double spacing) {
    return static_cast<std::uint32_t>(
        std::max(std::floor((whole - margin + spacing) / (cell + spacing)), 0.0));
}

bool has_pixels_in_cell(const SheetCut& cut, const Picture& sheet, std::uint32_t frame) {
    const Vec2 corner = cell_corner(cut, frame);
    for (int y = static_cast<int>(corner.y); y < corner.y + cut.cell.y; ++y) {
        for (int x = static_cast<int>(corner.x); x < corner.x + cut.cell.x; ++x) {
            if (is_drawn_on(sheet.at(x, y))) return true;
        }
    }
    return false;
}

std::vector<Animation> rows_as_animations(const SheetCut& cut, const Picture& sheet, std::size_t count) {
    std::vector<Animation> rows;
    for (std::uint32_t first = 0;
         count > cut.columns && first < count && rows.size() + 1 < max_flipbook_animations;
         first += cut.columns) {
        Animation row{.name = fmt::format("Row {}", first / cut.columns + 1), .loops = true};
        for (std::uint32_t frame = first; frame < std::min<std::size_t>(first + cut.columns, count); ++frame)
            row.frames.push_back(frame);
        while (!row.frames.empty() && !has_pixels_in_cell(cut, sheet, row.frames.back()))
            row.frames.pop_back();
        if (!row.frames.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

void take_shapes_in_cells(Scene& scene, const SheetCut& cut, Flipbook& book) {
    const Setup& setup = scene.setup();
    std::map<std::string, std::uint32_t> tracks;
    for (const ShapeId id : scene.ids()) {
        const Item item = scene.at(id);
        const Vec2 at =
            (centre_of(bounds(item.shape)) - setup.image_at) * (1 / setup.image_scale) - cut.margin;
        const Vec2 cell{std::floor(at.x / (cut.cell.x + cut.spacing.x)),
                        std::floor(at.y / (cut.cell.y + cut.spacing.y))};
        const double number = cell.y * cut.columns + cell.x;
        if (cell.x < 0 || cell.y < 0 || cell.x >= cut.columns ||
            number >= static_cast<double>(book.frames.size()) || book.tracks.size() == max_flipbook_tracks)
            continue;
        const auto frame = static_cast<std::uint32_t>(number);
        if (!tracks.contains(item.name) || book.frames[frame].box(tracks[item.name]) != nullptr) {
            tracks[item.name] = static_cast<std::uint32_t>(book.tracks.size());
            book.tracks.push_back(track_named(item));
        }
        book.frames[frame].set_box(tracks[item.name],
                                   translated(item.shape, cell_corner(cut, frame) * -setup.image_scale));
        scene.remove(id);
    }
}

}  // namespace

SheetCut guess_cut(const Picture& sheet) {
    std::vector<bool> columns(sheet.width), rows(sheet.height);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            if (is_drawn_on(sheet.at(x, y))) columns[x] = rows[y] = true;
        }
    }
    int width = guess_cell_side(columns);
    int height = guess_cell_side(rows);
    const int square =
        std::max(width, height) > 0 ? std::max(width, height) : std::min(sheet.width, sheet.height);
    const bool is_uncut = width == 0 && height == 0;
    if (width == 0)
        width = sheet.width % square == 0 && (is_uncut || sheet.width > 2 * square) ? square : sheet.width;
    if (height == 0)
        height =
            sheet.height % square == 0 && (is_uncut || sheet.height > 2 * square) ? square : sheet.height;
    return with_columns({.cell = {1.0 * width, 1.0 * height}}, sheet);
}

SheetCut with_columns(SheetCut cut, const Picture& sheet) {
    cut.columns = cells_along(sheet.width, cut.cell.x, cut.margin.x, cut.spacing.x);
    return cut;
}

std::size_t count_cells(const SheetCut& cut, const Picture& sheet) {
    std::uint32_t count = cut.columns * cells_along(sheet.height, cut.cell.y, cut.margin.y, cut.spacing.y);
    while (count > 1 && !has_pixels_in_cell(cut, sheet, count - 1)) --count;
    return count;
}

std::string cut_sheet(Scene& scene, const Picture& sheet, const SheetCut& cut) {
    const std::size_t count = count_cells(cut, sheet);
    if (count == 0) return "a frame of that size does not fit the picture";
    if (count > max_flipbook_frames || cut.columns > max_flipbook_frames)
        return fmt::format("that makes more than the limit of {} frames", count_text(max_flipbook_frames));
    Flipbook book = scene.flipbook() != nullptr ? *scene.flipbook() : Flipbook();
    const bool keeps_animations = book.cut && book.cut->columns == cut.columns && book.frames.size() == count;
    for (std::size_t frame = count; frame < book.frames.size(); ++frame) {
        if (!book.frames[frame].boxes.empty())
            return fmt::format("frame {} has boxes, and would be lost", frame);
    }
    book.frames.resize(count);
    book.cut = cut;
    book.axis = scene.setup().image_at.x + cut.cell.x * scene.setup().image_scale / 2;
    if (!keeps_animations) {
        book.animations = rows_as_animations(cut, sheet, count);
        add_listing(book);
    }
    if (scene.flipbook() == nullptr) take_shapes_in_cells(scene, cut, book);
    scene = at_rest(std::move(scene));
    add_flipbook(scene, std::move(book));
    return {};
}

}  // namespace graze
