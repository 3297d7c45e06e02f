#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "scene/scene.hpp"

namespace graze {

/// A fault can change how the level plays, or is plainly a slip. A note is most likely meant.
enum class Severity : std::uint8_t { fault, note };
[[nodiscard]] inline const char* name(Severity severity) {
    return severity == Severity::fault ? "fault" : "note";
}

/// Something in a level's hitboxes that a designer would want to know of.
struct LintFinding {
    /// One undo step that mends it.
    struct Fix {
        struct Edit {
            ShapeId id;
            /// Empty to delete it.
            std::optional<Shape> shape;
        };
        std::string label;
        std::vector<Edit> edits;

        void apply(Scene& scene) const;
    };

    /// "gap", "step", "overlap", "duplicate", "buried", "degenerate", "self-crossing", "tight", "thin" or
    /// "unchecked".
    std::string_view rule;
    /// None for "unchecked", which has no place either.
    std::vector<ShapeId> shapes;
    Vec2 place;
    std::string message;
    /// What it is ignored by. One fault in a tile shows wherever the tile is, and those all have one key.
    std::string key;
    std::optional<Fix> fix;
    /// How many places have this key.
    std::size_t places = 1;
    Severity severity = Severity::fault;
    /// For "unchecked": layers that may be the solid ones, the likeliest first.
    std::vector<std::string> likely_layers;
};

/// Folds each shape's findings into one list, and refolds only what changes.
class FindingList {
public:
    struct Row {
        /// The shape that it was found at, and which of that shape's findings it is.
        std::pair<ShapeId, std::uint32_t> source;
        const LintFinding* finding;
    };

    /// Stands for a shape, for findings of the scene as a whole.
    static constexpr ShapeId whole_scene = ~ShapeId{0};

    FindingList() = default;
    FindingList(FindingList&&) = default;
    FindingList& operator=(FindingList&&) = default;

    void set(ShapeId id, std::vector<LintFinding> found);
    /// One for each key, in the order of their shapes. Good until the next `set`.
    [[nodiscard]] const std::vector<Row>& rows() const;
    /// Then its overlaps are not listed.
    [[nodiscard]] bool is_buried(ShapeId id) const;

private:
    using Source = decltype(Row::source);

    /// Puts the findings of `id` into the list, or takes them out.
    void count(ShapeId id, bool is_in);

    std::unordered_map<ShapeId, std::vector<LintFinding>> by_shape_;
    /// By id. Every shape of a large level is asked these, and `by_shape_` would wait for memory each time.
    std::vector<bool> has_findings_;
    std::vector<bool> is_buried_;
    std::unordered_map<std::string, std::set<Source>> by_key_;
    /// Each overlap's other shape, then the shape that it was found at.
    std::set<std::pair<ShapeId, ShapeId>> overlaps_;

    mutable std::vector<Row> rows_;
    /// What `rows_` has yet to take in. Null removes a row.
    mutable std::map<Source, const LintFinding*> changes_;
};

}  // namespace graze
