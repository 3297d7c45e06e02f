#pragma once

#include <vector>

#include "canvas/camera.hpp"
#include "scene/scene.hpp"
#include "world/contact_set.hpp"

// What is under the pointer. Hidden and locked shapes never are.
namespace graze {

/// The shapes at `pixel`, smallest first, so that none is out of reach under a larger one.
[[nodiscard]] std::vector<ShapeId> shapes_at(Vec2 pixel, const Scene& scene, const ContactSet& world,
                                             const Camera& camera);

/// The shapes that meet `box`, which is in scene units.
[[nodiscard]] std::vector<ShapeId> shapes_in(const Bounds& box, const Scene& scene, const ContactSet& world);

}  // namespace graze
