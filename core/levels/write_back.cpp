#include "levels/write_back.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "levels/level_scene.hpp"
#include "levels/level_writer.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

constexpr const char* fixed_cells = "Graze does not write cells; paint them in the level's own editor";

/// Finds what a scene differs in from its level, and hands that to the format's writer.
class Comparison {
public:
    Comparison(const Level& level, const Scene& scene)
        : level_(level),
          scene_(scene),
          writer_(level.format->writer(level)),
          has_object_(level.objects.size()),
          has_box_(level.placements.size()) {}

    WrittenLevel run() {
        scene_.for_each([this](ShapeId id, const Item& item) { take(id, item); });
        const auto tile_shapes = tile_shapes_in(level_, scene_);
        for (std::uint32_t index = 0; index < level_.tiles.size(); ++index) {
            if (level_.tiles[index].tileset)
                writer_->set_tile_shapes(level_.tiles[index], tile_shapes.contains(index)
                                                                  ? tile_shapes.at(index)
                                                                  : std::map<std::uint16_t, Shape>());
        }
        const auto should_have_box = [&](std::uint32_t index) {
            return has_box(level_, scene_.setup(), index) && !tile_shapes.contains(level_.placements[index].tile);
        };
        for (std::size_t index = 0; index < level_.objects.size(); ++index) {
            const Level::Object& object = level_.objects[index];
            if (!has_object_[index] &&
                (object.placement == Level::none || should_have_box(object.placement)))
                writer_->remove(object);
        }
        std::size_t deleted = level_.cells.size() - cells_;
        for (std::uint32_t index = 0; index < level_.placements.size(); ++index) {
            deleted += level_.placements[index].object == Level::none && !has_box_[index] &&
                               should_have_box(index)
                           ? 1
                           : 0;
        }
        if (deleted > 0)
            result_.unsaved.push_back(fmt::format("{} deleted: {}.", counted(deleted, "cell"), fixed_cells));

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
    void take(ShapeId id, const Item& item) {
        const Origin& origin = item.origin;
        if (item.move != Vec2{}) note(id, "a level has no place for an arrow");
        if (origin.kind == Origin::Kind::object) {
            const Level::Object& object = level_.objects[origin.index];
            has_object_[origin.index] = true;
            if (item.layer != object.item.layer)
                note(id, "a change of layer is not written; make it in the level's own editor");
            if (item.shape != object.item.shape || item.name != object.item.name)
                note(id, writer_->change(object, item));
        } else if (origin.kind == Origin::Kind::cell) {
            ++cells_;
            if (item.shape != Shape(level_.cells[origin.index].first)) note(id, fixed_cells);
        } else if (origin.kind == Origin::Kind::tile_box) {
            has_box_[origin.index] = true;
            if (item.shape != box_item(level_, origin.index).shape) note(id, fixed_cells);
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
    std::vector<bool> has_box_;
    std::size_t cells_ = 0;
    /// For each reason, the first shape that it applies to, and how many it does.
    std::map<std::string, std::pair<std::string, std::size_t>> reasons_;
    WrittenLevel result_;
};

}  // namespace

std::string WrittenLevel::bytes_of(const MarkupFile& file) const {
    return texts.contains(&file) ? encode_like(file.bytes, texts.at(&file)) : file.bytes;
}

WrittenLevel write_back(const Level& level, const Scene& scene) { return Comparison(level, scene).run(); }

}  // namespace graze
