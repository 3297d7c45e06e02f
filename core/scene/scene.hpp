#pragma once

#include <graze/world.hpp>

#include <memory>
#include <string>
#include <vector>

#include "scene/formula_source.hpp"
#include "scene/level_edits.hpp"
#include "scene/setup.hpp"
#include "scene/shared_slots.hpp"

namespace graze {

/// What a file said that Graze has no use for, kept to be written back.
struct Extras {
    std::vector<std::string> members;   ///< Each is `"key": value`, as JSON on one line.
    std::vector<std::string> comments;  ///< Each without its `//`.

    friend bool operator==(const Extras&, const Extras&) = default;
};

/// A shape's Extras. Few shapes have any, so the rest pay only for a pointer.
class ItemExtras {
public:
    ItemExtras() = default;
    ItemExtras(Extras extras);
    ItemExtras(const ItemExtras& other) : held_(other.held_ ? std::make_unique<Extras>(*other) : nullptr) {}
    ItemExtras(ItemExtras&&) noexcept = default;
    ItemExtras& operator=(ItemExtras other) noexcept {
        held_ = std::move(other.held_);
        return *this;
    }
    ~ItemExtras() = default;

    [[nodiscard]] const Extras& operator*() const;
    [[nodiscard]] const Extras* operator->() const { return &**this; }
    [[nodiscard]] Extras& edit();

    friend bool operator==(const ItemExtras& a, const ItemExtras& b) { return *a == *b; }

private:
    std::unique_ptr<Extras> held_;
};

/// What a shape stands for in the level that it was read from.
struct Origin {
    enum class Kind : std::uint8_t {
        none,
        object,      ///< The level's object `index`.
        copy,        ///< A new object, modelled on that one.
        tile_shape,  ///< Shape `part` of the tile at placement `index`.
        tile_box,    ///< The whole of the cell at placement `index`.
        cell,        ///< The IntGrid cell `index`.
    };

    Kind kind = Kind::none;
    std::uint16_t part = 0;
    /// That of a painted cell is past the level's own: use `placement_at` and `cell_at`.
    std::uint32_t index = 0;
    /// The same for every placement of one tile, from run to run.
    std::uint32_t tile_key = 0;

    [[nodiscard]] bool is_tile() const { return kind >= Kind::tile_shape; }
    friend bool operator==(const Origin&, const Origin&) = default;
};

/// A shape in a scene.
struct Item {
    Shape shape;
    std::string name;
    std::string layer;
    bool hidden = false;
    bool locked = false;
    ItemExtras extras;
    /// The straight path that it is swept along; (0, 0) if it stands still.
    Vec2 move;
    /// Solid or trigger, if that has been said.
    std::optional<bool> solid;
    /// If it has been chosen. `role_of` gives the one that it has.
    std::optional<Role> role;
    Origin origin;
    /// Null unless it was read from a level.
    std::shared_ptr<const LevelFacts> facts;

    friend bool operator==(const Item&, const Item&) = default;
};

struct Annotation;
struct Flipbook;

/// The frame of a flipbook that a scene shows.
struct Playhead {
    std::uint32_t animation = 0;
    /// A place among that animation's frames.
    std::uint32_t step = 0;
    /// Edits reach every step from here to `step`.
    std::uint32_t anchor = 0;

    friend bool operator==(const Playhead&, const Playhead&) = default;
};

/// The document, as a value that is cheap to copy. Ids rise in file order, which is also drawing order.
class Scene {
public:
    ShapeId add(Item item);
    /// They share one allocation, which lasts as long as any of them. A few hundred at a time is best.
    void add_all(std::vector<Item> items);
    void replace(ShapeId id, Item item);
    /// Replaces a shape, or brings back one that was removed.
    void put(ShapeId id, Item item);
    void set_shape(ShapeId id, const Shape& shape);
    void remove(ShapeId id);

    [[nodiscard]] const Item* find(ShapeId id) const { return items_.find(id); }
    /// Throws std::out_of_range if there is no such shape.
    [[nodiscard]] const Item& at(ShapeId id) const;
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::vector<ShapeId> ids() const;

    /// The shape's name or, if it has none, its type and number: "rect #3".
    [[nodiscard]] std::string label(ShapeId id) const;
    /// Its label and its numbers, printable: "ball: circle x=184 y=-32 r=50".
    [[nodiscard]] std::string heading(ShapeId id) const;

    /// Calls `visit(id, item)` in id order.
    template <class Visitor>
    void for_each(const Visitor& visit) const {
        items_.for_each_change({}, [&](ShapeId id, const Item*, const Item* item) { visit(id, *item); });
    }

    /// Calls `visit(id, old_item, new_item)` for each shape that differs from `before`. Either may be null.
    template <class Visitor>
    void for_each_change(const Scene& before, const Visitor& visit) const {
        items_.for_each_change(before.items_, [&](ShapeId id, const Item* old_item, const Item* new_item) {
            if (!old_item || !new_item || *old_item != *new_item) visit(id, old_item, new_item);
        });
    }

    /// At most one for each kind of pair, in the order of the kinds.
    [[nodiscard]] const std::vector<FormulaSource>& formulas() const;
    [[nodiscard]] const FormulaSource* formula_for(PairKind kind) const;
    /// One with no text and the usual settings is removed.
    void set_formula(FormulaSource formula);

    /// Its labels and arrows, in drawing order. They are not shapes.
    [[nodiscard]] const std::vector<Annotation>& annotations() const;
    void set_annotations(std::vector<Annotation> annotations);

    [[nodiscard]] const Setup& setup() const;
    void set_setup(Setup setup);

    [[nodiscard]] const LevelEdits& level_edits() const;
    void set_level_edits(LevelEdits edits);

    [[nodiscard]] const Extras& extras() const;
    void set_extras(Extras extras);

    /// Null unless it is animated. scene/posing.hpp keeps the shapes in step with these two.
    [[nodiscard]] const Flipbook* flipbook() const { return flipbook_.get(); }
    [[nodiscard]] const std::optional<Playhead>& playhead() const { return playhead_; }
    void set_flipbook(std::shared_ptr<const Flipbook> book) { flipbook_ = std::move(book); }
    void set_playhead(std::optional<Playhead> playhead) { playhead_ = playhead; }

    /// Its formulas, annotations, setup and extras alone.
    friend Scene without_shapes(Scene scene) {
        scene.items_ = {};
        scene.level_edits_.reset();
        scene.flipbook_.reset();
        scene.playhead_.reset();
        scene.size_ = scene.next_id_ = 0;
        return scene;
    }

    friend bool operator==(const Scene& a, const Scene& b);

private:
    SharedSlots<Item> items_;
    std::shared_ptr<const Extras> extras_;
    std::shared_ptr<const Setup> setup_;
    std::shared_ptr<const LevelEdits> level_edits_;
    std::shared_ptr<const std::vector<FormulaSource>> formulas_;
    std::shared_ptr<const std::vector<Annotation>> annotations_;
    std::shared_ptr<const Flipbook> flipbook_;
    std::optional<Playhead> playhead_;
    std::size_t size_ = 0;
    ShapeId next_id_ = 0;
};

}  // namespace graze
