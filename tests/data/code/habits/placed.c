#include <SDL2/SDL.h>

typedef struct {
    int lines_cross;
    _Bool will_hit;
    _Bool hit;
} Outcome;

// The rects hold only positions.
int meets(SDL_Rect hero, SDL_Rect enemy) {
    return hero.x + 40 > enemy.x && hero.x < enemy.x + 30 && hero.y + 60 > enemy.y && hero.y < enemy.y + 20;
}

Outcome is_inside(float px, float py, float cx, float cy, float r) {
    Outcome outcome = {0, 1, (px - cx) * (px - cx) + (py - cy) * (py - cy) < r * r};
    return outcome;
}
