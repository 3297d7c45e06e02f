#include "formats/flipbook_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

using NodeKind = MarkupNode::Kind;

class FlipbookReader {
public:
    explicit FlipbookReader(const Source& source) : source_(source) {}

    Flipbook read(const MarkupNode& json) {
        expect(json, NodeKind::object, "\"sprite\"", "an object");
        if (const MarkupNode* cut = member(json, "sheet", NodeKind::object, "an object"))
            book_.cut = read_cut(*cut);
        book_.axis =
            number(json, "axis", book_.cut ? book_.cut->cell.x / 2 : 0, -max_magnitude, max_magnitude);
        for (const MarkupNode& frame : list(json, "frames", max_flipbook_frames)) read_frame(frame);
        if (book_.frames.empty()) source_.fail(json.begin, "a sprite needs \"frames\", with at least one");
        for (const MarkupNode& animation : list(json, "animations", max_flipbook_animations - 1))
            read_animation(animation);
        add_listing(book_);
        return std::move(book_);
    }

    FrameChoices read_choices(const MarkupNode& json) {
        FrameChoices choices{.keys_only = flag(json, "keys_only")};
        for (const MarkupNode& each : list(json, "kinds", max_markup_values))
            choices.kinds[text(each, "name")] = read_kind(each);
        for (const MarkupNode& each : list(json, "layers", max_markup_values))
            choices.box_layers[text(each, "name")] = flag(each, "boxes");
        return choices;
    }

private:
    void expect(const MarkupNode& value, NodeKind kind, std::string_view what,
                std::string_view expected) const {
        if (value.kind != kind)
            source_.fail(value.begin,
                         fmt::format("{} must be {}, but is {}", what, expected, value.description()));
    }

    [[nodiscard]] const MarkupNode* member(const MarkupNode& object, std::string_view key, NodeKind kind,
                                           std::string_view expected) const {
        expect(object, NodeKind::object, "this", "an object");
        const MarkupNode* value = object.member(key, source_);
        if (value == nullptr || value->kind == NodeKind::null) return nullptr;
        expect(*value, kind, fmt::format("\"{}\"", key), expected);
        return value;
    }

    [[nodiscard]] const std::vector<MarkupNode>& list(const MarkupNode& object, std::string_view key,
                                                      std::size_t most) const {
        static const std::vector<MarkupNode> none;
        const MarkupNode* value = member(object, key, NodeKind::array, "a list");
        if (value != nullptr && value->children.size() > most)
            source_.fail(value->begin, fmt::format("more than the limit of {} {}", count_text(most), key));
        return value == nullptr ? none : value->children;
    }

    [[nodiscard]] std::string text(const MarkupNode& object, std::string_view key) const {
        const MarkupNode* value = member(object, key, NodeKind::string, "text in quotes");
        if (value == nullptr) source_.fail(object.begin, fmt::format("\"{}\" is missing", key));
        if (value->text.size() > max_name_bytes)
            source_.fail(value->begin,
                         fmt::format("\"{}\" is longer than the limit of {} bytes", key, max_name_bytes));
        return value->text;
    }

    [[nodiscard]] bool flag(const MarkupNode& object, std::string_view key) const {
        const MarkupNode* value = member(object, key, NodeKind::boolean, "true or false");
        return value != nullptr && value->text == "true";
    }

    [[nodiscard]] double number(const MarkupNode& object, std::string_view key, double usual, double least,
                                double most) const {
        const MarkupNode* value = member(object, key, NodeKind::number, "a number");
        if (value != nullptr && !(value->number >= least && value->number <= most))
            source_.fail(value->begin,
                         fmt::format("\"{}\" must be from {} to {}", key, full_text(least), full_text(most)));
        return value == nullptr ? usual : value->number;
    }

    [[nodiscard]] Vec2 pixels(const MarkupNode& object, std::string_view key, double least) const {
        constexpr double most = 65'536;
        const MarkupNode* value = member(object, key, NodeKind::array, "a pair [x, y]");
        if (value == nullptr && least == 0) return {};
        const auto fits = [&](const MarkupNode& part) {
            return part.number >= least && part.number <= most && part.number == std::floor(part.number);
        };
        if (value == nullptr || !pair_problem(*value).empty() || !std::ranges::all_of(value->children, fits))
            source_.fail((value == nullptr ? object : *value).begin,
                         fmt::format("\"{}\" must be two whole numbers from {} to {}, like [32, 48]", key,
                                     least, most));
        return {value->children[0].number, value->children[1].number};
    }

    [[nodiscard]] BoxKind read_kind(const MarkupNode& json) const {
        const std::string spelled = text(json, "kind");
        const std::optional<BoxKind> kind = box_kind_named(spelled);
        if (!kind)
            source_.fail(json.begin,
                         fmt::format("the kind {} is not one of hit, hurt, push, other", in_quotes(spelled)));
        return *kind;
    }

    [[nodiscard]] SheetCut read_cut(const MarkupNode& json) const {
        const double columns = number(json, "columns", 0, 1, max_flipbook_frames);
        if (columns == 0 || columns != std::floor(columns))
            source_.fail(json.begin, "a sheet needs \"columns\", a whole number");
        return {pixels(json, "cell", 1), pixels(json, "margin", 0), pixels(json, "spacing", 0),
                static_cast<std::uint32_t>(columns)};
    }

