#pragma once

#include <memory>
#include <span>

#include "levels/cell_layer.hpp"
#include "levels/marks.hpp"
#include "levels/role_guesses.hpp"

namespace graze {

struct Level;
class LevelReader;
class LevelWriter;
class Scene;

/// All that Graze knows of one level editor's files. Each is listed once, in level_formats.cpp.
class LevelFormat {
public:
    struct Traits {
        /// For messages: "Tiled maps".
        std::string_view plural_name;
        /// For the open dialog. Files are told apart by what is in them.
        std::vector<std::string_view> endings;
        /// Outer keys, in lower case, that set its JSON files apart from a scene.
        std::vector<std::string_view> json_keys;
        /// One file holds several levels.
        bool has_levels = false;
        bool has_numbers_as_ids = false;
    };
    /// A level within another file.
    struct Whole {
        std::string path;
        std::string level;
    };

    explicit LevelFormat(Traits its) : traits(std::move(its)) {}
    virtual ~LevelFormat() = default;

    /// Whether it is a file of this format. Throws Failure for a part of a level, such as a tileset.
    [[nodiscard]] virtual bool recognises(const MarkupRef& root) const = 0;
    /// Whether they are a binary file of this format, which is then kept unparsed.
    [[nodiscard]] virtual bool recognises_binary(std::string_view /*bytes*/) const { return false; }
    /// For a file that it recognises and that can only be read through another.
    [[nodiscard]] virtual std::optional<Whole> whole_of(const MarkupRef& /*root*/) const {
        return std::nullopt;
    }
    virtual void read(LevelReader& reader) const = 0;
    /// Of a level that it has read.
    [[nodiscard]] virtual LevelMarks marks(const Level& level) const = 0;
    /// Guessed from the marks, unless the format states them.
    [[nodiscard]] virtual RoleGuesses roles(const Level& level, const std::string& name_in_project) const {
        return guess_roles(level, name_in_project);
    }
    /// Makes objects that share data follow an edit to one of them, from `before` to `after`.
    virtual void spread_edits(const Level& /*level*/, const Scene& /*before*/, Scene& /*after*/) const {}
    [[nodiscard]] virtual std::unique_ptr<LevelWriter> writer(const Level& level) const = 0;
    /// From the pixels of `Level::tiles[tile]` to the scene, when `cell` holds it as `value`.
    [[nodiscard]] virtual Transform tile_in_cell(const Level& level, const CellLayer& layer, Cell cell,
                                                 std::uint32_t tile, std::uint32_t value) const = 0;

    const Traits traits;
};

/// In the order that they are tried.
[[nodiscard]] std::span<const LevelFormat* const> level_formats();

/// Those of every format.
[[nodiscard]] std::vector<std::string_view> level_endings();

}  // namespace graze
