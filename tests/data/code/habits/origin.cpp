#include <SFML/Graphics.hpp>

bool holds(sf::Vector2f center, sf::Vector2f size, sf::Vector2f point) {
    sf::RectangleShape box(size);
    box.setOrigin(size.x / 2, size.y / 2);
    box.setPosition(center);
    return box.getGlobalBounds().contains(point);
}
