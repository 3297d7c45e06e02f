#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "levels/aseprite/sprite_bytes.hpp"
#include "levels/level_reader.hpp"
#include "scene/flipbook.hpp"

namespace graze {
namespace {

std::uint32_t sprite_pixel(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha) {
    return std::bit_cast<std::uint32_t>(std::array{red, green, blue, alpha});
}

class BinarySpriteReader {
public:
    explicit BinarySpriteReader(Level& level) : level_(level), file_(level.files.front()) {
        palette_.fill(sprite_pixel(128, 128, 128, 255));
    }

    Sprite read() {
        SpriteBytes in(file_, {0, file_.bytes.size()});
        const std::size_t count = read_header(in);
        while (sprite_.frames.size() < count) {
            report_progress(0.8 * static_cast<double>(sprite_.frames.size()) / static_cast<double>(count));
            read_frame(in);
        }
        return std::move(sprite_);
    }

private:
    struct LayerFacts {
        float opacity = 1;
        bool is_background = false;
        std::uint32_t tileset = 0;
    };
    struct Tileset {
        /// Its tiles, one under another.
        const Picture* picture = nullptr;
        int tile_height = 0;
    };

    std::size_t read_header(SpriteBytes& in) {
        in.take(6);
        const std::size_t count = in.u16();
        if (count == 0 || count > max_flipbook_frames)
            in.fail(fmt::format("the sprite has {} frames; the limit is from 1 to {}", count,
                                count_text(max_flipbook_frames)));
        sprite_.size.x = in.u16();
        sprite_.size.y = in.u16();
        const std::size_t depth = in.u16();
        if (depth != 8 && depth != 16 && depth != 32)
            in.fail(fmt::format("the colour depth is {}, and not 8, 16 or 32", depth));
        pixel_bytes_ = depth / 8;
        has_opacity_ = (in.u32() & 1) != 0;
        usual_milliseconds_ = in.u16();
        in.take(8);
        clear_index_ = in.u8();
        in.take(sprite_header_bytes - in.place());
        return count;
    }

    void read_frame(SpriteBytes& file) {
        const std::size_t begin = file.place();
        const std::size_t size = file.u32();
        if (file.u16() != 0xF1FA || size < frame_header_bytes)
            file.fail(fmt::format("frame {} is damaged", sprite_.frames.size()));
        file.take(size - 6);
        SpriteBytes in(file_, {begin + 6, begin + size});
        const std::size_t short_count = in.u16();
        const std::uint16_t own = in.u16();
        const int milliseconds = own > 0 ? own : std::max<int>(usual_milliseconds_, 1);
        sprite_.frames.push_back({.seconds = milliseconds / 1000.0, .bytes = {begin, begin + size}});
        in.take(2);
        const std::size_t long_count = in.u32();
        for (std::size_t left = long_count > 0 ? long_count : short_count; left > 0; --left) {
            const std::size_t at = in.place();
            const std::size_t length = in.u32();
            const auto type = static_cast<SpriteChunk>(in.u16());
            if (length < chunk_header_bytes) in.fail("a chunk is smaller than its own head");
            in.take(length - chunk_header_bytes);
            read_chunk(type, {at, at + length});
        }
        std::ranges::stable_sort(cels_, {}, [](const auto& each) { return each.first; });
        for (const auto& each : cels_) sprite_.frames.back().cels.push_back(each.second);
        cels_.clear();
    }

    void read_chunk(SpriteChunk type, ByteSpan span) {
        SpriteBytes in(file_, {span.begin + chunk_header_bytes, span.end});
        switch (type) {
            case SpriteChunk::old_palette: return read_old_palette(in);
            case SpriteChunk::layer: return read_layer(in);
            case SpriteChunk::cel: return read_cel(in);
            case SpriteChunk::tags: return read_tags(in);
            case SpriteChunk::palette: return read_palette(in);
            case SpriteChunk::user_data:
                if (!sprite_.slices.empty() && sprite_.slices.back().chunk.end == span.begin)
                    sprite_.slices.back().data_end = span.end;
                return;
            case SpriteChunk::old_slices:
                return warn("its slices are in a trial version's form; save it again in Aseprite");
            case SpriteChunk::slice: return read_slice(in, span);
            case SpriteChunk::tileset: return read_tileset(in);
        }
    }

