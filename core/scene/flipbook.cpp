#include "scene/flipbook.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scene/role_words.hpp"

namespace graze {
namespace {

bool is_box_word(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Without an ending like "box" or "boxes", so that "hitboxes" is "hit".
std::string_view stem_of_box_word(std::string_view word) {
    for (const std::string_view ending : {"boxes", "box", "area", "shape", "zone"}) {
        if (word.size() > ending.size() && word.ends_with(ending))
            return word.substr(0, word.size() - ending.size());
    }
    return word;
}

std::optional<BoxKind> kind_in_part(std::string_view part) {
    std::optional<BoxKind> weak;
    for (const std::string& word : words_in_name(part)) {
        const std::string_view stem = stem_of_box_word(word);
        if (is_box_word(stem, {"hurt", "vulnerable", "weakpoint", "hittable"})) return BoxKind::hurt;
        if (is_box_word(stem, {"push"})) return BoxKind::push;
        if (is_box_word(stem, {"hit"})) return BoxKind::hit;
        // "attack hurtbox" is a hurtbox.
        if (is_box_word(stem, {"attack", "attacks", "atk", "strike", "damage"})) weak = BoxKind::hit;
        if (!weak && is_box_word(stem, {"body", "collider", "solid"})) weak = BoxKind::push;
    }
    return weak;
}

}  // namespace

const char* name(BoxKind kind) {
    constexpr std::array names{"hit", "hurt", "push", "other"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<BoxKind> box_kind_named(std::string_view text) {
    for (const BoxKind kind : all_box_kinds) {
        if (folded(trimmed(text)) == name(kind)) return kind;
    }
    return std::nullopt;
}

std::optional<BoxKind> guess_box_kind(std::string_view name) {
    for (std::string_view rest = name; !rest.empty();) {
        const std::size_t slash = rest.rfind('/');
        if (const std::optional<BoxKind> kind = kind_in_part(rest.substr(slash + 1))) return kind;
        rest = rest.substr(0, slash == std::string_view::npos ? 0 : slash);
    }
    return std::nullopt;
}

BoxTrack track_named(Item item) {
    const std::optional<BoxKind> kind = guess_box_kind(item.name);
    std::string why = kind ? "it is named " + in_quotes(item.name) : "its name does not say";
    item.shape = {};
    return {.item = std::move(item), .kind = kind.value_or(BoxKind::other), .why = std::move(why)};
}

const Shape* AnimationFrame::box(std::uint32_t track) const {
    const auto found = std::ranges::lower_bound(boxes, track, {}, &FrameBox::track);
    return found != boxes.end() && found->track == track ? &found->shape : nullptr;
}

void AnimationFrame::set_box(std::uint32_t track, const std::optional<Shape>& shape) {
    auto place = std::ranges::lower_bound(boxes, track, {}, &FrameBox::track);
    if (place != boxes.end() && place->track == track) place = boxes.erase(place);
    if (shape) boxes.insert(place, {track, *shape});
}

BoxKind kind_of(const BoxTrack& track, const Setup& setup) {
    const auto chosen = setup.frames.kinds.find(track.item.name);
    return chosen == setup.frames.kinds.end() ? track.kind : chosen->second;
}

const Animation* find_animation(const Flipbook& book, std::string_view name) {
    auto found = std::ranges::find(book.animations, name, &Animation::name);
    if (found == book.animations.end()) {
        found =
            std::ranges::find_if(book.animations, [wanted = folded(trimmed(name))](const Animation& each) {
                return folded(trimmed(each.name)) == wanted;
            });
    }
    return found == book.animations.end() ? nullptr : &*found;
}

double start_of(const Flipbook& book, const Animation& animation, std::size_t step) {
    double seconds = 0;
    for (std::size_t before = 0; before < step; ++before)
        seconds += book.frames[animation.frames[before]].seconds;
    return seconds;
}

void add_listing(Flipbook& book) {
    Animation all{.name = std::string(listing_name), .loops = true, .is_listing = !book.animations.empty()};
    for (std::uint32_t frame = 0; frame < book.frames.size(); ++frame) all.frames.push_back(frame);
    book.animations.push_back(std::move(all));
}

}  // namespace graze