    /// The Nth box of a name on one frame is the Nth of that name on the next.
    void read_frame(const MarkupNode& json) {
        AnimationFrame frame{number(json, "ms", 100, 1e-3, 1000 * longest_frame) / 1000};
        std::map<std::string, std::size_t> seen;
        for (const MarkupNode& box : list(json, "boxes", max_flipbook_tracks)) {
            const Item item = read_item(box, source_, fmt::format("a box of frame {}", book_.frames.size()),
                                        RoleKey::strict);
            const auto [entry, is_new] =
                tracks_.try_emplace({item.name, seen[item.name]++}, book_.tracks.size());
            if (is_new) book_.tracks.push_back(track_named(item));
            if (book_.tracks.size() > max_flipbook_tracks || ++boxes_ > max_flipbook_boxes)
                source_.fail(box.begin,
                             fmt::format("more than the limit of {} boxes by name, or of {} in all",
                                         max_flipbook_tracks, count_text(max_flipbook_boxes)));
            frame.set_box(entry->second, item.shape);
        }
        book_.frames.push_back(std::move(frame));
    }

    void read_animation(const MarkupNode& json) {
        Animation animation{.name = text(json, "name"), .loops = flag(json, "loops")};
        for (const MarkupNode& frame : list(json, "frames", max_flipbook_frames)) {
            if (frame.kind != NodeKind::number || frame.number < 0 ||
                frame.number != std::floor(frame.number) ||
                frame.number >= static_cast<double>(book_.frames.size()))
                source_.fail(frame.begin, fmt::format("the frames are numbered from 0 to {}, but this is {}",
                                                      book_.frames.size() - 1, frame.description()));
            animation.frames.push_back(static_cast<std::uint32_t>(frame.number));
        }
        if (animation.frames.empty())
            source_.fail(json.begin, "an animation needs \"frames\", with at least one");
        steps_ += animation.frames.size();
        if (steps_ > max_flipbook_boxes)
            source_.fail(json.begin,
                         fmt::format("the animations have more than the limit of {} frames together",
                                     count_text(max_flipbook_boxes)));
        book_.animations.push_back(std::move(animation));
    }

    const Source& source_;
    Flipbook book_;
    std::map<std::pair<std::string, std::size_t>, std::uint32_t> tracks_;
    std::size_t boxes_ = 0, steps_ = 0;
};

std::string frame_json(const Flipbook& book, const AnimationFrame& frame) {
    std::string boxes;
    for (const FrameBox& box : frame.boxes) {
        Item item = book.tracks[box.track].item;
        item.shape = box.shape;
        boxes += (boxes.empty() ? "\n        " : ",\n        ") + item_json(item);
    }
    return fmt::format(R"({{"ms": {}, "boxes": [{}{}]}})", milliseconds_text(frame.seconds), boxes,
                       boxes.empty() ? "" : "\n      ");
}

}  // namespace

std::string milliseconds_text(double seconds) { return full_text(std::round(seconds * 1e9) / 1e6); }

Flipbook read_flipbook(const MarkupNode& json, const Source& source) {
    return FlipbookReader(source).read(json);
}

std::string flipbook_member(const Flipbook& book) {
    std::vector<std::string> members;
    if (const std::optional<SheetCut>& cut = book.cut) {
        members.push_back(
            fmt::format(R"("sheet": {{"cell": {}, "columns": {}, "margin": {}, "spacing": {}}})",
                        pair_json(cut->cell), cut->columns, pair_json(cut->margin), pair_json(cut->spacing)));
    }
    members.push_back("\"axis\": " + full_text(book.axis));
    const auto add_list = [&](std::string_view key, const std::vector<std::string>& lines) {
        if (!lines.empty())
            members.push_back(fmt::format("\"{}\": [\n      {}\n    ]", key, fmt::join(lines, ",\n      ")));
    };
    std::vector<std::string> lines;
    // The last lists all the frames, and is made again on reading.
    for (std::size_t index = 0; index + 1 < book.animations.size(); ++index) {
        const Animation& animation = book.animations[index];
        lines.push_back(fmt::format(R"({{"name": {}, "frames": [{}]{}}})", json_string(animation.name),
                                    fmt::join(animation.frames, ", "),
                                    animation.loops ? R"(, "loops": true)" : ""));
    }
    add_list("animations", lines);
    lines.clear();
    for (const AnimationFrame& frame : book.frames) lines.push_back(frame_json(book, frame));
    add_list("frames", lines);
    return fmt::format("  \"sprite\": {{\n    {}\n  }},\n", fmt::join(members, ",\n    "));
}

FrameChoices read_frame_choices(const MarkupNode& json, const Source& source) {
    return FlipbookReader(source).read_choices(json);
}

std::string frame_choices_json(const FrameChoices& choices) {
    std::vector<std::string> members, kinds, layers;
    for (const auto& [box, kind] : choices.kinds)
        kinds.push_back(fmt::format(R"({{"name": {}, "kind": "{}"}})", json_string(box), name(kind)));
    for (const auto& [layer, has_boxes] : choices.box_layers)
        layers.push_back(fmt::format(R"({{"name": {}, "boxes": {}}})", json_string(layer), has_boxes));
    if (!kinds.empty()) members.push_back(fmt::format("\"kinds\": [{}]", fmt::join(kinds, ", ")));
    if (!layers.empty()) members.push_back(fmt::format("\"layers\": [{}]", fmt::join(layers, ", ")));
    if (choices.keys_only) members.emplace_back("\"keys_only\": true");
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

}  // namespace graze
