// Graze's stand-in for SFML's vectors, rects and plain shapes, with the names of versions 2 and 3.
// Fields spell their types in full, because an adapter may set them for a class that derives from these.
#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace sf {

template <class T>
struct Vector2 {
    T x = 0, y = 0;

    Vector2() = default;
    Vector2(T x_value, T y_value) : x(x_value), y(y_value) {}
    template <class U>
    explicit Vector2(Vector2<U> v) : x(static_cast<T>(v.x)), y(static_cast<T>(v.y)) {}

    Vector2 operator+(Vector2 o) const { return {x + o.x, y + o.y}; }
    Vector2 operator-(Vector2 o) const { return {x - o.x, y - o.y}; }
    Vector2 operator-() const { return {-x, -y}; }
    Vector2 operator*(T k) const { return {x * k, y * k}; }
    Vector2 operator/(T k) const { return {x / k, y / k}; }
    friend Vector2 operator*(T k, Vector2 v) { return v * k; }
    Vector2& operator+=(Vector2 o) { return *this = *this + o; }
    Vector2& operator-=(Vector2 o) { return *this = *this - o; }
    Vector2& operator*=(T k) { return *this = *this * k; }
    Vector2& operator/=(T k) { return *this = *this / k; }
    bool operator==(Vector2 o) const { return x == o.x && y == o.y; }
    T dot(Vector2 o) const { return x * o.x + y * o.y; }
    T cross(Vector2 o) const { return x * o.y - y * o.x; }
    T lengthSquared() const { return x * x + y * y; }
    T length() const { return std::hypot(x, y); }
    Vector2 normalized() const { return *this / length(); }
    Vector2 perpendicular() const { return {-y, x}; }
    Vector2 projectedOnto(Vector2 axis) const { return axis * (dot(axis) / axis.lengthSquared()); }
    Vector2 componentWiseMul(Vector2 o) const { return {x * o.x, y * o.y}; }
    Vector2 componentWiseDiv(Vector2 o) const { return {x / o.x, y / o.y}; }
};
using Vector2f = Vector2<float>;
using Vector2i = Vector2<int>;
using Vector2u = Vector2<unsigned>;

/// A negative size reaches back from the position.
template <class T>
struct Rect {
    // The same numbers, under the names of each version.
    union {
        struct {
            T left, top;
        };
        Vector2<T> position;
    };
    union {
        struct {
            T width, height;
        };
        Vector2<T> size;
    };

    Rect() : position(), size() {}
    Rect(T x, T y, T w, T h) : position(x, y), size(w, h) {}
    Rect(Vector2<T> at, Vector2<T> extent) : position(at), size(extent) {}
    template <class U>
    explicit Rect(Rect<U> r) : position(r.position), size(r.size) {}

    Vector2<T> getPosition() const { return position; }
    Vector2<T> getSize() const { return size; }
    Vector2<T> getCenter() const { return position + size / 2; }
    Vector2<T> least() const { return {std::min(left, left + width), std::min(top, top + height)}; }
    Vector2<T> most() const { return {std::max(left, left + width), std::max(top, top + height)}; }
    bool contains(T x, T y) const { return least().x <= x && x < most().x && least().y <= y && y < most().y; }
    bool contains(Vector2<T> p) const { return contains(p.x, p.y); }
    std::optional<Rect> findIntersection(const Rect& o) const {
        const Vector2<T> low{std::max(least().x, o.least().x), std::max(least().y, o.least().y)};
        const Vector2<T> high{std::min(most().x, o.most().x), std::min(most().y, o.most().y)};
        if (low.x < high.x && low.y < high.y) return Rect(low, high - low);
        return std::nullopt;
    }
    bool intersects(const Rect& o) const { return findIntersection(o).has_value(); }
    bool intersects(const Rect& o, Rect& shared) const {
        shared = findIntersection(o).value_or(Rect());
        return shared.width > 0;
    }
};
using FloatRect = Rect<float>;
using IntRect = Rect<int>;

inline Rect<float> graze_bounds(const std::vector<Vector2f>& points) {
    sf::Vector2f low = points.empty() ? Vector2f() : points[0], high = low;
    for (const Vector2f p : points) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    return {low, high - low};
}

struct Transform {
    /// Where it takes each axis, and the origin.
    sf::Vector2f across{1, 0}, down{0, 1}, shift;

