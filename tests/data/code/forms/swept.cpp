#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <vector>

struct Box { float x, y, w, h, vx, vy; };

float SweptAABB(Box b1, Box b2, float& normalx, float& normaly) {
    const float inf = std::numeric_limits<float>::infinity();
    float xEntry = -inf, xExit = inf, yEntry = -inf, yExit = inf;
    normalx = normaly = 0;
    if (b1.vx != 0) {
        xEntry = (b1.vx > 0 ? b2.x - (b1.x + b1.w) : b2.x + b2.w - b1.x) / b1.vx;
        xExit = (b1.vx > 0 ? b2.x + b2.w - b1.x : b2.x - (b1.x + b1.w)) / b1.vx;
    } else if (b1.x + b1.w <= b2.x || b2.x + b2.w <= b1.x) return 1;
    if (b1.vy != 0) {
        yEntry = (b1.vy > 0 ? b2.y - (b1.y + b1.h) : b2.y + b2.h - b1.y) / b1.vy;
        yExit = (b1.vy > 0 ? b2.y + b2.h - b1.y : b2.y - (b1.y + b1.h)) / b1.vy;
    } else if (b1.y + b1.h <= b2.y || b2.y + b2.h <= b1.y) return 1;
    float entry = std::max(xEntry, yEntry);
    if (entry >= std::min(xExit, yExit) || entry < 0 || entry > 1) return 1;
    if (xEntry > yEntry) normalx = b1.vx > 0 ? -1 : 1;
    else normaly = b1.vy > 0 ? -1 : 1;
    return entry;
}

class Ball {
public:
    void separate(Ball& other) {
        float dx = x - other.x, dy = y - other.y, d = std::hypot(dx, dy);
        float overlap = radius + other.radius - d;
        if (overlap <= 0) return;
        if (d == 0) dx = d = 1;
        float share = other.mass / (mass + other.mass);
        x += dx / d * overlap * share;
        y += dy / d * overlap * share;
        other.x -= dx / d * overlap * (1 - share);
        other.y -= dy / d * overlap * (1 - share);
    }

private:
    float x, y, radius, mass;
};

struct Actor { int x, y, w, h; };

void moveActor(Actor& a, int dx, int dy, const std::function<bool(int, int)>& isSolid) {
    auto stuck = [&] {
        return isSolid(a.x, a.y) || isSolid(a.x + a.w - 1, a.y) || isSolid(a.x, a.y + a.h - 1) ||
               isSolid(a.x + a.w - 1, a.y + a.h - 1);
    };
    for (int s = dx > 0 ? 1 : -1; dx != 0; dx -= s) { a.x += s; if (stuck()) { a.x -= s; break; } }
    for (int s = dy > 0 ? 1 : -1; dy != 0; dy -= s) { a.y += s; if (stuck()) { a.y -= s; break; } }
}
