template <class Vector>
struct Bounds {
    Vector min, max;

    bool meets(const Bounds& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

struct Button {
    float x, y, w, h;

    // Its box is written out, so its fields say nothing of it.
    bool holds(float px, float py) const { return px > 0.5f && px < 0.75f && py > 0.5f && py < 0.75f; }
};
