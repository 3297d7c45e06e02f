// How a function's parameters may list two shapes, one of which is a ray or is made of points.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "code/reader/inputs.hpp"
#include "code/reader/number_types.hpp"

namespace graze {
namespace {

using PartList = std::vector<Part>;

/// The usual ones first.
std::vector<PartList> layouts_of(PairSide side) {
    using enum Part;
    switch (side) {
        case PairSide::ray:
            return {{position, move}, {whole}, {position, tip}, {x, y, move_x, move_y}, {x, y, tip_x, tip_y}};
        case PairSide::point: return {{whole}, {x, y}};
        case PairSide::circle: return {{whole}, {position, r}, {x, y, r}};
        case PairSide::rect:
            return {{whole},
                    {x, y, w, h},
                    {position, size},
                    {min, max},
                    {left, top, right, bottom},
                    {left, right, top, bottom}};
        case PairSide::segment: return {{whole}, {p1, p2}, {x1, y1, x2, y2}};
        case PairSide::capsule: return {{whole}, {p1, p2, r}, {x1, y1, x2, y2, r}};
        case PairSide::triangle: return {{whole}, {p1, p2, p3}, {x1, y1, x2, y2, x3, y3}, {points, count}};
        default:
            return {{whole}, {points, count}, {count, points}, {xs, ys}, {xs, ys, count}, {count, xs, ys}};
    }
}

bool has_piece(std::string_view word, std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(
        pieces, [&](std::string_view piece) { return word.find(piece) != std::string_view::npos; });
}

/// `word` is in lower case.
bool is_word_for(std::string_view word, PairSide side) {
    const bool is_many = has_piece(word, {"poly", "points", "pts", "verts", "vertices", "corners", "hull"});
    switch (side) {
        case PairSide::ray:
            return is_one_of(word, {"o", "from"}) || has_piece(word, {"ray", "start", "origin"});
        case PairSide::point:
            return is_one_of(word, {"p", "pt", "pos"}) ||
                   (!is_many && has_piece(word, {"point", "mouse", "cursor", "test"}));
        case PairSide::circle: return word == "c" || has_piece(word, {"circ", "ball", "cent"});
        case PairSide::rect: return has_piece(word, {"rect", "box", "aabb"}) && !word.starts_with("dir");
        case PairSide::segment: return has_piece(word, {"seg", "line", "wall", "edge"});
        case PairSide::capsule: return word.starts_with("cap");
        case PairSide::triangle: return is_many || word.starts_with("tri");
        default: return is_many || word == "convex";
    }
}

bool is_word_for_move(std::string_view word) {
    return is_one_of(word, {"d", "v", "m", "rd"}) ||
           has_piece(word, {"move", "dir", "delta", "vel", "motion"});
}

bool is_word_for_tip(std::string_view word) {
    return word == "to" || has_piece(word, {"end", "target", "dest"}) ||
           (!word.empty() && is_digit(word.back()));
}

/// As in `a, b` and `x1, x2`.
bool is_next_name(std::string_view first, std::string_view second) {
    const auto [one, other] = std::ranges::mismatch(first, second);
    return first.size() == second.size() && one != first.end() && *other == *one + 1 &&
           std::equal(one + 1, first.end(), other + 1);
}

/// Scores one way of giving each parameter a part of a shape.
class LayoutJudge {
public:
    LayoutJudge(const ParsedFormula& formula, PairKind kind)
        : parameters_(formula.main.parameters), sides_(sides_of(kind)) {}

    /// Empty if a name or a type rules it out.
    [[nodiscard]] std::optional<int> score(const std::vector<Input>& inputs) const {
        if (inputs.size() != parameters_.size()) return std::nullopt;
        int total = 0;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const Part part = inputs[index].part;
            const std::optional<int> own = fits_type(parameters_[index].type, part)
                                               ? score_of(parameters_[index], inputs[index])
                                               : std::nullopt;
            if (!own) return std::nullopt;
            total += *own;
            const std::size_t back = part == Part::p2 || part == Part::p3   ? 1
                                     : part >= Part::x2 && part <= Part::y3 ? 2
                                                                            : 0;
            if (back > 0 && is_next_name(parameters_[index - back].name, parameters_[index].name)) ++total;
        }
        return total;
    }

private:
    static bool is_number(Part part) {
        return part != Part::whole && part < Part::points && !is_vector(part);
    }

