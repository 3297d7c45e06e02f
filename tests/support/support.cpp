#include "support/support.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

#include "base/diagnostic.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

doctest::String toString(Verdict verdict) { return name(verdict); }
doctest::String toString(Vec2 v) { return short_text(v, 17).c_str(); }
doctest::String toString(const Shape& shape) { return describe(shape).c_str(); }

std::uint64_t Dice::next() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return state_ >> 11;
}

int Dice::whole(int low, int high) { return low + static_cast<int>((next() >> 20) % (high - low + 1)); }

double Dice::real(double low, double high) {
    return low + (high - low) * static_cast<double>(next()) * 0x1p-53;
}

Shape Dice::shape(double unit, double origin, int spread) {
    const double x = origin + whole(-spread, spread) * unit;
    const double y = origin + whole(-spread, spread) * unit;
    switch (whole(0, 4)) {
        case 0: return Point{x, y};
        case 1:
        case 2: return Rect{x, y, whole(0, 8) * unit, whole(0, 8) * unit};
        default: return Circle{x, y, whole(0, 6) * unit};
    }
}

Shape Dice::any_shape(double unit, int spread) {
    const Vec2 centre{1.0 * whole(-spread, spread), 1.0 * whole(-spread, spread)};
    const auto near = [&] { return (centre + Vec2{1.0 * whole(-4, 4), 1.0 * whole(-4, 4)}) * unit; };
    const auto several = [&](int fewest) {
        std::vector<Vec2> points(whole(fewest, 7));
        for (Vec2& point : points) point = near();
        return points;
    };
    switch (whole(0, 9)) {
        case 0: return Segment{near(), near()};
        case 1: return Capsule{near(), near(), whole(0, 3) * unit};
        case 2: return Polyline{several(2)};
        case 3:
            return RotatedRect{near().x, near().y, whole(0, 6) * unit, whole(0, 6) * unit,
                               15.0 * whole(1, 23)};
        case 4:
        case 5:
        case 6: return shape(unit, 0, spread);
        default: break;
    }
    while (true) {
        Shape polygon = Polygon{several(3)};
        if (!self_crossing(polygon)) return polygon;
    }
}

std::pair<Shape, Shape> Dice::awkward_pair() {
    constexpr std::array<std::array<double, 2>, 9> scales{{{1, 0},
                                                           {0.1, 0},
                                                           {0.1, 100},
                                                           {1.0 / 3, 7},
                                                           {0.1, 1e12},
                                                           {5e-324, 0},
                                                           {1e-162, 0},
                                                           {1e16, 0},
                                                           {1, 1e17}}};
    const auto [unit, origin] = scales.at(whole(0, static_cast<int>(scales.size()) - 1));
    return {shape(unit, origin), shape(unit, origin)};
}

TempFolder::TempFolder() {
    // On Windows each path is converted, so each test checks that another script comes through.
    const std::string name =
        fmt::format("graze-test-{}{:08x}", is_windows ? "é 地図-" : "", std::random_device()());
    path_ = resolved_path((std::filesystem::temp_directory_path() / name).string());
    if (!std::filesystem::create_directory(path_)) std::abort();
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::operator/(std::string_view name) const {
    return (std::filesystem::path(path_) / name).make_preferred().string();
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
    std::ofstream(std::filesystem::path(*this / name), std::ios::binary) << bytes;
    return *this / name;
}

std::string TempFolder::read(std::string_view name) const {
    std::ifstream file(std::filesystem::path(*this / name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::size_t TempFolder::file_count() const {
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_))
        count += entry.is_directory() ? 0 : 1;
    return count;
}

std::string failure_of(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "no failure";
}

}  // namespace graze
