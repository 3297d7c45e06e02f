enum Edge { LEFT, RIGHT, ABOVE, BELOW, NONE };
enum Power { NO_POWER, BIG };
typedef struct { float x, y, w, h; enum Power power; } Hero;

int outside(float px, float py, float x, float y, float w, float h) {
    if (px < x) return LEFT;
    if (px > x + w) return RIGHT;
    if (py < y) return ABOVE;
    if (py > y + h) return BELOW;
    return NONE;
}

int holds(Hero hero, float px, float py) {
    const float tall = hero.power == BIG ? hero.h * 2 : hero.h;
    return px > hero.x && px < hero.x + hero.w && py > hero.y && py < hero.y + tall;
}
