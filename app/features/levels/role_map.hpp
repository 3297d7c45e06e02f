#pragma once

#include <map>

#include "canvas/painter.hpp"

namespace graze {

/// A level's shapes as their roles look. Each pixel notes which roles cover it, and a role is outlined where
/// it ends. So shapes that abut get one outline, however many there are.
class RoleMap {
public:
    /// Draws again only what has changed since the last call.
    void update(const CanvasView& view);
    /// As of the last update.
    void paint(Painter& painter) const;

    /// The roles that are in view, along the bottom of the canvas.
    [[nodiscard]] Drawing legend(Painter& painter) const;

private:
    /// In pixels, without the far edges.
    struct Window {
        int left, top, right, bottom;
    };

    static std::uint8_t bit_of(Role role) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(role));
    }
    [[nodiscard]] Window window_around(const Bounds& pixels, int margin) const;
    [[nodiscard]] int line_width() const { return static_cast<int>(std::lround(camera_.ui_scale)); }
    /// What must be drawn again, in pixels; empty if nothing.
    std::optional<Bounds> follow(const CanvasView& view);
    Role role_at(ShapeId id);
    void cover(const Outline& outline, const Window& window, std::uint8_t bit);
    void mark(const CanvasView& view, const Window& window);
    void shade(const Window& window);

    /// By pixel: a bit for each role.
    std::vector<std::uint8_t> covered_;
    Raster raster_;
    int width_ = 0;
    int height_ = 0;
    std::uint8_t seen_ = 0;
    /// Lines, points, and shapes that stand for one thing each. They are drawn one by one.
    std::map<ShapeId, Role> singles_;
    /// By shape, once asked for.
    std::vector<std::optional<Role>> roles_;
    // What it was drawn from.
    Scene scene_;
    Camera camera_;
    bool on_light_ = false;
};

}  // namespace graze