    Vector2f transformPoint(float x, float y) const { return across * x + down * y + shift; }
    Vector2f transformPoint(Vector2f p) const { return transformPoint(p.x, p.y); }
    Vector2f operator*(Vector2f p) const { return transformPoint(p); }
    FloatRect transformRect(FloatRect r) const {
        const float right = r.left + r.width, bottom = r.top + r.height;
        return graze_bounds({transformPoint(r.left, r.top), transformPoint(right, r.top),
                             transformPoint(r.left, bottom), transformPoint(right, bottom)});
    }
    Transform getInverse() const {
        const float area = across.cross(down);
        if (area == 0) return {};
        return {Vector2f(down.y, -across.y) / area, Vector2f(-down.x, across.x) / area,
                Vector2f(down.cross(shift), shift.cross(across)) / area};
    }
    Transform& translate(float x, float y) { return *this = {across, down, transformPoint(x, y)}; }
    Transform& translate(Vector2f by) { return translate(by.x, by.y); }
    Transform& scale(Vector2f by) { return *this = {across * by.x, down * by.y, shift}; }
    Transform& rotate(float degrees) {
        const float angle = degrees * 3.141592654F / 180;
        return *this = {across * std::cos(angle) + down * std::sin(angle),
                        down * std::cos(angle) - across * std::sin(angle), shift};
    }
    Transform& rotate(float degrees, Vector2f about) {
        return translate(about).rotate(degrees).translate(-about);
    }
    Transform& rotate(float degrees, float x, float y) { return rotate(degrees, {x, y}); }
};

struct Transformable {
    sf::Vector2f position, origin, scale{1, 1};
    float degrees = 0;

    void setPosition(Vector2f p) { position = p; }
    void setPosition(float x, float y) { position = {x, y}; }
    void move(Vector2f by) { position += by; }
    void move(float x, float y) { move({x, y}); }
    void setScale(Vector2f factors) { scale = factors; }
    void setRotation(float angle) { degrees = angle; }
    const Vector2f& getPosition() const { return position; }
    const Vector2f& getScale() const { return scale; }
    void setOrigin(Vector2f p) { origin = p; }
    void setOrigin(float x, float y) { origin = {x, y}; }
    const Vector2f& getOrigin() const { return origin; }
    float getRotation() const { return degrees; }
    Transform getTransform() const {
        return Transform().translate(position).rotate(degrees).scale(scale).translate(-origin);
    }
    Transform getInverseTransform() const { return getTransform().getInverse(); }
};

struct RectangleShape : Transformable {
    sf::Vector2f size;

    explicit RectangleShape(Vector2f extent = {}) : size(extent) {}
    void setSize(Vector2f extent) { size = extent; }
    const Vector2f& getSize() const { return size; }
    std::size_t getPointCount() const { return 4; }
    Vector2f getPoint(std::size_t i) const { return {i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0}; }
    FloatRect getLocalBounds() const { return {{}, size}; }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct Sprite : Transformable {
    sf::IntRect part{0, 0, 1, 1};

    void setTextureRect(IntRect rect) { part = rect; }
    const IntRect& getTextureRect() const { return part; }
    FloatRect getLocalBounds() const {
        return {0, 0, static_cast<float>(part.width), static_cast<float>(part.height)};
    }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct CircleShape : Transformable {
    float radius;

    explicit CircleShape(float r = 0) : radius(r) {}
    void setRadius(float r) { radius = r; }
    float getRadius() const { return radius; }
    FloatRect getLocalBounds() const { return {0, 0, 2 * radius, 2 * radius}; }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct ConvexShape : Transformable {
    std::vector<Vector2f> points;

    explicit ConvexShape(std::size_t count = 0) : points(count) {}
    void setPointCount(std::size_t count) { points.resize(count); }
    void setPoint(std::size_t i, Vector2f p) { points[i] = p; }
    std::size_t getPointCount() const { return points.size(); }
    Vector2f getPoint(std::size_t i) const { return points[i]; }
    FloatRect getLocalBounds() const { return graze_bounds(points); }
    FloatRect getGlobalBounds() const { return getTransform().transformRect(getLocalBounds()); }
};

struct Vertex {
    sf::Vector2f position;

    Vertex(Vector2f at = {}) : position(at) {}
};

struct VertexArray {
    std::vector<Vertex> vertices;

    void append(Vertex vertex) { vertices.push_back(vertex); }
    std::size_t getVertexCount() const { return vertices.size(); }
    Vertex& operator[](std::size_t i) { return vertices[i]; }
    const Vertex& operator[](std::size_t i) const { return vertices[i]; }
    FloatRect getBounds() const {
        std::vector<Vector2f> points(vertices.size());
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = vertices[i].position;
        return graze_bounds(points);
    }
};

struct RenderWindow {
    Vector2f mapPixelToCoords(Vector2i pixel) const { return {pixel.x * 1.0F, pixel.y * 1.0F}; }
};

}  // namespace sf

/// The audit's point, for code that asks where the mouse is.
sf::Vector2i mouse_position;

namespace sf {

struct Mouse {
    static Vector2i getPosition() { return mouse_position; }
    static Vector2i getPosition(const RenderWindow&) { return mouse_position; }
};

}  // namespace sf
