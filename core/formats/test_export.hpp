#pragma once

#include "scene/scene.hpp"

namespace graze {

enum class TestFramework { doctest, pytest, javascript };

/// A unit test that two shapes collide, or do not, for the user's own `collides(a, b)`. Every number reads
/// back as the same double.
[[nodiscard]] std::string pair_as_test(const Scene& scene, ShapeId a, ShapeId b, TestFramework framework);

}  // namespace graze
