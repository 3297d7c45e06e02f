#include "levels/tiled/tiled_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "levels/cells.hpp"

namespace graze {
namespace {

using Block = CellLayer::Block;

/// An empty chunk for `cell`, in step with the others.
Block chunk_for(const CellLayer& layer, Cell cell) {
    constexpr std::int32_t usual_side = 16;
    const bool has_model = !layer.blocks.empty() && !layer.blocks[0].values.empty();
    const Block usual{{}, {}, usual_side, usual_side};
    const Block& model = has_model ? layer.blocks[0] : usual;
    const auto start = [](std::int64_t place, std::int64_t first, std::int64_t side) {
        return static_cast<std::int32_t>(place - ((place - first) % side + side) % side);
    };
    Block chunk{
        {},
        {start(cell.column, model.first.column, model.width), start(cell.row, model.first.row, model.height)},
        model.width,
        model.height};
    const auto overlaps = [&](const Block& other) {
        return chunk.first.column < other.first.column + other.width &&
               other.first.column < chunk.first.column + chunk.width &&
               chunk.first.row < other.first.row + other.height &&
               other.first.row < chunk.first.row + chunk.height;
    };
    if (std::ranges::any_of(layer.blocks, overlaps)) chunk = {{}, cell, 1, 1};
    chunk.values.resize(static_cast<std::size_t>(chunk.width) * chunk.height);
    return chunk;
}

std::string chunk_text(const Block& chunk, const MarkupRef& holder, const Patch& patch) {
    std::vector<WrittenMember> members{{"x", std::to_string(chunk.first.column)},
                                       {"y", std::to_string(chunk.first.row)},
                                       {"width", std::to_string(chunk.width)},
                                       {"height", std::to_string(chunk.height)}};
    const std::string encoding = holder.word("encoding");
    const std::string packed =
        encoding == "base64" ? packed_cells(chunk.values, holder.word("compression")) : "";
    if (!patch.is_xml()) {
        members.emplace_back("data", packed.empty() ? fmt::format("[{}]", fmt::join(chunk.values, ", "))
                                                    : patch.quoted(packed));
        std::sort(members.begin(), members.end());
        return patch.composed(holder["chunks"].raw, {}, members);
    }
    std::vector<std::string> lines;
    if (!packed.empty()) lines.push_back(packed);
    for (auto row = chunk.values.begin(); encoding == "csv" && row != chunk.values.end(); row += chunk.width)
        lines.push_back(fmt::format("{}{}", fmt::join(row, row + chunk.width, ","),
                                    row + chunk.width == chunk.values.end() ? "" : ","));
    for (std::size_t place = 0; encoding.empty() && place < chunk.values.size(); ++place)
        lines.push_back(chunk.values[place] == 0 ? "<tile/>"
                                                 : fmt::format("<tile gid=\"{}\"/>", chunk.values[place]));
    return patch.composed(nullptr, "chunk", members, lines);
}

/// In JSON an infinite layer states the bounds of its chunks, and some games rely on them.
void write_extent(const CellLayer& layer, const std::map<Cell, Block>& added, Patch& patch) {
    std::optional<Bounds> extent;
    const auto include = [&](const Block& block) {
        const Vec2 first{1.0 * block.first.column, 1.0 * block.first.row};
        const Bounds own{first, first + Vec2{1.0 * block.width, 1.0 * block.height}};
        extent = united(extent.value_or(own), own);
    };
    for (const Block& block : layer.blocks) include(block);
    for (const auto& each : added) include(each.second);
    const Bounds all = extent.value_or(Bounds{});
    for (const auto& [key, value] : {std::pair{"startx", all.min.x},
                                     {"starty", all.min.y},
                                     {"width", all.max.x - all.min.x},
                                     {"height", all.max.y - all.min.y}}) {
        if (layer.node[key] && layer.node.number(key) != value) patch.set(layer.node, key, tidy_text(value));
    }
}

}  // namespace

void write_tiled_cells(const CellLayer& layer, const std::map<Cell, std::uint32_t>& gids, Patch& patch) {
    const MarkupRef holder = patch.is_xml() ? layer.node["data"] : layer.node;
    std::map<const Block*, std::map<std::size_t, std::uint32_t>> changes;
    std::map<Cell, Block> added;
    for (const auto& [cell, gid] : gids) {
        bool has_block = false;
        for (const Block& block : layer.blocks) {
            const std::optional<std::size_t> place = block.place_of(cell);
            if (place) changes[&block][*place] = gid;
            has_block = has_block || place;
        }
        if (has_block) continue;
        const Block empty = chunk_for(layer, cell);
        Block& chunk = added.try_emplace(empty.first, empty).first->second;
        chunk.values[chunk.place_of(cell).value_or(0)] = gid;
    }
    for (const auto& [block, values] : changes) write_cells(*block, holder, values, patch);
    if (added.empty()) return;

    const MarkupNode* list = patch.is_xml() ? holder.raw : holder["chunks"].raw;
    std::vector<std::string> texts;
    texts.reserve(added.size());
    for (const auto& each : added) texts.push_back(chunk_text(each.second, holder, patch));
    if (list == nullptr) patch.set(holder, "chunks", fmt::format("[{}]", fmt::join(texts, ", ")));
    for (std::size_t index = 0; list != nullptr && index < texts.size(); ++index)
        patch.append(*list, texts[index]);
    if (!patch.is_xml()) write_extent(layer, added, patch);
}

}  // namespace graze
