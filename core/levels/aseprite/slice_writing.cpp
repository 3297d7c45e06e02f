#include "levels/aseprite/slice_writing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "levels/aseprite/sprite_bytes.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

std::string chunk_bytes(SpriteChunk type, const std::string& body) {
    return little_endian(chunk_header_bytes + body.size(), 4) +
           little_endian(static_cast<std::uint16_t>(type), 2) + body;
}

std::string slice_chunk(const MarkupFile& file, const SliceChange& change) {
    constexpr std::size_t key_bytes = 20;
    std::uint32_t flags = 0, spare = 0;
    std::string_view name = change.name, old_keys, rest;
    if (change.old != nullptr) {
        SpriteBytes in(file, {change.old->chunk.begin + chunk_header_bytes, change.old->chunk.end});
        const std::size_t count = in.u32();
        flags = in.u32();
        spare = in.u32();
        if (const std::string_view own = in.take(in.u16()); change.name == change.old->name) name = own;
        old_keys = in.take(count * (key_bytes + key_extra_bytes(flags)));
        rest = in.take(in.left());
    }
    const std::size_t extra = key_extra_bytes(flags);
    std::string body = little_endian(change.keys.size(), 4) + little_endian(flags, 4) +
                       little_endian(spare, 4) + little_endian(name.size(), 2).append(name);
    for (const SliceKey& key : change.keys) {
        body += little_endian(key.frame, 4);
        for (const double number : {key.box.x, key.box.y, key.box.w, key.box.h})
            body += little_endian(static_cast<std::uint64_t>(static_cast<std::int64_t>(number)), 4);
        key.model ? body.append(old_keys.substr(*key.model * (key_bytes + extra) + key_bytes, extra))
                  : body.append(extra, '\0');
    }
    return chunk_bytes(SpriteChunk::slice, body.append(rest));
}

/// After the last slice of the first frame, or else before its cels, as Aseprite has them.
std::size_t place_for_slices(const MarkupFile& file, const Sprite& sprite) {
    for (auto slice = sprite.slices.rbegin(); slice != sprite.slices.rend(); ++slice) {
        if (slice->in_frame == 0) return slice->data_end;
    }
    const ByteSpan frame = sprite.frames.front().bytes;
    SpriteBytes in(file, {frame.begin + 6, frame.end});
    const std::size_t short_count = in.u16();
    in.take(4);
    const std::size_t long_count = in.u32();
    for (std::size_t left = long_count > 0 ? long_count : short_count; left > 0; --left) {
        const std::size_t size = in.u32();
        if (static_cast<SpriteChunk>(in.u16()) == SpriteChunk::cel) return in.place() - chunk_header_bytes;
        in.take(size - chunk_header_bytes);
    }
    return in.place();
}

struct FrameGrowth {
    std::int64_t bytes = 0;
    std::int64_t chunks = 0;
};

void patch_frame_header(const MarkupFile& file, ByteSpan frame, FrameGrowth growth, Patch& patch) {
    SpriteBytes in(file, frame);
    patch.replace(frame.begin, frame.begin + 4, little_endian(in.u32() + growth.bytes, 4));
    if (growth.chunks == 0) return;
    in.take(2);
    const std::int64_t short_count = in.u16();
    in.take(4);
    const std::int64_t long_count = in.u32();
    const std::int64_t count = (long_count > 0 ? long_count : short_count) + growth.chunks;
    patch.replace(frame.begin + 6, frame.begin + 8, little_endian(std::min<std::int64_t>(count, 0xFFFF), 2));
    if (long_count > 0 || count >= 0xFFFF)
        patch.replace(frame.begin + 12, frame.begin + 16, little_endian(count, 4));
}

void set_exported_key(const MarkupRef& node, const SliceKey& key, Patch& patch) {
    if (node.number("frame") != key.frame) patch.set(node, "frame", std::to_string(key.frame));
    const MarkupRef bounds = node["bounds"];
    for (const auto& [name, number] :
         {std::pair("x", key.box.x), {"y", key.box.y}, {"w", key.box.w}, {"h", key.box.h}}) {
        if (bounds.number(name) != number) patch.set(bounds, name, full_text(number));
    }
}

