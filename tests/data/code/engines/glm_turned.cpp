#include "../libs/GLM/glm.hpp"

using glm::vec2;

bool plankHolds(vec2 center, vec2 half, float angle, vec2 p) {
    const glm::mat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
    const vec2 local = glm::abs(glm::transpose(turn) * (p - center));
    return local.x < half.x && local.y < half.y;
}

bool boxHolds(const glm::vec4& box, vec2 p) { return p.x > box.x && p.x < box.x + box.z && p.y > box.y && p.y < box.y + box.w; }
