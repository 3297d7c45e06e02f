#include <SFML/Graphics.hpp>

bool holds(const sf::ConvexShape& rock, sf::Vector2f point) {
    const sf::Vector2f local = rock.getInverseTransform().transformPoint(point);
    bool left = false, right = false;
    for (std::size_t i = 0; i < rock.getPointCount(); ++i) {
        const sf::Vector2f from = rock.getPoint(i), to = rock.getPoint((i + 1) % rock.getPointCount());
        const float side = (to.x - from.x) * (local.y - from.y) - (to.y - from.y) * (local.x - from.x);
        left = left || side > 0;
        right = right || side < 0;
    }
    return !(left && right);
}

void push_out(sf::Vector2f& ball, float ball_radius, sf::Vector2f post, float post_radius) {
    const sf::Vector2f apart = ball - post;
    const float depth = ball_radius + post_radius - apart.length();
    if (depth > 0) ball += (apart.length() > 0 ? apart.normalized() : sf::Vector2f(1, 0)) * depth;
}
