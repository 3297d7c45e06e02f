#pragma once

namespace graze {

/// The window's three arrangements. Each shows only its own tools and panels.
enum class Workspace { debug, learn, level };

/// Those in which something is shown.
struct Workspaces {
    bool debug = true;
    bool learn = true;
    bool level = true;

    [[nodiscard]] bool has(Workspace workspace) const {
        return workspace == Workspace::debug ? debug : workspace == Workspace::learn ? learn : level;
    }
};

inline constexpr Workspaces only_debug{true, false, false};
inline constexpr Workspaces only_level{false, false, true};
inline constexpr Workspaces outside_level{true, true, false};

/// The places beside the canvas. Each can be folded away.
enum class Pane { left, bottom, right };

}  // namespace graze