    static bool fits_type(const DeclaredType& type, Part part) {
        if (type.name.empty() || is_one_of(type.name, {"auto", "T", "any", "Variant"})) return true;
        const bool holds_numbers = names_number_type(type.name) || type.name == "number";
        if (is_number(part)) return !type.is_list() && (holds_numbers || type.name.ends_with("_t"));
        // TypeScript's `number[]` is not marked as a list.
        return !holds_numbers || type.is_list() || type.is_reference || type.name == "number";
    }

    /// For or against, as `word` speaks of this shape or of the other.
    [[nodiscard]] int leaning(std::string_view word, std::size_t shape) const {
        return (is_word_for(word, sides_.at(shape)) ? 3 : 0) -
               (is_word_for(word, sides_.at(1 - shape)) ? 3 : 0);
    }

    [[nodiscard]] std::optional<int> score_of(const Parameter& parameter, Input input) const {
        const std::string word = plain_field_name(parameter.name);
        const Part part = input.part;
        if (part == Part::count) {
            const bool counts =
                word.starts_with('n') || has_piece(word, {"count", "size", "len", "sides", "corners"});
            return counts ? std::optional(2) : std::nullopt;
        }
        if (part == Part::xs || part == Part::ys)
            return has_piece(word, {part == Part::xs ? "x" : "y"}) && !is_one_of(word, {"poly", "polygon"})
                       ? std::optional(1)
                       : std::nullopt;
        const std::optional<LooseName> loose = split_loose_name(parameter.name, part == Part::r);
        if (is_number(part)) return loose ? score_of_number(*loose, input) : std::nullopt;
        if (part == Part::move)
            return is_word_for_tip(word) ? std::nullopt
                                         : std::optional(is_word_for_move(word) ? 4 : leaning(word, 0));
        if (part == Part::tip) return is_word_for_tip(word) ? std::optional(3) : std::nullopt;
        if (part == Part::size || part == Part::min || part == Part::max)
            return has_piece(word, {name(part)}) && !has_piece(word, {"half"}) ? std::optional(3)
                                                                               : std::nullopt;
        const bool has_own_type =
            part == Part::whole && !parameter.type.is_list() && !parameter.type.is_reference;
        return leaning(word, input.shape) +
               (has_own_type ? leaning(folded(parameter.type.name), input.shape) / 3 : 0);
    }

    [[nodiscard]] std::optional<int> score_of_number(const LooseName& loose, Input input) const {
        using enum Part;
        const Part part = input.part;
        const int lean = leaning(loose.tag, input.shape);
        if (part >= w && part <= bottom) {
            // In `x1, y1, x2, y2` a rect is given by its corners.
            const bool is_corner = (loose.part == x && (part == left || part == right)) ||
                                   (loose.part == y && (part == top || part == bottom));
            return loose.part == part ? std::optional(lean + 2)
                   : is_corner        ? std::optional(lean)
                                      : std::nullopt;
        }
        const bool is_across =
            part == x || (part >= x1 && (static_cast<int>(part) - static_cast<int>(x1)) % 2 == 0);
        const bool is_edge =
            is_across ? loose.part == left || loose.part == right : loose.part == top || loose.part == bottom;
        // `ax1` and `ax2` come as a rect's edges, and `centerX` as a part of its own.
        const bool is_on_axis = loose.part == (is_across ? x : y) ||
                                loose.part == (is_across ? centre_x : centre_y) || (is_edge && part >= x1);
        if (!is_on_axis) return std::nullopt;
        if (part == move_x || part == move_y)
            return is_word_for_move(loose.tag) ? std::optional(4) : std::nullopt;
        if (part == tip_x || part == tip_y)
            return is_word_for_tip(loose.tag) ? std::optional(1) : std::nullopt;
        return lean;
    }

