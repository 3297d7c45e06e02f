#include "world/all_pairs.hpp"

#include <algorithm>

#include "geometry/shape_tools.hpp"
#include "world/box_index.hpp"

namespace graze {

void for_each_meeting_pair(std::span<const Shape> shapes, const std::function<void(const Pair&)>& visit) {
    std::vector<Bounds> boxes;
    boxes.reserve(shapes.size());
    for (const Shape& shape : shapes) boxes.push_back(bounds(shape));
    const BoxIndex index(boxes);

    std::vector<ShapeId> later;
    for (ShapeId a = 0; a < shapes.size(); ++a) {
        later.clear();
        index.visit(boxes[a], [&](ShapeId b) {
            if (a < b) later.push_back(b);
            return true;
        });
        std::sort(later.begin(), later.end());
        for (const ShapeId b : later) {
            const Verdict found = unchecked_verdict(shapes[a], shapes[b]);
            if (found != Verdict::separate) visit({a, b, found});
        }
    }
}

}  // namespace graze
