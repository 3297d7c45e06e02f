#define RIGHT_OF(box) ((box).x + (box).w)
#define BOTTOM_OF(box) ((box).y + (box).h)

GAME_BEGIN_NAMESPACE

class GAME_DLL Box {
public:
    float x, y, w, h;

    bool meets(const Box& other) const {
        Stopwatch timer("meets");
        return x < RIGHT_OF(other) && other.x < RIGHT_OF(*this) && y < BOTTOM_OF(other) &&
               other.y < BOTTOM_OF(*this);
    }
};

bool discs_meet(float x1, float y1, float r1, float x2, float y2, float r2) {
    return (lib::Vector2f(x1, y1) - lib::Vector2f(x2, y2)).getLength() < r1 + r2;
}

GAME_END_NAMESPACE
