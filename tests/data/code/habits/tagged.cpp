#include "renderer.h"

struct Body {
    enum class Kind { mesh, box, circle };
    Kind kind;
    float x, y, radius;
};

struct Gap {
    Gap(const Body& from, const Body& to) : x(to.x - from.x), y(to.y - from.y) {}
    float x, y;
};

namespace rules {
bool meet(const Body& a, const Body& b);
}

bool rules::meet(const Body& a, const Body& b) {
    if (a.kind == Body::Kind::mesh) {
        return Renderer::instance().meshes[0].test<3>(1, 2);
    }
    Gap gap(a, b);
    return a.kind == Body::Kind::circle && gap.x * gap.x + gap.y * gap.y < (a.radius + b.radius) * (a.radius + b.radius);
}
