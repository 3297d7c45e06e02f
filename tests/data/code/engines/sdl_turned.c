#include <SDL2/SDL.h>
#include <math.h>

typedef struct { SDL_Rect frame; double angle; } Sign;

int sign_holds(const Sign *s, double px, double py) {
    double dx = px - s->frame.x - s->frame.w / 2.0, dy = py - s->frame.y - s->frame.h / 2.0;
    double turn = s->angle * M_PI / 180;
    return fabs(dx * cos(turn) + dy * sin(turn)) < s->frame.w / 2.0 && fabs(dy * cos(turn) - dx * sin(turn)) < s->frame.h / 2.0;
}
