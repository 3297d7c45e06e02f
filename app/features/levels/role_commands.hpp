#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// Correcting Graze's guess at what a shape is. In a level, a choice holds for its whole project.

/// What a choice for the first selected shape could cover, the narrowest first.
[[nodiscard]] std::vector<RoleScope> selection_scopes(const Workbench& workbench);
/// The one of those that the next choice will cover.
[[nodiscard]] RoleScope chosen_scope(const Workbench& workbench);
/// "this shape", "every Crate" and so on.
[[nodiscard]] std::string scope_text(const RoleScope& scope);

void choose_selection_role(Workbench& workbench, Role role);
[[nodiscard]] bool has_chosen_role(const Workbench& workbench);
void guess_selection_role(Workbench& workbench);

/// The scope of one row of the Layers panel, which may be an IntGrid value.
[[nodiscard]] RoleScope layer_scope(const Workbench& workbench, const std::string& layer);
/// With no role, the layer is only art.
void choose_layer_role(Workbench& workbench, const std::string& layer, std::optional<Role> role);
void guess_layer_role(Workbench& workbench, const std::string& layer);

}  // namespace graze
