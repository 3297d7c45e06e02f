struct Spot { float x, y; };

namespace Hit {
bool Hit(float x, float y, float w, float h, Spot p);
}

bool Hit::Hit(float x, float y, float w, float h, Spot p) { return p.x > x && p.x < x + w && p.y > y && p.y < y + h; }

bool holds(const Spot* box, Spot p) { return p.x > box[0].x && p.x < box[1].x && p.y > box[0].y && p.y < box[2].y; }