    const std::vector<Parameter>& parameters_;
    std::array<PairSide, 2> sides_;
};

void add_reading(Inputs& inputs, std::string_view written, Input input) {
    inputs.by_name[written] = input;
    const char* const shape = input.shape == 0 ? "a" : "b";
    const std::string meaning =
        input.part == Part::whole ? shape : fmt::format("{}.{}", shape, name(input.part));
    if (folded(written) != meaning && !(written == "move" && input.part == Part::move))
        inputs.reading += fmt::format("{}{} is {}", inputs.reading.empty() ? "" : ", ", written, meaning);
}

Inputs own_names(PairKind kind) {
    Inputs inputs{{{"a", {0, Part::whole}}, {"b", {1, Part::whole}}}};
    if (is_ray(kind)) inputs.by_name["move"] = {0, Part::move};
    return inputs;
}

/// Statements that have no parameters use `a`, `b` and `move`, or a word for the type such as `polygon`.
Inputs inputs_by_name(const ParsedFormula& formula, PairKind kind) {
    std::set<std::string_view> names;
    std::set<std::string_view> set_here;
    walk(formula.main.body, [&](const Syntax& part, const Syntax* parent) {
        const bool is_called =
            parent != nullptr && parent->kind == Syntax::Kind::call && &part == parent->children.data();
        if (part.kind == Syntax::Kind::name && !is_called) names.insert(part.text);
        if (part.sets() || part.walks())
            walk(part.children[0],
                 [&](const Syntax& target, const Syntax*) { set_here.insert(target.text); });
    });
    Inputs inputs = own_names(kind);
    const std::array<PairSide, 2> sides = sides_of(kind);
    for (const std::string_view written : names) {
        const std::string word = folded(written);
        if (set_here.contains(written) || inputs.by_name.contains(written)) continue;
        // Only whole words: a slip such as `boxLeft` must not pass for a shape.
        const bool is_known =
            is_one_of(word, {"p", "point", "circle", "rect", "box", "segment", "line", "wall", "capsule",
                             "triangle", "poly", "polygon", "points", "vertices", "ray", "start", "origin"});
        if (is_known && is_word_for(word, sides[0]) != is_word_for(word, sides[1]))
            add_reading(inputs, written, {is_word_for(word, sides[0]) ? 0U : 1U, Part::whole});
    }
    return inputs;
}

/// Each shape's parts in a row, with either shape first. A ray's move may also come last.
std::vector<std::vector<Input>> orders_of(const PartList& first, const PartList& second, PairKind kind) {
    std::vector<Input> all;
    all.reserve(first.size() + second.size());
    for (const Part part : first) all.push_back({0, part});
    for (const Part part : second) all.push_back({1, part});
    std::vector<std::vector<Input>> orders{all};
    const auto turned_at = [&](std::ptrdiff_t from) {
        std::vector<Input>& order = orders.emplace_back(all);
        std::rotate(order.begin() + from, order.begin() + std::ssize(first), order.end());
    };
    if (is_ray(kind) && first.size() > 1) turned_at(std::ssize(first) / 2);
    if (sides_of(kind)[0] != sides_of(kind)[1]) turned_at(0);
    return orders;
}

}  // namespace

std::vector<Inputs> possible_inputs(const ParsedFormula& formula, PairKind kind) {
    const std::vector<Parameter>& parameters = formula.main.parameters;
    if (parameters.empty()) return {inputs_by_name(formula, kind)};
    // Unless their types say otherwise, these are the pair's own a and b, and a slip is no reason to swap
    // them.
    if (parameters.size() == 2 && parameters[0].name == "a" && parameters[1].name == "b" &&
        parameters[0].type.name.empty())
        return {own_names(kind)};
    std::set<std::string_view> names;
    for (const Parameter& each : parameters) {
        if (!names.insert(each.name).second) throw FormulaError(each.range, "Two parameters have this name.");
    }
    const LayoutJudge judge(formula, kind);
    std::multimap<int, std::vector<Input>, std::greater<>> ranked;
    for (const PartList& first : layouts_of(sides_of(kind)[0])) {
        for (const PartList& second : layouts_of(sides_of(kind)[1])) {
            for (std::vector<Input>& order : orders_of(first, second, kind)) {
                if (const std::optional<int> score = judge.score(order))
                    ranked.emplace(*score, std::move(order));
            }
        }
    }
    if (ranked.empty()) {
        throw FormulaError({parameters.front().range.begin,
                            std::max(parameters.front().range.end, parameters.back().range.end)},
                           fmt::format("These parameters do not fit a {} test. {}", name(kind),
                                       is_ray(kind) ? "Pass the ray's start, its move and the shape."
                                                    : "Pass two shapes, or their points one after another."));
    }
    constexpr std::size_t most_tried = 6;
    std::vector<Inputs> all;
    for (auto each = ranked.begin(); each != ranked.end() && all.size() < most_tried; ++each) {
        Inputs& inputs = all.emplace_back();
        for (std::size_t index = 0; index < parameters.size(); ++index)
            add_reading(inputs, parameters[index].name, each->second[index]);
    }
    return all;
}

}  // namespace graze
