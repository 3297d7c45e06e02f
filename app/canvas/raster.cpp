#include "canvas/raster.hpp"

#include <array>
#include <atomic>
#include <bit>

namespace graze {
namespace {

using Bytes = std::array<std::uint8_t, 4>;

/// `opacity` is out of 256.
void paint_over(std::uint32_t& pixel, std::uint32_t source, unsigned opacity) {
    auto top = std::bit_cast<Bytes>(source);
    const unsigned alpha = top[3] * opacity >> 8;
    if (alpha == 0) return;
    if (alpha < 255) {
        const auto below = std::bit_cast<Bytes>(pixel);
        const unsigned through = below[3] * (255 - alpha) / 255;
        for (std::size_t channel = 0; channel < 3; ++channel)
            top[channel] = static_cast<std::uint8_t>((top[channel] * alpha + below[channel] * through) /
                                                     (alpha + through));
        top[3] = static_cast<std::uint8_t>(alpha + through);
    }
    pixel = std::bit_cast<std::uint32_t>(top);
}

std::uint32_t tinted(std::uint32_t pixel, std::uint32_t rgb) {
    if (rgb == 0xFFFFFF) return pixel;
    auto bytes = std::bit_cast<Bytes>(pixel);
    for (std::size_t channel = 0; channel < 3; ++channel)
        bytes[channel] = static_cast<std::uint8_t>(bytes[channel] * (rgb >> (16 - 8 * channel) & 255) / 255);
    return std::bit_cast<std::uint32_t>(bytes);
}

int clamped_pixel(double value, int low, int high) {
    return static_cast<int>(std::clamp<double>(value, low, high) + 1) - 1;
}

}  // namespace

std::uint32_t pixel_of(Colour colour) {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    return std::bit_cast<std::uint32_t>(
        Bytes{byte(colour.rgb >> 16), byte(colour.rgb >> 8), byte(colour.rgb), byte(colour.alpha * 255)});
}

Picture& Raster::edit() {
    static std::atomic<std::uint64_t> last_version = 0;
    version_ = ++last_version;
    return picture_;
}

void Raster::clear(Vec2 size) {
    static_cast<void>(edit());
    picture_.width = static_cast<int>(size.x);
    picture_.height = static_cast<int>(size.y);
    picture_.pixels.assign(static_cast<std::size_t>(picture_.width) * picture_.height, 0);
}

void Raster::stamp(const Picture& source, Vec2 corner, Vec2 size, const Transform& to_canvas, double opacity,
                   std::uint32_t tint) {
    const Bounds covered = united(box_between(to_canvas({}), to_canvas(size)),
                                  box_between(to_canvas({size.x, 0}), to_canvas({0, size.y})));
    // The pixels whose centres it may cover.
    const int left = clamped_pixel(covered.min.x + 0.499, 0, picture_.width);
    const int right = clamped_pixel(covered.max.x + 0.501, 0, picture_.width);
    const int top = clamped_pixel(covered.min.y + 0.499, 0, picture_.height);
    const int bottom = clamped_pixel(covered.max.y + 0.501, 0, picture_.height);
    if (left == right || top == bottom) return;

    const Transform to_source = to_canvas.inverse().then(Transform::shift(corner));
    const Bounds part{{std::max(corner.x, 0.0), std::max(corner.y, 0.0)},
                      {std::min<double>(corner.x + size.x, source.width),
                       std::min<double>(corner.y + size.y, source.height)}};
    const auto strength = static_cast<unsigned>(opacity * 256);
    for (int y = top; y < bottom; ++y) {
        // Slightly off centre, so that a pixel on the seam of two tiles belongs to one of them.
        Vec2 at = to_source({left + 0.50003, y + 0.50003});
        std::uint32_t* const row = &picture_.pixels[static_cast<std::size_t>(y) * picture_.width];
        for (int x = left; x < right; ++x, at = at + to_source.x_axis) {
            if (at.x >= part.min.x && at.x < part.max.x && at.y >= part.min.y && at.y < part.max.y)
                paint_over(row[x], tinted(source.at(static_cast<int>(at.x), static_cast<int>(at.y)), tint),
                           strength);
        }
    }
}

void Raster::box(const Bounds& pixels, Colour colour) {
    const int left = clamped_pixel(pixels.min.x, -1, picture_.width);
    const int right = clamped_pixel(pixels.max.x, -1, picture_.width);
    const int top = clamped_pixel(pixels.min.y, -1, picture_.height);
    const int bottom = clamped_pixel(pixels.max.y, -1, picture_.height);
    const std::uint32_t line = pixel_of(colour.faded(right - left < 3 && bottom - top < 3 ? 0.6 : 0.9));
    const std::uint32_t tint = pixel_of(colour.faded(0.15));
    for (int y = std::max(top, 0); y <= std::min(bottom, picture_.height - 1); ++y) {
        std::uint32_t* const row = &picture_.pixels[static_cast<std::size_t>(y) * picture_.width];
        for (int x = std::max(left, 0); x <= std::min(right, picture_.width - 1); ++x) {
            row[x] = y == top || y == bottom || x == left || x == right ? line : row[x] == 0 ? tint : row[x];
        }
    }
}

void Raster::loop(const Outline& points, Colour colour) {
    const std::uint32_t line = pixel_of(colour.faded(0.9));
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 span = points[(index + 1) % points.size()] - points[index];
        const int steps = static_cast<int>(std::max(std::abs(span.x), std::abs(span.y))) + 1;
        for (int step = 0; step < steps; ++step) {
            const Vec2 at = points[index] + span * (1.0 * step / steps);
            if (at.x < 0 || at.y < 0 || at.x >= picture_.width || at.y >= picture_.height) continue;
            picture_
                .pixels[static_cast<std::size_t>(at.y) * picture_.width + static_cast<std::size_t>(at.x)] =
                line;
        }
    }
}

}  // namespace graze