    void warn(const std::string& cause) {
        if (std::ranges::count(level_.unread, cause) > 0) return;
        level_.warnings.push_back({file_.path, 0, 0, cause});
        level_.unread.push_back(cause);
    }

    void read_old_palette(SpriteBytes& in) {
        std::size_t index = 0;
        for (int packets = has_new_palette_ ? 0 : in.u16(); packets > 0; --packets) {
            index += in.u8();
            const int count = in.u8();
            for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
                const std::array colour{in.u8(), in.u8(), in.u8()};
                if (index < palette_.size())
                    palette_.at(index) = sprite_pixel(colour[0], colour[1], colour[2], 255);
            }
        }
    }

    void read_palette(SpriteBytes& in) {
        has_new_palette_ = true;
        in.take(4);
        const std::size_t first = in.u32();
        const std::size_t last = in.u32();
        in.take(8);
        for (std::size_t index = first; index <= last && index < palette_.size(); ++index) {
            const bool has_name = (in.u16() & 1) != 0;
            palette_.at(index) = std::bit_cast<std::uint32_t>(std::array{in.u8(), in.u8(), in.u8(), in.u8()});
            if (has_name) in.take(in.u16());
        }
    }

    void read_layer(SpriteBytes& in) {
        if (sprite_.layers.size() == max_level_layers)
            in.fail(fmt::format("more than the limit of {} layers", max_level_layers));
        const unsigned flags = in.u16();
        const unsigned type = in.u16();
        const std::size_t depth = in.u16();
        if (depth > static_cast<std::size_t>(max_level_nesting))
            in.fail(fmt::format("groups are nested deeper than the limit of {}", max_level_nesting));
        in.take(6);
        const float opacity = static_cast<float>(in.u8()) / 255;
        in.take(3);
        Sprite::Layer layer{
            .name = in.name(), .is_group = type == 1, .is_shown = (flags & 1) != 0 && (flags & 64) == 0};
        layer.path = layer.name;
        groups_.resize(std::min(depth, groups_.size()));
        if (!groups_.empty()) {
            const Sprite::Layer& group = sprite_.layers[groups_.back()];
            layer.path = group.path + "/" + layer.name;
            layer.is_shown = layer.is_shown && group.is_shown;
        }
        if (layer.is_group) groups_.push_back(sprite_.layers.size());
        if (type > 2)
            warn(fmt::format("the layer {} is of a kind newer than this Graze", in_quotes(layer.name)));
        sprite_.layers.push_back(std::move(layer));
        layers_.push_back({has_opacity_ ? opacity : 1, (flags & 8) != 0, type == 2 ? in.u32() : 0});
    }

    /// Counted before any memory is taken for them.
    void count_pixels(const SpriteBytes& in, std::size_t count) {
        pixels_ += std::min(count, max_sprite_pixels + 1);
        if (pixels_ > max_sprite_pixels)
            in.fail(fmt::format("the cels pass the limit of {} megapixels", max_sprite_pixels >> 20));
    }

    static std::string inflated_bytes(SpriteBytes& in, std::size_t size) {
        // Deflate packs no tighter than this.
        constexpr std::size_t best_ratio = 1032;
        if (size / best_ratio > in.left()) in.fail("a cel has too few bytes for its size");
        const SpriteBytes start = in;
        const std::string_view packed = in.take(in.left());
        std::string bytes(size, '\0');
        auto length = static_cast<uLongf>(size);
        if (size > 0 && (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                    reinterpret_cast<const Bytef*>(packed.data()),
                                    static_cast<uLong>(packed.size())) != Z_OK ||
                         length != size))
            start.fail("a cel's pixels are damaged");
        return bytes;
    }

