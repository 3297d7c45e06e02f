#pragma once

#include "features/audit/disagreement.hpp"

namespace graze {

/// The map, under the shapes.
void paint_map(Painter& painter, const DisagreementMap& map);
/// The map's legend and the ulp view, which go over everything. Keeps labels out from under them.
[[nodiscard]] Drawing paint_insets(Painter& painter, const std::optional<DisagreementMap>& map,
                                   const std::optional<UlpView>& ulp_view);

}  // namespace graze
