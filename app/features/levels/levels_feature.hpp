#pragma once

#include "features/levels/role_map.hpp"
#include "lint/lint.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view findings_panel = "findings";
inline constexpr std::string_view layers_panel = "layers";

inline constexpr std::string_view tiles_panel = "tiles";

/// What cells are painted with.
struct Brush {
    /// In Level::cell_layers.
    std::uint32_t cell_layer = 0;
    /// As `paint_cells` takes it; 0 if none has been chosen.
    std::uint32_t value = 0;
};

/// Tuning hitboxes: roles, findings, layers, tiles, and the picture behind a scene.
class LevelsFeature final : public Feature {
public:
    Linter linter;
    bool is_lint_paused = false;
    bool shows_ignored = false;
    bool shows_notes = false;
    bool shows_lint_options = false;
    /// How widely the next choice of role reaches; empty for what suits the selection.
    std::optional<RoleScope::Kind> role_reach;
    Brush brush;
    /// The tileset on view, and the tiles of it that are chosen, by their places in the Level's lists.
    std::uint32_t tileset = 0;
    std::set<std::uint32_t> chosen_tiles;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    void edited(Workbench& workbench, const Scene& before) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    std::unique_ptr<Gesture> gesture_at(Workbench& workbench, const Pointer& pointer) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;

private:
    mutable RoleMap role_map_;
};

}  // namespace graze
