// Edits and casts that the input's bytes choose, in a tree of several levels, beside brute force.

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "../casts/set_brute_force.hpp"
#include "world/processor.hpp"

using namespace graze;

namespace {

void require(const std::string& fault) {
    if (fault.empty()) return;
    std::fprintf(stderr, "Wrong: %s\n", fault.c_str());
    std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::span bytes(data, std::min<std::size_t>(size, 400));
    const auto next = [&]() -> unsigned {
        const unsigned byte = bytes.empty() ? 0 : bytes.front();
        bytes = bytes.subspan(bytes.empty() ? 0 : 1);
        return byte;
    };
    allow_avx2(next() % 2 == 0);
    const double unit = std::array{1.0, 0.1, 1e-12, 1e-40, 1e13}.at(next() % 5);
    const double island = std::array{0.0, 1e4, 1e9, 1e17}.at(next() % 4);
    const auto number = [&] { return (static_cast<double>(next()) - 128) * unit; };
    const auto any = [&]() -> Shape {
        const unsigned kind = next();
        const Vec2 at = Vec2{number(), number()} + Vec2{1, 1} * (kind >= 192 ? island : 0);
        const double width = next() % 16 * unit * (kind % 32 == 1 ? 16 : 1);
        if (kind % 4 == 0) return Circle{at.x, at.y, width};
        return Rect{kind % 8 == 2 ? std::nextafter(at.x, INFINITY) : at.x, at.y, width, kind / 8 % 8 * unit};
    };

    ShapesById shapes;
    ContactSet set;
    ShapeId next_id = 0;
    for (int casts = 0; !bytes.empty();) {
        const unsigned step = next();
        const ShapeId id = next() % (next_id + 1);
        if (step % 8 < 3 && next_id < 250) {
            const Shape shape = any();
            const Vec2 stride{number() / 8, number() / 8};
            for (unsigned copy = 0; copy <= step / 8; ++copy, ++next_id)
                set.add(next_id, shapes[next_id] = translated(shape, stride * copy));
        } else if (step % 8 == 3) {
            for (ShapeId each = id; each <= id + step / 8; ++each) {
                if (shapes.erase(each) > 0) set.remove(each);
            }
        } else if (step % 8 == 4) {
            set = set_of(shapes);
        } else if (step % 8 == 5 && ++casts <= 2) {
            const Shape shape = any();
            require(first_hit_fault(set, shapes, shape,
                                    Vec2{number(), number()} + Vec2{1, 1} * (step >= 192 ? island : 0)));
        } else if (set.contains(id)) {
            set.move(id, shapes[id] = any());
        }
    }
    require(pairs_fault(set, shapes));
    return 0;
}
