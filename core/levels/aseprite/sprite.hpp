#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/level_art.hpp"
#include "markup/markup_file.hpp"

// What an .aseprite file or Aseprite's JSON export holds, in one form.
namespace graze {

class LevelReader;

inline constexpr std::size_t max_sprite_pixels = std::size_t{128} << 20;
inline constexpr std::size_t max_sprite_cels = 1'000'000;
/// Of a slice's corner and of its size, in pixels.
inline constexpr double max_slice_number = 1e9;

struct SliceKey {
    std::uint32_t frame = 0;
    /// A zero size hides the slice.
    Rect box;
    /// Among the file's own keys of its slice, the one that it is, or takes its pivot and centre from.
    std::optional<std::size_t> model;
    bool is_added = false;

    friend bool operator==(const SliceKey&, const SliceKey&) = default;
};

/// Bytes of a binary file.
struct ByteSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct SpriteSlice {
    std::string name;
    /// By frame. Of two on one frame, the later counts.
    std::vector<SliceKey> keys;

    /// In an export.
    MarkupRef node;
    // In a binary file: the frame that holds its chunk, the chunk, and where its user data ends.
    std::uint32_t in_frame = 0;
    ByteSpan chunk;
    std::size_t data_end = 0;
};

struct Sprite {
    enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };
    struct Tag {
        std::string name;
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Direction direction = Direction::forward;
        bool loops = true;
    };
    struct Layer {
        std::string name;
        /// With its groups: "Boxes/Jab".
        std::string path;
        bool is_group = false;
        /// It and all its groups are visible, and it is no reference.
        bool is_shown = true;
    };
    struct Cel {
        /// An export has no layers.
        std::optional<std::uint32_t> layer;
        ArtPiece art;
    };
    struct Frame {
        double seconds = 0.1;
        /// In drawing order.
        std::vector<Cel> cels;
        ByteSpan bytes;
    };

    Vec2 size;
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    std::vector<Layer> layers;
    std::vector<SpriteSlice> slices;
};

// These keep the pictures in the level, and throw Failure.
[[nodiscard]] bool is_binary_sprite(std::string_view bytes);
[[nodiscard]] Sprite read_binary_sprite(Level& level);
[[nodiscard]] Sprite read_sprite_export(LevelReader& reader);

}  // namespace graze
