#include "levels/ldtk/ldtk_format.hpp"

#include <filesystem>

#include "levels/level_writer.hpp"

namespace graze {
namespace {

class LdtkFormat : public LevelFormat {
public:
    LdtkFormat()
        : LevelFormat({.plural_name = "LDtk projects",
                       .endings = {".ldtk", ".ldtkl"},
                       .json_keys = {"defs", "layerinstances", "__header__"},
                       .has_levels = true}) {}

    [[nodiscard]] bool recognises(const MarkupRef& root) const override {
        return !root.file->is_xml && (root["defs"] || root["layerInstances"]);
    }
    /// The project of a level that has a file to itself is beside that file's folder, and named like it.
    [[nodiscard]] std::optional<Whole> whole_of(const MarkupRef& root) const override {
        if (!root["layerInstances"]) return std::nullopt;
        return Whole{
            std::filesystem::absolute(root.file->path).lexically_normal().parent_path().concat(".ldtk"),
            root.text("iid", root.text("identifier", "?"))};
    }
    void read(LevelReader& reader) const override { read_ldtk_level(reader); }
    [[nodiscard]] LevelMarks marks(const Level& level) const override { return ldtk_marks(level); }
    [[nodiscard]] std::unique_ptr<LevelWriter> writer(const Level& level) const override {
        return ldtk_writer(level);
    }
};

}  // namespace

const LevelFormat& ldtk_format() {
    static const LdtkFormat format;
    return format;
}

}  // namespace graze
