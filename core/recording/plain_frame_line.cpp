// Reads a line straight from RapidJSON's events. It gives up at anything unusual and never words an error:
// `read_frame_line` is the definition, and tests/fuzz/recording.cpp holds the two together.
#include <rapidjson/reader.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

#include "formats/shape_json.hpp"
#include "recording/frame_line.hpp"

namespace graze {
namespace {

// The keys of a shape and then those of a frame, in the order of `plain_keys`.
enum class PlainKey { x, y, w, h, r, name, type, move, role, solid, layer, frame, shapes, gone, own };
constexpr std::array<std::string_view, 14> plain_keys{
    "x", "y", "w", "h", "r", "name", "type", "move", "role", "solid", "layer", "frame", "shapes", "gone"};
constexpr std::array<std::string_view, 5> rare_keys{"angle", "points", "hidden", "locked", "y_up"};

constexpr unsigned bit(PlainKey key) { return 1U << static_cast<unsigned>(key); }

bool needs_no_escape(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

/// Whether the full reader might take `key` for one of Graze's.
bool may_be_known(std::string_view key) {
    const bool is_ascii = needs_no_escape(key) && !key.starts_with(' ') && !key.ends_with(' ');
    const auto is_it = [&](std::string_view known) {
        if (!is_ascii) return is_spelling_of(key, known);
        return std::ranges::equal(key, known, [](char a, char b) { return (a | ' ') == (b | ' '); });
    };
    return std::ranges::any_of(plain_keys, is_it) || std::ranges::any_of(rare_keys, is_it);
}

class PlainFrameReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, PlainFrameReader> {
public:
    FrameLine frame;

    [[nodiscard]] bool is_a_frame() const { return frame_keys_ != 0; }

    static bool Default() { return false; }
    bool Null() { return key_ == PlainKey::own && add_own("null"); }

    bool Bool(bool value) {
        if (key_ == PlainKey::own) return add_own(value ? "true" : "false");
        if (place_ != Place::shape || key_ != PlainKey::solid) return false;
        if (!frame.shapes.back().role) frame.shapes.back().role = value ? Role::solid : Role::trigger;
        return true;
    }

    bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        double value = 0;
        if (std::from_chars(text, text + size, value).ec != std::errc()) return false;
        if (key_ == PlainKey::own) return add_own({text, size});
        if (std::abs(value) > max_magnitude) return false;
        if (place_ == Place::move && move_parts_ < 2) {
            (move_parts_++ == 0 ? move_.x : move_.y) = value;
        } else if (place_ == Place::shape && key_ <= PlainKey::r && (key_ <= PlainKey::y || value >= 0)) {
            numbers_.at(static_cast<std::size_t>(key_)) = value;
        } else if (key_ == PlainKey::frame && value == std::floor(value) &&
                   std::abs(value) <= max_frame_number) {
            frame.number = static_cast<std::int64_t>(value);
        } else {
            return false;
        }
        return true;
    }

    bool String(const char* start, rapidjson::SizeType size, bool /*copy*/) {
        const std::string_view text(start, size);
        if (size > max_name_bytes || has_surrogate(text)) return false;
        if (key_ == PlainKey::own) return add_own(quoted(text));
        if (place_ == Place::gone) {
            frame.gone.emplace_back(text);
            return true;
        }
        if (place_ != Place::shape) return false;
        LoggedShape& shape = frame.shapes.back();
        if (key_ == PlainKey::name) shape.name = text;
        if (key_ == PlainKey::layer) shape.layer = text;
        if (key_ == PlainKey::type) type_ = text;
        if (key_ == PlainKey::role) return (shape.role = role_named(text)).has_value();
        return key_ == PlainKey::name || key_ == PlainKey::layer || key_ == PlainKey::type;
    }

    bool Key(const char* start, rapidjson::SizeType size, bool /*copy*/) {
        const std::string_view text(start, size);
        if (own_depth_ == 0) {
            const auto is_it = [text](std::string_view key) {
                return key.size() == text.size() && key.front() == text.front() &&
                       (key.size() == 1 || key == text);
            };
            key_ = static_cast<PlainKey>(std::ranges::find_if(plain_keys, is_it) - plain_keys.begin());
            if (key_ != PlainKey::own) {
                unsigned& seen = place_ == Place::shape ? shape_keys_ : frame_keys_;
                return (key_ < PlainKey::frame) == (place_ == Place::shape) &&
                       (std::exchange(seen, seen | bit(key_)) & bit(key_)) == 0;
            }
            if (may_be_known(text)) return false;
        }
        return !has_surrogate(text) && add_own(quoted(text) + ':');
    }

    bool StartObject() {
        if (key_ == PlainKey::own) return open_own("{");
        if (place_ == Place::outside) return enter(Place::frame);
        if (place_ != Place::shapes) return false;
        frame.shapes.emplace_back();
        shape_keys_ = 0;
        return enter(Place::shape);
    }

    bool EndObject(rapidjson::SizeType /*members*/) {
        if (own_depth_ > 0) return close_own('}');
        if (place_ == Place::frame) return true;
        key_ = PlainKey::shapes;
        return finish_shape() && enter(Place::shapes);
    }

    bool StartArray() {
        if (key_ == PlainKey::own) return open_own("[");
        if (place_ == Place::frame && key_ == PlainKey::shapes) return enter(Place::shapes);
        if (place_ == Place::frame && key_ == PlainKey::gone) return enter(Place::gone);
        move_parts_ = 0;
        return place_ == Place::shape && key_ == PlainKey::move && enter(Place::move);
    }

    bool EndArray(rapidjson::SizeType /*elements*/) {
        if (own_depth_ > 0) return close_own(']');
        if (place_ != Place::move) return enter(Place::frame);
        frame.shapes.back().move = move_;
        return move_parts_ == 2 && enter(Place::shape);
    }

private:
    enum class Place { outside, frame, shapes, shape, move, gone };

    /// RapidJSON lets half of a surrogate pair through, which then starts with this byte.
    static bool has_surrogate(std::string_view text) { return text.find('\xED') != std::string_view::npos; }

    static std::string quoted(std::string_view text) {
        return needs_no_escape(text) ? std::string("\"").append(text) + '"' : json_string(text);
    }

    bool enter(Place place) {
        place_ = place;
        return true;
    }

    std::string& own_values() { return place_ == Place::shape ? frame.shapes.back().values : frame.values; }

    bool add_own(std::string_view text) {
        std::string& values = own_values();
        if (!values.empty() && values.back() != ':' && values.back() != '[' && values.back() != '{')
            values += ',';
        values += text;
        return true;
    }

    bool open_own(std::string_view bracket) {
        constexpr int deepest = 16;
        return ++own_depth_ <= deepest && add_own(bracket);
    }

    bool close_own(char bracket) {
        --own_depth_;
        own_values() += bracket;
        return true;
    }

    bool finish_shape() {
        LoggedShape& logged = frame.shapes.back();
        const auto [x, y, w, h, r] = numbers_;
        const unsigned place = bit(PlainKey::x) | bit(PlainKey::y) | bit(PlainKey::type);
        const unsigned keys = shape_keys_ & (place | bit(PlainKey::w) | bit(PlainKey::h) | bit(PlainKey::r));
        if (type_ == "rect" && keys == (place | bit(PlainKey::w) | bit(PlainKey::h))) {
            logged.shape = Rect{x, y, w, h};
        } else if (type_ == "circle" && keys == (place | bit(PlainKey::r))) {
            logged.shape = Circle{x, y, r};
        } else if (type_ == "point" && keys == place) {
            logged.shape = Point{x, y};
        } else {
            return false;
        }
        return !logged.name.empty();
    }

    Place place_ = Place::outside;
    PlainKey key_ = PlainKey::shapes;
    /// How many lists and objects of one of the user's own values are open.
    int own_depth_ = 0;
    unsigned frame_keys_ = 0;
    unsigned shape_keys_ = 0;
    std::array<double, 5> numbers_{};
    std::string_view type_;
    Vec2 move_;
    int move_parts_ = 0;
};

}  // namespace

std::optional<FrameLine> read_plain_frame_line(std::string text) {
    const auto either = [](unsigned char bits, char c) { return static_cast<unsigned char>(bits | c); };
    const bool is_ascii =
        std::accumulate(text.begin(), text.end(), static_cast<unsigned char>(0), either) < 0x80;
    if (!is_ascii && !utf8::is_valid(text.begin(), text.end())) return std::nullopt;

    constexpr std::size_t usual_shape_bytes = 80;
    PlainFrameReader reader;
    reader.frame.shapes.reserve(text.size() / usual_shape_bytes);
    rapidjson::InsituStringStream stream(text.data());
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
    if (!rapidjson::Reader().Parse<flags>(stream, reader) || stream.Tell() != text.size() ||
        !reader.is_a_frame())
        return std::nullopt;
    return std::move(reader.frame);
}

}  // namespace graze
