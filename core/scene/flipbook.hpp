#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

// Animations, their frames, and the boxes on each. scene/posing.hpp shows one frame as a scene's shapes.
namespace graze {

inline constexpr std::size_t max_flipbook_frames = 20'000;
inline constexpr std::size_t max_flipbook_tracks = 2000;
inline constexpr std::size_t max_flipbook_animations = 2000;
/// Over all frames; and likewise the frames of all animations together.
inline constexpr std::size_t max_flipbook_boxes = 250'000;

inline constexpr std::array all_box_kinds{BoxKind::hit, BoxKind::hurt, BoxKind::push, BoxKind::other};

/// "hit", "hurt", "push" or "other".
[[nodiscard]] const char* name(BoxKind kind);
[[nodiscard]] std::optional<BoxKind> box_kind_named(std::string_view text);
/// By the words of a name like "HurtBox" or "Attacks/Jab/Shape", where the last that speaks wins.
[[nodiscard]] std::optional<BoxKind> guess_box_kind(std::string_view name);

/// One box through time: a row of the timeline.
struct BoxTrack {
    static constexpr std::uint32_t is_new = ~std::uint32_t{0};

    /// How a frame shows it, but for the shape.
    Item item;
    /// Graze's guess, and its reason to follow "because". `kind_of` has the user's choice too.
    BoxKind kind = BoxKind::other;
    std::string why;
    /// Why it cannot be edited, as a clause; empty if it can.
    std::string why_fixed;
    /// The format's own number for it.
    std::uint32_t source = is_new;

    // `add_flipbook` sets these.
    /// Of its shape in the scene, on every frame.
    ShapeId id = 0;
    /// The level's own object with the origin of `item`, as it is when no frame is shown.
    std::optional<Item> rest;

    friend bool operator==(const BoxTrack&, const BoxTrack&) = default;
};

/// A box that is switched on.
struct FrameBox {
    std::uint32_t track = 0;
    /// In the scene.
    Shape shape;

    friend bool operator==(const FrameBox&, const FrameBox&) = default;
};

/// A stretch of time in which the picture and the boxes stand still.
struct AnimationFrame {
    double seconds = 0.1;
    /// Sorted by track.
    std::vector<FrameBox> boxes;

    /// Null if it is off.
    [[nodiscard]] const Shape* box(std::uint32_t track) const;
    void set_box(std::uint32_t track, const std::optional<Shape>& shape);

    friend bool operator==(const AnimationFrame&, const AnimationFrame&) = default;
};

struct Animation {
    std::string name;
    /// Places in `Flipbook::frames`, as they are played; never empty. Animations may share frames.
    std::vector<std::uint32_t> frames;
    bool loops = false;
    /// It only lists a sprite's frames, which need not be one motion.
    bool is_listing = false;

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// How the picture behind a scene is cut into frames, row by row. In its pixels.
struct SheetCut {
    Vec2 cell;
    /// Before the first cell, and between cells.
    Vec2 margin;
    Vec2 spacing;
    std::uint32_t columns = 1;

    friend bool operator==(const SheetCut&, const SheetCut&) = default;
};

struct Flipbook {
    /// An edit may add to them, and never reorders or removes one.
    std::vector<BoxTrack> tracks;
    std::vector<AnimationFrame> frames;
    /// Never empty.
    std::vector<Animation> animations;
    /// The file also has a pose outside its animations, as a Godot scene does, and opens in that.
    bool has_rest_pose = false;
    /// The boxes glide from frame to frame in the game, so none can skip over a target.
    bool glides = false;
    /// The x that the character turns about: the middle of a sprite's canvas, or a scene's origin.
    double axis = 0;
    std::optional<SheetCut> cut;

    friend bool operator==(const Flipbook&, const Flipbook&) = default;
};

/// One whose kind is guessed from its name.
[[nodiscard]] BoxTrack track_named(Item item);
[[nodiscard]] BoxKind kind_of(const BoxTrack& track, const Setup& setup);
/// Null if there is none of that name, in any letter case.
[[nodiscard]] const Animation* find_animation(const Flipbook& book, std::string_view name);
/// When the frame at place `step` of an animation begins; with its count of frames, how long it lasts.
[[nodiscard]] double start_of(const Flipbook& book, const Animation& animation, std::size_t step);

inline constexpr std::string_view listing_name = "All frames";
/// Ends a sprite's animations with one of all its frames. If there is no other, that is its one motion.
void add_listing(Flipbook& book);

}  // namespace graze