/// Spelled like its model, if it has one.
std::string exported_key(const std::vector<MarkupRef>& old, const SliceKey& key) {
    if (!key.model) {
        return fmt::format(R"({{ "frame": {}, "bounds": {{"x": {}, "y": {}, "w": {}, "h": {} }} }})",
                           key.frame, full_text(key.box.x), full_text(key.box.y), full_text(key.box.w),
                           full_text(key.box.h));
    }
    const MarkupRef& model = old[*key.model];
    Patch own(*model.file);
    set_exported_key(model, key, own);
    return own.text_of(*model.raw);
}

void patch_exported_keys(const SliceChange& change, Patch& patch) {
    const MarkupRef list = change.old->node["keys"];
    const std::vector<MarkupRef> old = list.items();
    if (old.size() == change.keys.size() && std::ranges::none_of(change.keys, &SliceKey::is_added)) {
        for (const SliceKey& key : change.keys) set_exported_key(old[key.model.value_or(0)], key, patch);
        return;
    }
    std::vector<std::string> keys;
    keys.reserve(change.keys.size());
    for (const SliceKey& key : change.keys) keys.push_back(exported_key(old, key));
    if (old.empty())
        return patch.replace(list.raw->begin, list.raw->end, fmt::format("[{}]", fmt::join(keys, ", ")));
    const std::size_t from = old.size() > 1 ? old[0].raw->end : list.raw->begin + 1;
    std::string between = (old.size() > 1 ? "" : ",") +
                          list.file->text.substr(from, old[old.size() > 1 ? 1 : 0].raw->begin - from);
    // Comments are not to be copied.
    if (between == "," || between.find('/') != std::string::npos) between = ", ";
    patch.replace(old.front().raw->begin, old.back().raw->end, fmt::format("{}", fmt::join(keys, between)));
}

}  // namespace

void patch_binary_sprite(const MarkupFile& file, const Sprite& sprite,
                         const std::vector<SliceChange>& changes, Patch& patch) {
    // Aseprite's own blue for a new slice.
    const std::string colour =
        chunk_bytes(SpriteChunk::user_data, little_endian(2, 4) + little_endian(0xFFFF0000, 4));
    std::map<std::uint32_t, FrameGrowth> growth;
    std::int64_t total = 0;
    const auto replace = [&](std::uint32_t frame, ByteSpan span, const std::string& bytes, int chunks) {
        const std::int64_t more =
            static_cast<std::int64_t>(bytes.size()) - static_cast<std::int64_t>(span.end - span.begin);
        growth[frame].bytes += more;
        growth[frame].chunks += chunks;
        total += more;
        patch.replace(span.begin, span.end, bytes);
    };
    const std::size_t place = place_for_slices(file, sprite);
    for (const SliceChange& change : changes) {
        if (const SpriteSlice* old = change.old; old == nullptr) {
            replace(0, {place, place}, slice_chunk(file, change) + colour, 2);
        } else if (change.keys.empty() && !old->keys.empty()) {
            replace(old->in_frame, {old->chunk.begin, old->data_end}, {},
                    old->data_end > old->chunk.end ? -2 : -1);
        } else {
            replace(old->in_frame, old->chunk, slice_chunk(file, change), 0);
        }
    }
    for (const auto& [frame, more] : growth)
        patch_frame_header(file, sprite.frames[frame].bytes, more, patch);
    patch.replace(0, 4, little_endian(SpriteBytes(file, {0, 4}).u32() + total, 4));
}

void patch_sprite_export(const MarkupRef& root, const std::vector<SliceChange>& changes, Patch& patch) {
    const MarkupRef list = root["meta"]["slices"];
    std::vector<std::string> added;
    for (const SliceChange& change : changes) {
        if (change.old == nullptr) {
            std::vector<std::string> keys;
            keys.reserve(change.keys.size());
            for (const SliceKey& key : change.keys) keys.push_back(exported_key({}, key));
            added.push_back(fmt::format(R"({{ "name": {}, "color": "#0000ffff", "keys": [{}] }})",
                                        json_string(change.name), fmt::join(keys, ", ")));
        } else if (change.keys.empty() && !change.old->keys.empty()) {
            patch.remove(*list.raw, *change.old->node.raw);
        } else {
            if (change.name != change.old->name)
                patch.set(change.old->node, "name", json_string(change.name));
            patch_exported_keys(change, patch);
        }
    }
    if (added.empty()) return;
    if (!list) return patch.set(root["meta"], "slices", fmt::format("[{}]", fmt::join(added, ", ")));
    for (std::string& slice : added) patch.append(*list.raw, std::move(slice));
}

}  // namespace graze
