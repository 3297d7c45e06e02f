struct Pair {
    union {
        struct { float x, y; };
        float both[2];
    };
    Pair(float across, float down) : x(across), y(down) {}
};

class GAME_API Handle {
public:
    Handle(Pair& place, float reach) : position(place), radius(reach) { enrol(this); }
    bool meets(const Handle& other) const {
        const Pair way(position.x - other.position.x, position.y - other.position.y);
        return way.x * way.x + way.y * way.y < (radius + other.radius) * (radius + other.radius);
    }

private:
    Pair& position;
    const float radius;
};
