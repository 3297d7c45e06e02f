#pragma once

#include "levels/cell_layer.hpp"
#include "markup/patch.hpp"

// The cells of a layer, in each way that Tiled and LDtk write them. All throw Failure.

namespace graze {

/// For all the layers of a map together. It also bounds what compressed data may unpack to: four bytes a
/// cell.
inline constexpr std::size_t max_level_cells = std::size_t{16} << 20;

/// `data` holds exactly `count` of them. `layer` has the keys that say how they are encoded.
[[nodiscard]] std::vector<std::uint32_t> read_cells(const MarkupRef& data, const MarkupRef& layer,
                                                    std::size_t count);

/// Gives some of the block's cells, by their places, new values. Numbers that stay keep their bytes.
void write_cells(const CellLayer::Block& block, const MarkupRef& layer,
                 const std::map<std::size_t, std::uint32_t>& values, Patch& patch);
/// In base64. `compression` is empty, "zlib", "gzip" or "zstd".
[[nodiscard]] std::string packed_cells(const std::vector<std::uint32_t>& cells, std::string_view compression);

[[nodiscard]] std::string from_base64(const MarkupRef& data);
[[nodiscard]] std::string to_base64(std::string_view bytes);

}  // namespace graze
