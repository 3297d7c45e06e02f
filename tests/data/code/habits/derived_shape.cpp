#include <SFML/Graphics.hpp>

struct Brick : sf::RectangleShape {
    float right() const { return getPosition().x + getSize().x; }
    float bottom() const { return getPosition().y + getSize().y; }
};

bool holds(const Brick& brick, float px, float py) {
    return px > brick.getPosition().x && px < brick.right() && py > brick.getPosition().y && py < brick.bottom();
}