    const Picture* read_picture(SpriteBytes& in, std::size_t width, std::size_t height, bool is_packed,
                                bool is_background) {
        count_pixels(in, width * height);
        const std::size_t size = width * height * pixel_bytes_;
        const std::string bytes = is_packed ? inflated_bytes(in, size) : std::string(in.take(size));
        Picture& picture =
            level_.pictures.emplace_back(Picture{static_cast<int>(width), static_cast<int>(height)});
        picture.pixels.resize(width * height);
        const auto* byte = reinterpret_cast<const std::uint8_t*>(bytes.data());
        for (std::uint32_t& pixel : picture.pixels) {
            pixel = pixel_bytes_ == 4   ? sprite_pixel(byte[0], byte[1], byte[2], byte[3])
                    : pixel_bytes_ == 2 ? sprite_pixel(byte[0], byte[0], byte[0], byte[1])
                    : byte[0] == clear_index_ && !is_background ? 0
                                                                : palette_.at(byte[0]);
            byte += pixel_bytes_;
        }
        return &picture;
    }

    void read_tileset(SpriteBytes& in) {
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        const std::size_t count = in.u32();
        const std::size_t width = in.u16();
        const int height = in.u16();
        in.take(16);
        in.take(in.u16());
        if ((flags & 1) != 0) in.take(8);
        if ((flags & 2) == 0 || count * width * height == 0) return;
        in.take(4);
        tilesets_[id] = {read_picture(in, width, count * height, true, false), height};
    }

    /// Null if its tiles are in another file.
    const Picture* read_tilemap(SpriteBytes& in, const LayerFacts& layer) {
        const std::size_t columns = in.u16();
        const std::size_t rows = in.u16();
        const bool has_long_tiles = in.u16() == 32;
        const std::array masks{in.u32(), in.u32(), in.u32(), in.u32()};
        in.take(10);
        if (!has_long_tiles || !tilesets_.contains(layer.tileset)) {
            warn("a tilemap layer is left out, as its tiles are not in the file");
            return nullptr;
        }
        const Picture& tiles = *tilesets_.at(layer.tileset).picture;
        const std::size_t width = tiles.width;
        const std::size_t height = tilesets_.at(layer.tileset).tile_height;
        count_pixels(in, columns * width * rows * height);
        if (columns * rows == 0) return nullptr;
        const std::string cells = inflated_bytes(in, 4 * columns * rows);
        Picture picture{static_cast<int>(columns * width), static_cast<int>(rows * height)};
        for (std::size_t y = 0; y < rows * height; ++y) {
            for (std::size_t x = 0; x < columns * width; ++x) {
                std::uint32_t cell = 0;
                for (std::size_t part = 4; part-- > 0;)
                    cell = cell << 8 |
                           static_cast<std::uint8_t>(cells[4 * (y / height * columns + x / width) + part]);
                std::size_t across = (cell & masks[1]) != 0 ? width - 1 - x % width : x % width;
                std::size_t down = (cell & masks[2]) != 0 ? height - 1 - y % height : y % height;
                if ((cell & masks[3]) != 0) std::swap(across, down);
                const std::size_t place = ((cell & masks[0]) * height + down) * width + across;
                picture.pixels.push_back(
                    across < width && down < height && place < tiles.pixels.size() ? tiles.pixels[place] : 0);
            }
        }
        return &level_.pictures.emplace_back(std::move(picture));
    }

