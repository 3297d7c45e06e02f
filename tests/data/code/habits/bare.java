public boolean collides(Entity other) {
    return x < other.getX() + other.getWidth() && other.getX() < x + width
        && y < other.getY() + other.getHeight() && other.getY() < y + height;
}
