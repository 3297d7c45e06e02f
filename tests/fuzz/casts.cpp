// Casts and pushes on shapes made from the input's bytes, beside brute force.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "../casts/brute_force.hpp"

using namespace graze;

namespace {

class ShapeBytes {
public:
    explicit ShapeBytes(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
        unit_ = std::array{1.0, 0.1, 1e-200, 1e14}.at(next() % 4);
    }

    [[nodiscard]] bool is_used_up() const { return bytes_.empty(); }
    Vec2 place() { return {number(), number()}; }

    Shape shape() {
        const unsigned kind = next();
        const Vec2 at = place();
        switch (kind % 8) {
            case 0: return Point{at.x, at.y};
            case 1: return Circle{at.x, at.y, size()};
            case 2: return Capsule{at, place(), size()};
            case 3:
            case 4: {
                std::vector<Vec2> points{at};
                while (points.size() < 3 + kind / 32) points.push_back(place());
                if (kind % 8 == 3 && !self_crossing(Polygon{points})) return Polygon{points};
                return Polyline{points};
            }
            default: return Rect{at.x, at.y, size(), size()};
        }
    }

private:
    unsigned next() {
        if (bytes_.empty()) return 0;
        const unsigned byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return byte;
    }
    /// Mostly on a small grid, so that ties are common; sometimes an ulp off it.
    double number() {
        const unsigned byte = next();
        const double value = (static_cast<double>(byte % 32) - 16) * unit_;
        return byte >= 224 ? std::nextafter(value, INFINITY) : value;
    }
    double size() { return next() % 12 * unit_; }

    std::span<const std::uint8_t> bytes_;
    double unit_ = 1;
};

void require(const std::string& fault) {
    if (fault.empty()) return;
    std::fprintf(stderr, "Wrong: %s\n", fault.c_str());
    std::abort();
}

std::string push_fault(const Shape& a, const Shape& b, Vec2 other_way) {
    const Contact found = contact(a, b);
    if (found.verdict != Verdict::overlapping) return "";
    if (unchecked_verdict(translated(a, push_out(a, b)), b) == Verdict::overlapping) return "the push";
    // Rounding may free a shape that is only a hair in.
    const Vec2 shorter = polar(other_way).direction.rounded() * (-0.99 * found.distance);
    const Shape moved = translated(a, shorter);
    const double hair =
        1e-9 * (length(bounds(a).min) + length(bounds(a).max) + length(bounds(b).max)) + 1e-300;
    if (found.depth_is_bound || -found.distance < hair || self_crossing(moved)) return "";
    return contact(moved, b).distance > hair ? "the depth" : "";
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ShapeBytes bytes({data, size});
    const Shape shape = bytes.shape();
    const Vec2 move = bytes.place();
    std::vector<Shape> shapes;
    World world(0);
    while (!bytes.is_used_up() && shapes.size() < 12) {
        shapes.push_back(bytes.shape());
        world.add(static_cast<ShapeId>(shapes.size() - 1), shapes.back());
    }
    require(cast_fault(world, shapes, shape, move));
    if (!shapes.empty()) require(push_fault(shape, shapes.front(), move));
    return 0;
}
