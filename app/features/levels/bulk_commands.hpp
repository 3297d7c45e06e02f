#pragma once

#include "workbench/workbench.hpp"

// Commands for many shapes at once.

namespace graze {

/// A number that every selected shape has.
struct SharedField {
    std::string key;
    /// Empty if they differ in it.
    std::optional<double> value;
};
[[nodiscard]] std::vector<SharedField> shared_fields(const Workbench& workbench);
void set_shared_field(Workbench& workbench, const std::string& key, std::string_view typed);

/// Moves each outline out by `amount`, or in if it is negative. Lines and points stay as they are.
void grow_selection(Workbench& workbench, double amount);
/// `part` is 0 for the low edges, 0.5 for the middles and 1 for the high edges.
void align_selection(Workbench& workbench, Axis axis, double part);
void round_selection(Workbench& workbench, double step);
/// Adds shapes that cover the selected ones without seams, on a layer that does not collide with theirs.
void merge_selection(Workbench& workbench, bool as_outlines);

}  // namespace graze
