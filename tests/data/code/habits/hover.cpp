#include <SFML/Graphics.hpp>

bool isHovered(const sf::FloatRect& button, const sf::RenderWindow& window) {
    return button.contains(window.mapPixelToCoords(sf::Mouse::getPosition(window)));
}
