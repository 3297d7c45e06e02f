#include "levels/aseprite/aseprite_format.hpp"

#include <memory>

#include "levels/aseprite/slice_writing.hpp"
#include "levels/aseprite/sprite_frames.hpp"
#include "levels/level_reader.hpp"
#include "levels/level_writer.hpp"

namespace graze {
namespace {

/// A sprite has no objects: all its boxes are on frames.
class SpriteWriter final : public LevelWriter {
public:
    using LevelWriter::LevelWriter;

    std::string set_frames(const Flipbook& book, const Setup& setup) override {
        const auto& frames = dynamic_cast<const SpriteFrames&>(*level_.frames);
        std::vector<SliceChange> changes;
        for (std::uint32_t index = 0; index < book.tracks.size(); ++index) {
            const BoxTrack& track = book.tracks[index];
            if (is_painted(track)) continue;
            SliceChange change{
                track.source == BoxTrack::is_new ? nullptr : &frames.sprite.slices[track.source],
                track.item.name, frames.keys_of(book, index, setup.frames.keys_only)};
            if (change.old == nullptr ? !change.keys.empty()
                                      : change.keys != change.old->keys || change.name != change.old->name)
                changes.push_back(std::move(change));
        }
        if (changes.empty()) return {};
        const MarkupRef root = level_.root();
        root.file->is_binary ? patch_binary_sprite(*root.file, frames.sprite, changes, patch_for(root))
                             : patch_sprite_export(root, changes, patch_for(root));
        return {};
    }

    std::string change(const Level::Object& /*object*/, const Item& /*item*/) override { return refusal(); }
    void remove(const Level::Object& /*object*/) override {}
    std::string add(ShapeId /*id*/, const Item& /*item*/, const Level::Object* /*model*/) override {
        return refusal();
    }
    void set_cells(const CellLayer& /*layer*/, const std::map<Cell, std::uint32_t>& /*values*/) override {}
    [[nodiscard]] std::string why_not_changed(const Level::Object& /*object*/,
                                              const Item& /*item*/) const override {
        return refusal();
    }
    [[nodiscard]] std::string why_not_added(const Item& /*item*/,
                                            const Level::Object* /*model*/) const override {
        return refusal();
    }
    [[nodiscard]] std::string why_not_in_tile(const Level::Tile& /*tile*/, std::uint16_t /*part*/,
                                              const Shape& /*shape*/) const override {
        return refusal();
    }
    [[nodiscard]] Shape nearest_held(const Level::Object& /*object*/, const Shape& /*before*/,
                                     const Shape& after) const override {
        return after;
    }

private:
    static std::string refusal() { return "a sprite holds only boxes that are on its frames"; }
};

class AsepriteFormat final : public LevelFormat {
public:
    AsepriteFormat()
        : LevelFormat({.plural_name = "Aseprite sprites",
                       .endings = {".aseprite", ".ase"},
                       .json_keys = {"frames"}}) {}

    [[nodiscard]] bool recognises(const MarkupRef& root) const override {
        return !root.file->is_xml && root["frames"] && root["meta"];
    }
    [[nodiscard]] bool recognises_binary(std::string_view bytes) const override {
        return is_binary_sprite(bytes);
    }
    void read(LevelReader& reader) const override {
        Level& level = reader.level;
        level.grid = 1;
        level.projection = orthogonal_projection({1, 1});
        level.frames = std::make_shared<SpriteFrames>(
            level.files.front().is_binary ? read_binary_sprite(level) : read_sprite_export(reader));
    }
    [[nodiscard]] LevelMarks marks(const Level& /*level*/) const override { return {}; }
    [[nodiscard]] RoleGuesses roles(const Level& /*level*/,
                                    const std::string& /*name_in_project*/) const override {
        return {};
    }
    [[nodiscard]] std::unique_ptr<LevelWriter> writer(const Level& level) const override {
        return std::make_unique<SpriteWriter>(level);
    }
    [[nodiscard]] Transform tile_in_cell(const Level& /*level*/, const CellLayer& /*layer*/, Cell /*cell*/,
                                         std::uint32_t /*tile*/, std::uint32_t /*value*/) const override {
        return {};
    }
};

}  // namespace

const LevelFormat& aseprite_format() {
    static const AsepriteFormat format;
    return format;
}

}  // namespace graze
