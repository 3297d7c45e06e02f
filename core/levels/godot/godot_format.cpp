#include <memory>

#include "levels/godot/godot_level.hpp"
#include "levels/godot/roles.hpp"
#include "levels/godot/sharing.hpp"
#include "levels/level_writer.hpp"
#include "markup/godot_text.hpp"

namespace graze::godot {
namespace {

class GodotFormat : public LevelFormat {
public:
    GodotFormat() : LevelFormat({.plural_name = "Godot scenes", .endings = {".tscn"}}) {}

    [[nodiscard]] bool recognises(const MarkupRef& root) const override {
        if (!is_godot_text(root.file->text)) return false;
        if (root.raw->children.front().key != "gd_scene")
            root.fail("this is a Godot resource, not a scene; open a .tscn file that uses it");
        return true;
    }
    void read(LevelReader& reader) const override { read_scene(reader); }
    [[nodiscard]] LevelMarks marks(const Level& /*level*/) const override { return {}; }
    [[nodiscard]] RoleGuesses roles(const Level& level, const std::string& name_in_project) const override {
        return engine_roles(level, name_in_project);
    }
    void spread_edits(const Level& level, const Scene& before, Scene& after) const override {
        spread_shared_edits(level, before, after);
    }
    [[nodiscard]] std::unique_ptr<LevelWriter> writer(const Level& level) const override {
        return make_writer(level);
    }
    /// Its cells are not painted.
    [[nodiscard]] Transform tile_in_cell(const Level& /*level*/, const CellLayer& /*layer*/, Cell /*cell*/,
                                         std::uint32_t /*tile*/, std::uint32_t /*value*/) const override {
        return {};
    }
};

}  // namespace

const LevelFormat& scene_format() {
    static const GodotFormat only;
    return only;
}

}  // namespace graze::godot
