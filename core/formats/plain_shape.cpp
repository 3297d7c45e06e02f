#include "formats/plain_shape.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace graze {
namespace {

/// Each step says whether it found what it expected. After one that did not, the place means nothing.
class PlainCursor {
public:
    explicit PlainCursor(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

    [[nodiscard]] const char* place() const { return next_; }

    bool mark(char wanted) {
        skip_spaces();
        return take(wanted);
    }

    /// With no escapes.
    bool string(std::string_view& value) {
        if (!mark('"')) return false;
        const char* last = next_;
        while (last != end_ && *last != '"' && *last != '\\' && static_cast<unsigned char>(*last) >= ' ')
            ++last;
        value = {std::exchange(next_, last), last};
        return take('"');
    }

    bool name(std::string& value) {
        std::string_view spelled;
        if (!string(spelled) || spelled.size() > max_name_bytes) return false;
        value.append(spelled);
        return true;
    }

    bool flag(bool& value) {
        skip_spaces();
        const std::string_view rest(next_, end_);
        value = rest.starts_with("true");
        if (!value && !rest.starts_with("false")) return false;
        next_ += value ? 4 : 5;
        return true;
    }

    bool number(double& value) {
        constexpr std::ptrdiff_t exact_digits = 15;
        skip_spaces();
        const char* const start = next_;
        const bool is_negative = take('-');
        const char* const digits = next_;
        std::uint64_t whole = 0;
        for (; is_at_digit(); ++next_) whole = 10 * whole + static_cast<unsigned>(*next_ - '0');
        if (next_ == digits || (*digits == '0' && next_ > digits + 1)) return false;
        if (next_ != end_ && *next_ != '.' && *next_ != 'e' && *next_ != 'E' &&
            next_ - digits <= exact_digits) {
            // As in the general reader, -0 is the whole number 0.
            value = static_cast<double>(static_cast<std::int64_t>(is_negative ? 0 - whole : whole));
            return true;
        }
        if (take('.') && !is_at_digit()) return false;
        const std::from_chars_result read = std::from_chars(start, end_, value);
        next_ = read.ptr;
        return read.ec == std::errc() && std::abs(value) <= max_magnitude;
    }

private:
    [[nodiscard]] bool is_at_digit() const { return next_ != end_ && *next_ >= '0' && *next_ <= '9'; }

    bool take(char wanted) {
        if (next_ == end_ || *next_ != wanted) return false;
        ++next_;
        return true;
    }

    void skip_spaces() {
        while (next_ != end_ && *next_ <= ' ' && (*next_ == ' ' || *next_ == '\n' || *next_ == '\t')) ++next_;
    }

    const char* next_;
    const char* end_;
};

class PlainShapeReader {
public:
    PlainShapeReader(PlainCursor& cursor, RoleKey role_key, Item& item)
        : cursor_(cursor), role_key_(role_key), item_(item) {}

    bool read() {
        if (!cursor_.mark('{')) return false;
        do {
            std::string_view key;
            if (!cursor_.string(key) || !cursor_.mark(':') || !member(key)) return false;
        } while (cursor_.mark(','));
        return cursor_.mark('}') && shape();
    }

private:
    /// The numbers come first.
    enum Key : unsigned { x, y, w, h, r, type, name, layer, move, hidden, locked, solid, role };

    bool is_new(Key key) { return (std::exchange(seen_, seen_ | 1U << key) >> key & 1U) == 0; }
    bool number(Key key) { return is_new(key) && cursor_.number(numbers_[key]); }
    bool size(Key key) { return number(key) && numbers_[key] >= 0; }

    bool member(std::string_view key) {
        if (key.size() == 1) {
            switch (key[0]) {
                case 'x': return number(x);
                case 'y': return number(y);
                case 'w': return size(w);
                case 'h': return size(h);
                case 'r': return size(r);
                default: return false;
            }
        }
        if (key == "type") return is_new(type) && cursor_.string(type_);
        if (key == "name") return is_new(name) && cursor_.name(item_.name);
        if (key == "layer") return is_new(layer) && cursor_.name(item_.layer);
        if (key == "solid") return is_new(solid) && cursor_.flag(item_.solid.emplace());
        if (key == "hidden") return is_new(hidden) && cursor_.flag(item_.hidden);
        if (key == "locked") return is_new(locked) && cursor_.flag(item_.locked);
        if (key == "move") {
            return is_new(move) && cursor_.mark('[') && cursor_.number(item_.move.x) && cursor_.mark(',') &&
                   cursor_.number(item_.move.y) && cursor_.mark(']');
        }
        std::string_view word;
        if (key != "role" || role_key_ == RoleKey::users_own || !is_new(role) || !cursor_.string(word))
            return false;
        item_.role = role_named(word);
        return item_.role.has_value();
    }

    bool shape() {
        constexpr unsigned place = 1U << x | 1U << y;
        const unsigned given = seen_ & ((1U << type) - 1);
        if (type_ == "rect" && given == (place | 1U << w | 1U << h)) {
            item_.shape = Rect{numbers_[x], numbers_[y], numbers_[w], numbers_[h]};
        } else if (type_ == "circle" && given == (place | 1U << r)) {
            item_.shape = Circle{numbers_[x], numbers_[y], numbers_[r]};
        } else if (type_ == "point" && given == place) {
            item_.shape = Point{numbers_[x], numbers_[y]};
        } else {
            return false;
        }
        return true;
    }

    PlainCursor& cursor_;
    RoleKey role_key_;
    Item& item_;
    unsigned seen_ = 0;
    std::string_view type_;
    std::array<double, type> numbers_{};
};

}  // namespace

[[gnu::flatten]] std::size_t read_plain_shape(std::string_view text, RoleKey role_key, Item& item) {
    PlainCursor cursor(text);
    if (!PlainShapeReader(cursor, role_key, item).read()) return 0;
    return static_cast<std::size_t>(cursor.place() - text.data());
}

}  // namespace graze
