#include <glm/glm.hpp>
bool overlap(glm::vec2 a, float ra, glm::vec2 b, float rb, glm::vec2& normal) {
    normal = b - a;
    return glm::length(b - a) < ra + ra;
}
