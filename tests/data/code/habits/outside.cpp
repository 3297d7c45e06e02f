#include "Actor.h"
#include <SFML/Graphics.hpp>

void Actor::draw(sf::RenderWindow& window) { window.draw(sprite); }

bool Actor::touches(const Actor& other) const {
    sf::FloatRect mine(position.x, position.y, size.x, size.y);
    return mine.intersects(sf::FloatRect(other.position.x, other.position.y, other.size.x, other.size.y));
}
