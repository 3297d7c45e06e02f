#pragma once

#include "markup/markup_file.hpp"

// The cells of a layer, in each way that Tiled and LDtk write them. All throw Failure.

namespace graze {

/// For all the layers of a map together. It also bounds what compressed data may unpack to: four bytes a
/// cell.
inline constexpr std::size_t max_level_cells = std::size_t{16} << 20;

/// `data` holds exactly `count` of them. `layer` has the keys that say how they are encoded.
[[nodiscard]] std::vector<std::uint32_t> read_cells(const MarkupRef& data, const MarkupRef& layer,
                                                    std::size_t count);

[[nodiscard]] std::string to_base64(std::string_view bytes);

}  // namespace graze
