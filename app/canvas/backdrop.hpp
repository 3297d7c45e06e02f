#pragma once

#include "canvas/raster.hpp"
#include "levels/level.hpp"

namespace graze {

/// A level's art and the picture behind a scene, drawn again only when the view or the art has changed.
class Backdrop {
public:
    /// Null if there is nothing to draw.
    const Raster* raster(const std::shared_ptr<const Level>& level, const Scene& scene, const Camera& camera);

    /// The picture that `setup` names; null if there is none, or if it cannot be read.
    const Picture* picture(const Setup& setup);
    /// Around the art, and the shapes that are not hidden with their arrows. Empty if there is nothing.
    std::optional<Bounds> bounds_of_all(const Level* level, const Scene& scene);
    /// Why the picture cannot be read.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// Has the picture read afresh.
    void forget() { *this = {}; }

private:
    std::string path_;
    std::optional<Picture> picture_;
    std::string problem_;

    Raster raster_;
    std::shared_ptr<const Level> level_;
    std::optional<std::tuple<Camera, std::string, Vec2, double>> drawn_for_;
    Scene scene_;
};

}  // namespace graze
