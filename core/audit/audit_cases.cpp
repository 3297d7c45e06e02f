#include "audit/audit_cases.hpp"

#include <utility>

#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// Every shape of `blank`'s type with its edges, or its centre, from `low` to `high`.
std::vector<Shape> grid_shapes(const Shape& blank, int low, int high) {
    constexpr int largest_radius = 5;
    std::vector<Shape> shapes;
    const auto add = [&](double x, double y) {
        if (std::holds_alternative<Point>(blank)) shapes.emplace_back(Point{x, y});
        for (int r = 0; std::holds_alternative<Circle>(blank) && r <= largest_radius; ++r)
            shapes.emplace_back(Circle{x, y, 1.0 * r});
        for (int w = 0; std::holds_alternative<Rect>(blank) && x + w <= high; ++w) {
            for (int h = 0; y + h <= high; ++h) shapes.emplace_back(Rect{x, y, 1.0 * w, 1.0 * h});
        }
    };
    for (int x = low; x <= high; ++x) {
        for (int y = low; y <= high; ++y) add(x, y);
    }
    return shapes;
}

double to_digits(double value, int digits) { return parse_number(short_text(value, digits)).value_or(value); }

/// Ways to simplify a whole case at once: moving it, scaling it, rounding it.
std::vector<ShapePair> whole_simplifications(const ShapePair& pair) {
    std::vector<ShapePair> tries;
    const Vec2 least = box_between(position(pair.a), position(pair.b)).min;
    const Vec2 halfway{std::round(least.x / 2), std::round(least.y / 2)};
    for (const Vec2 origin : {least, Vec2{least.x, 0}, Vec2{0, least.y}, Vec2{halfway.x, 0},
                              Vec2{0, halfway.y}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        tries.push_back({translated(pair.a, origin * -1), translated(pair.b, origin * -1)});
    }
    for (const double factor :
         {1.0, 0x1p-16, 0x1p-8, 0.0625, 0.5, 0.75, 2.0, 4.0, 16.0, 256.0, 0x1p16, 0x1p24}) {
        tries.push_back(
            with_numbers(pair, [factor](double value, bool, bool) { return std::round(value * factor); }));
        tries.push_back(with_numbers(pair, [factor](double value, bool, bool) { return value * factor; }));
    }
    for (const int digits : {1, 2, 4})
        tries.push_back(
            with_numbers(pair, [digits](double value, bool, bool) { return to_digits(value, digits); }));
    for (const bool on_y : {false, true}) {
        tries.push_back(with_numbers(pair, [on_y](double value, bool is_size, bool is_y) {
            return is_y != on_y ? value : is_size ? 1 : 0;
        }));
    }
    return tries;
}

/// Each number made plainer by itself, and each two made one smaller together.
std::vector<ShapePair> part_simplifications(const ShapePair& pair) {
    std::vector<ShapePair> tries;
    ShapePair changed = pair;
    std::vector<Field> fields = fields_of(changed.a);
    for (const Field& field : fields_of(changed.b)) fields.push_back(field);
    for (const Field& field : fields) {
        const double old = *field.value;
        for (const double value :
             {0.0, 1.0, std::floor(old), std::ceil(old), std::trunc(old / 2), std::trunc(old * 0.9), -old,
              std::round(old * 2) / 2, to_digits(old, 1), to_digits(old, 3), old - std::copysign(1, old)}) {
            *field.value = value;
            tries.push_back(changed);
        }
        for (const Field& other : fields) {
            if (&other <= &field) continue;
            const double kept = std::exchange(*other.value, *other.value - std::copysign(1, *other.value));
            tries.push_back(changed);
            *other.value = kept;
        }
        *field.value = old;
    }
    return tries;
}

}  // namespace

std::vector<ShapePair> grid_cases(PairKind kind) {
    const auto [first, second] = blank_pair(kind);
    // Four edges need four places to take every order. A circle or a point also goes all round the other
    // shape.
    const bool two_rects = kind == PairKind::rect_rect;
    const std::vector<Shape> movers = two_rects ? grid_shapes(first, 0, 4) : grid_shapes(first, 0, 11);
    const std::vector<Shape> fixed =
        two_rects ? movers : grid_shapes(second, 4, std::holds_alternative<Rect>(second) ? 7 : 5);
    std::vector<ShapePair> cases;
    cases.reserve(movers.size() * fixed.size());
    for (const Shape& a : movers) {
        for (const Shape& b : fixed) cases.push_back({a, b});
    }
    return cases;
}