    void read_cel(SpriteBytes& in) {
        const std::uint32_t layer = in.u16();
        if (layer >= layers_.size()) in.fail("a cel is on a layer that the file lacks");
        if (pictures_.size() == max_sprite_cels)
            in.fail(fmt::format("more than the limit of {} cels", count_text(max_sprite_cels)));
        const Vec2 place{1.0 * in.i16(), 1.0 * in.i16()};
        const float opacity = static_cast<float>(in.u8()) / 255 * layers_[layer].opacity;
        const unsigned type = in.u16();
        const int raised = in.i16();
        in.take(5);
        const Picture* picture = nullptr;
        if (type == 0 || type == 2) {
            const std::size_t width = in.u16();
            const std::size_t height = in.u16();
            picture = read_picture(in, width, height, type == 2, layers_[layer].is_background);
        } else if (type == 1) {
            const auto linked = pictures_.find({in.u16(), layer});
            picture = linked == pictures_.end() ? nullptr : linked->second;
        } else if (type == 3) {
            picture = read_tilemap(in, layers_[layer]);
        } else {
            warn("some cels are of a kind newer than this Graze");
        }
        if (!pictures_.try_emplace({sprite_.frames.size() - 1, layer}, picture).second || picture == nullptr)
            return;
        cels_.push_back({{static_cast<int>(layer) + raised, raised},
                         {layer,
                          {picture,
                           {},
                           {1.0 * picture->width, 1.0 * picture->height},
                           Transform::shift(place),
                           opacity,
                           0xFFFFFF}}});
    }

    void read_tags(SpriteBytes& in) {
        const std::size_t count = in.u16();
        if (sprite_.tags.size() + count >= max_flipbook_animations)
            in.fail(fmt::format("more than the limit of {} tags", max_flipbook_animations - 1));
        in.take(8);
        for (std::size_t left = count; left > 0; --left) {
            Sprite::Tag tag{.from = in.u16(), .to = in.u16()};
            if (const std::uint8_t direction = in.u8(); direction < 4)
                tag.direction = Sprite::Direction{direction};
            tag.loops = in.u16() != 1;
            in.take(10);
            tag.name = in.name();
            sprite_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(SpriteBytes& in, ByteSpan span) {
        if (sprite_.slices.size() == max_flipbook_tracks)
            in.fail(fmt::format("more than the limit of {} slices", max_flipbook_tracks));
        const std::size_t count = in.u32();
        const std::uint32_t flags = in.u32();
        in.take(4);
        SpriteSlice slice{.name = in.name(),
                          .in_frame = static_cast<std::uint32_t>(sprite_.frames.size() - 1),
                          .chunk = span,
                          .data_end = span.end};
        for (std::size_t index = 0; index < count; ++index) {
            const std::uint32_t frame = in.u32();
            const Rect box{1.0 * in.i32(), 1.0 * in.i32(), 1.0 * in.i32(), 1.0 * in.i32()};
            if (box.w < 0 || box.h < 0)
                in.fail(fmt::format("the slice {} has a negative size", in_quotes(slice.name)));
            slice.keys.push_back({frame, box, index});
            in.take(key_extra_bytes(flags));
        }
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        sprite_.slices.push_back(std::move(slice));
    }

    Level& level_;
    const MarkupFile& file_;
    Sprite sprite_;
    std::size_t pixel_bytes_ = 4;
    std::size_t pixels_ = 0;
    std::uint16_t usual_milliseconds_ = 0;
    std::uint8_t clear_index_ = 0;
    bool has_opacity_ = false;
    bool has_new_palette_ = false;
    std::array<std::uint32_t, 256> palette_{};
    std::vector<LayerFacts> layers_;
    /// Those around the next layer.
    std::vector<std::size_t> groups_;
    std::map<std::uint32_t, Tileset> tilesets_;
    /// By frame and layer.
    std::map<std::pair<std::size_t, std::uint32_t>, const Picture*> pictures_;
    /// Those of this frame, each after its rank in drawing.
    std::vector<std::pair<std::pair<int, int>, Sprite::Cel>> cels_;
};

}  // namespace

bool is_binary_sprite(std::string_view bytes) {
    // Text in UTF-16 can have the same two bytes there, so the colour depth counts too.
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5" &&
           (bytes.size() < 14 || (bytes[13] == 0 && bytes[12] % 8 == 0));
}

Sprite read_binary_sprite(Level& level) { return BinarySpriteReader(level).read(); }

}  // namespace graze
