#include "levels/write_back.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "levels/cell_edits.hpp"
#include "levels/level_scene.hpp"
#include "levels/level_writer.hpp"
#include "levels/tile_objects.hpp"
#include "os/encoding.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

/// Finds what a scene differs in from its level, and hands that to the format's writer.
class Comparison {
public:
    Comparison(const Level& level, const Scene& scene)
        : level_(level),
          scene_(scene),
          writer_(level.format->writer(level)),
          has_object_(level.objects.size()) {}

    WrittenLevel run() {
        writer_->start(scene_);
        scene_.for_each([this](ShapeId id, const Item& item) { take(id, item); });
        auto tile_shapes = tile_shapes_in(level_, scene_);
        for (std::uint32_t index = 0; index < level_.tiles.size(); ++index) {
            const Level::Tile& tile = level_.tiles[index];
            const std::string why = tile.tileset ? writer_->set_tile_shapes(tile, tile_shapes[index]) : "";
            if (!why.empty()) result_.unsaved.push_back(fmt::format("Tile {}: {}.", tile.id, why));
        }
        for (std::uint32_t index = 0; index < level_.objects.size(); ++index) {
            const std::string why = has_object_[index] ? "" : write_without_shape(index);
            if (!why.empty())
                ++reasons_.try_emplace(why, level_.objects[index].item.name, 0).first->second.second;
        }
        write_cells();
        if (const Flipbook* book = scene_.flipbook()) {
            if (const std::string why = writer_->set_frames(*book, scene_.setup()); !why.empty())
                result_.unsaved.push_back(fmt::format("The frames: {}.", why));
        }
        writer_->finish();
        for (const auto& [file, patch] : writer_->patches) {
            if (std::string text = patch.text(); text != file->text) result_.texts[file] = std::move(text);
        }
        for (const auto& [why, names] : reasons_) {
            result_.unsaved.push_back(
                fmt::format("{}{}: {}.", in_quotes(names.first),
                            names.second > 1 ? fmt::format(" and {} more", names.second - 1) : "", why));
        }
        return std::move(result_);
    }

private:
    /// An object that is no shape of the scene has been deleted, or is a tile object that may have moved.
    /// Returns why that cannot be written, if so.
    std::string write_without_shape(std::uint32_t index) {
        const Level::Object& object = level_.objects[index];
        if (is_deleted_without_shape(level_, scene_, object)) {
            std::string why = writer_->why_not_removed(object);
            if (why.empty()) writer_->remove(object);
            return why;
        }
        const Vec2 shift = tile_object_shift(level_, scene_, index);
        if (shift == Vec2{}) return {};
        Item moved = object.item;
        moved.shape = translated(moved.shape, shift);
        return writer_->change(object, moved);
    }

    void write_cells() {
        const LevelEdits& edits = scene_.level_edits();
        std::map<std::uint32_t, std::map<Cell, std::uint32_t>> values;
        const auto erase_if_deleted = [&](std::uint32_t index) {
            if (index < has_cell_.size() && has_cell_[index]) return;
            if (const auto found = cell_of(level_, scene_, {Origin::Kind::cell, 0, index}))
                values[found->cell_layer][found->cell] = 0;
        };
        for (std::uint32_t index = 0; index < level_.cells.size(); ++index) {
            if (!edits.covered_cells.contains(index)) erase_if_deleted(index);
        }
        for (const auto& [index, each] : edits.painted) {
            values[each.cell_layer][each.cell] = each.value;
            if (level_.cell_layers[each.cell_layer].is_int_grid) erase_if_deleted(index);
        }
        for (const auto& [cell_layer, cells] : values)
            writer_->set_cells(level_.cell_layers[cell_layer], cells);
    }

    void take(ShapeId id, const Item& item) {
        const Origin& origin = item.origin;
        if (item.move != Vec2{}) note(id, "a level has no place for an arrow");
        if (origin.kind == Origin::Kind::object) {
            const Level::Object& object = level_.objects[origin.index];
            has_object_[origin.index] = true;
            if (item.layer != object.item.layer) note(id, std::string(layers_stay_put));
            if (item.shape != object.item.shape || item.name != object.item.name)
                note(id, writer_->change(object, item));
        } else if (origin.kind == Origin::Kind::cell) {
            if (origin.index >= has_cell_.size()) has_cell_.resize(origin.index + 1);
            has_cell_[origin.index] = true;
            if (item.shape != Shape(cell_at(level_, scene_, origin.index).first))
                note(id, std::string(cells_stay_put));
        } else if (origin.kind == Origin::Kind::tile_box) {
            if (item.shape != box_item(level_, scene_, origin.index).shape)
                note(id, std::string(cells_stay_put));
        } else if (origin.kind != Origin::Kind::tile_shape) {
            const std::string why = writer_->add(
                id, item, origin.kind == Origin::Kind::copy ? &level_.objects[origin.index] : nullptr);
            if (!why.empty()) result_.unsaved_shapes.push_back(id);
            note(id, why);
        }
    }

    void note(ShapeId id, const std::string& why) {
        if (!why.empty()) ++reasons_.try_emplace(why, scene_.label(id), 0).first->second.second;
    }

    const Level& level_;
    const Scene& scene_;
    std::unique_ptr<LevelWriter> writer_;
    std::vector<bool> has_object_;
    std::vector<bool> has_cell_;
    /// For each reason, the first shape that it applies to, and how many it does.
    std::map<std::string, std::pair<std::string, std::size_t>> reasons_;
    WrittenLevel result_;
};

}  // namespace

std::string WrittenLevel::bytes_of(const MarkupFile& file) const {
    if (!texts.contains(&file)) return file.bytes;
    return file.is_binary ? texts.at(&file) : encode_like(file.bytes, texts.at(&file));
}

WrittenLevel write_back(const Level& level, const Scene& scene) {
    return Comparison(level, at_rest(scene)).run();
}

}  // namespace graze