ShapePair with_numbers(const ShapePair& pair, const std::function<double(double, bool, bool)>& change) {
    ShapePair changed = pair;
    for (Shape* shape : {&changed.a, &changed.b}) {
        for (const Field& field : fields_of(*shape))
            *field.value = change(*field.value, field.is_size, field.key == "y" || field.key == "h");
    }
    return changed;
}

Shape RandomCases::sized(const Shape& blank, double size) {
    // One length in four is up to a thousand times longer than the rest.
    const auto length = [&] {
        return size * (0.25 + fraction()) * (below(4) == 0 ? std::exp2(below(11)) : 1);
    };
    if (std::holds_alternative<Point>(blank)) return blank;
    if (std::holds_alternative<Circle>(blank)) return Circle{0, 0, length()};
    const double width = length();
    return Rect{0, 0, width, length()};
}

ShapePair RandomCases::next() {
    // The step that every number is a multiple of, and a typical size in such steps.
    constexpr std::array units{1.0, 1.0, 1.0, 1.0, 0.5, 0.25, 0.1, 0.01, 0x1p-12, 0x1p-24, 1000.0, 0x1p20};
    const double unit = units.at(below(units.size()));
    const double size = std::exp2(2 + below(9));
    ShapePair pair{sized(blanks_[0], size), sized(blanks_[1], size)};

    // Anywhere in a box a little larger than the places where they meet; often then slid to the very edge.
    const Bounds a = bounds(pair.a);
    const Bounds b = bounds(pair.b);
    const double slack = below(4) == 0 ? 3 : 0.2;
    const auto between = [&](double low, double high) {
        return low + (high - low + 2) * (fraction() * (1 + 2 * slack) - slack) - 1;
    };
    const double x = between(b.min.x - a.max.x, b.max.x - a.min.x);
    pair.a = translated(pair.a, {x, between(b.min.y - a.max.y, b.max.y - a.min.y)});
    if (below(2) == 0) {
        const Contact found = contact(pair.a, pair.b);
        pair.a = translated(pair.a, found.normal * (fraction() * 4 - 2 - found.distance));
    }

    const double far = below(3) == 0 ? std::exp2(below(26)) : size;
    const double origin_x = std::round((fraction() * 2 - 1) * far);
    const Vec2 origin{origin_x, std::round((fraction() * 2 - 1) * far)};
    const double per_unit = 1 / unit;
    return with_numbers(pair, [&](double value, bool is_size, bool is_y) {
        const double steps = is_size ? std::ceil(value) : std::round(value) + (is_y ? origin.y : origin.x);
        return unit < 1 ? steps / per_unit : steps * unit;
    });
}

double awkwardness(const ShapePair& pair) {
    double total = 0;
    ShapePair copy = pair;
    for (Shape* shape : {&copy.a, &copy.b}) {
        for (const Field& field : fields_of(*shape)) {
            const double value = *field.value;
            total += std::log2(8 + std::abs(value)) + (value < 0 ? 1 : 0);
            if (value != std::round(value)) total += 100 + static_cast<double>(full_text(value).size());
        }
    }
    return total;
}

ShapePair shrunk(ShapePair pair, const std::function<bool(const ShapePair&)>& still_shows) {
    constexpr int most_rounds = 150;
    for (int round = 0; round < most_rounds; ++round) {
        std::vector<ShapePair> tries = whole_simplifications(pair);
        for (const ShapePair& each : part_simplifications(pair)) tries.push_back(each);
        const double before = awkwardness(pair);
        double best = before;
        for (const ShapePair& each : tries) {
            if (!is_valid(each.a) || !is_valid(each.b) || awkwardness(each) >= best || !still_shows(each))
                continue;
            best = awkwardness(each);
            pair = each;
        }
        if (best == before) break;
    }
    return pair;
}

}  // namespace graze
