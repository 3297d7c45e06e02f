#include "levels/frame_art.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "levels/frame_source.hpp"

namespace graze {
namespace {

/// Faint shadows and glows are not a character's body.
bool is_body_pixel(std::uint32_t pixel) { return std::bit_cast<std::array<std::uint8_t, 4>>(pixel)[3] >= 64; }

std::optional<Bounds> opaque_bounds_of(const ArtPiece& piece, const std::optional<Bounds>& within) {
    const Picture& picture = *piece.picture;
    const auto clamped = [](double value, int most) {
        return static_cast<int>(std::clamp<double>(value, 0, most));
    };
    const int left = clamped(piece.corner.x, picture.width);
    const int right = clamped(piece.corner.x + piece.size.x, picture.width);
    const int bottom = clamped(piece.corner.y + piece.size.y, picture.height);
    std::optional<Bounds> box;
    for (int y = clamped(piece.corner.y, picture.height); y < bottom; ++y) {
        const auto counts = [&](int x) {
            if (!is_body_pixel(picture.at(x, y))) return false;
            if (!within) return true;
            const Vec2 middle = piece.transform(Vec2{x + 0.5, y + 0.5} - piece.corner);
            return boxes_meet(*within, {middle, middle});
        };
        int first = left;
        while (first < right && !counts(first)) ++first;
        if (first == right) continue;
        int last = right - 1;
        while (!counts(last)) --last;
        const Bounds row = bounds(transformed(
            Rect{first - piece.corner.x, y - piece.corner.y, last - first + 1.0, 1}, piece.transform));
        box = united(box.value_or(row), row);
    }
    return box;
}

}  // namespace

Vec2 cell_corner(const SheetCut& cut, std::uint32_t frame) {
    const std::uint32_t row = frame / cut.columns;
    return cut.margin +
           Vec2{(frame % cut.columns) * (cut.cell.x + cut.spacing.x), row * (cut.cell.y + cut.spacing.y)};
}

std::vector<ArtPiece> FrameArt::pieces(std::uint32_t frame) const {
    std::vector<ArtPiece> all;
    if (level != nullptr && level->frames) {
        level->frames->for_each_art_piece(*level, scene, frame, [&](const ArtPiece& piece) {
            if (piece.picture != nullptr && !piece.picture->pixels.empty()) all.push_back(piece);
        });
    }
    const std::optional<SheetCut>& cut = scene.flipbook()->cut;
    if (!cut || sheet == nullptr) return all;
    const Setup& setup = scene.setup();
    const Vec2 corner = cell_corner(*cut, frame);
    const Vec2 size{std::min(cut->cell.x, sheet->width - corner.x),
                    std::min(cut->cell.y, sheet->height - corner.y)};
    if (size.x > 0 && size.y > 0)
        all.push_back({sheet,
                       corner,
                       size,
                       {{setup.image_scale, 0}, {0, setup.image_scale}, setup.image_at},
                       1,
                       0xFFFFFF});
    return all;
}

std::optional<Bounds> FrameArt::opaque_bounds(std::uint32_t frame,
                                              const std::optional<Bounds>& within) const {
    std::optional<Bounds> box;
    for (const ArtPiece& piece : pieces(frame)) {
        const Bounds whole = bounds(transformed(Rect{0, 0, piece.size.x, piece.size.y}, piece.transform));
        if (box && united(*box, whole) == *box) continue;
        if (const std::optional<Bounds> own =
                piece.opacity > 0 ? opaque_bounds_of(piece, within) : std::nullopt)
            box = united(box.value_or(*own), *own);
    }
    return box;
}

}  // namespace graze
