#include "canvas/grid.hpp"

#include <fmt/core.h>

#include "numeric/decimal.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr int minors_per_major = 8;
constexpr double least_minor_spacing = 11;

DoubleDouble rounded_to_whole(DoubleDouble value) {
    const double whole = std::round(value.high);
    return whole == value.high ? DoubleDouble::sum(whole, std::round(value.low)) : DoubleDouble(whole);
}

}  // namespace

GridLines grid_lines(const Camera& camera, Axis axis, double unit) {
    const double minor =
        unit * std::exp2(std::ceil(std::log2(camera.scene_length(least_minor_spacing)) - std::log2(unit)));
    const double major = minor * minors_per_major;
    const DoubleDouble centre = axis == Axis::x ? camera.centre.x : camera.centre.y;

    GridLines grid;
    const bool crowded = std::abs(centre.high) > 1e4 * major && (major < 1 || std::abs(centre.high) > 1e9);
    const double origin = crowded ? (rounded_to_whole(centre / (16 * major)) * (16 * major)).high : 0;
    if (crowded) grid.origin = coordinate_text(origin, camera);

    const double half = along(camera.size, axis) / 2;
    const DoubleDouble middle = rounded_to_whole((centre - origin) / major) * major;
    const int count = static_cast<int>(half / (minor * camera.scale)) + minors_per_major;
    for (int index = -count; index <= count; ++index) {
        const DoubleDouble offset = middle + DoubleDouble::product(index, minor);
        const double pixel = (offset - (centre - origin)).high * camera.scale + half;
        if (pixel < 0 || pixel > 2 * half) continue;

        GridLine& line =
            grid.lines.emplace_back(GridLine{pixel, index % minors_per_major == 0, !crowded && offset == 0});
        if (!line.major) continue;
        const bool huge = std::abs(offset.high) >= 1e10;
        line.label = huge ? fmt::format("{:.4g}", offset.high) : short_text(offset.high, crowded ? 3 : 6);
        if (crowded && offset >= 0) line.label.insert(0, 1, '+');
    }
    return grid;
}

std::string coordinate_text(DoubleDouble value, const Camera& camera) {
    const double pixels = std::abs(value.high) * camera.scale;
    if (pixels < 0.5) return "0";
    return to_decimal(Exact(value), static_cast<int>(std::log10(pixels)) + 2).text;
}

}  // namespace graze
