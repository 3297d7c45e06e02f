#include "code/reader/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "code/reader/builtins.hpp"
#include "code/reader/number_types.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

using Kind = Syntax::Kind;

struct Candidate {
    Parameter written;
    bool is_parameter = false;
    /// Fields or items are read from it.
    bool has_members = false;
    std::vector<Part> parts_read;
    Part part = Part::whole;
    std::string tag;
    std::optional<std::size_t> shape;
};

class InputFinder {
public:
    InputFinder(const ParsedFormula& formula, PairKind kind) : shapes_(blank_pair(kind)), kind_(kind) {
        gather(formula);
    }

    Inputs find() {
        std::erase_if(candidates_, [this](Candidate& each) { return !classify(each); });
        read_numbered_corners();
        read_four_corners();
        if (shapes_[0].index() != shapes_[1].index()) {
            place_by([&](const Candidate& each) {
                return by_letter(each, !each.is_parameter && each.part == Part::whole);
            });
            place_by([this](const Candidate& each) { return by_parts(each); });
            place_by([this](const Candidate& each) { return by_type_word(each.written.type.name); });
            place_by([this](const Candidate& each) { return by_type_word(each.tag); });
        } else {
            // Parameters go by their order, whatever they are called.
            place_by([&](const Candidate& each) { return by_letter(each, !each.is_parameter); });
        }
        place_by([this](const Candidate& each) { return first_without(each); });

        Inputs inputs;
        for (const Candidate& each : candidates_) {
            const bool fits = each.shape && has_part(shapes_[*each.shape], each.part) &&
                              !is_taken(each, *each.shape, &each);
            if (!fits && each.is_parameter) fail_to_place(each);
            if (!fits) continue;
            inputs.by_name[each.written.name] = {*each.shape, each.part};
            const std::string meaning =
                fmt::format("{}{}{}", *each.shape == 0 ? 'a' : 'b', each.part == Part::whole ? "" : ".",
                            each.part == Part::whole ? "" : name(each.part));
            if (folded(each.written.name) != meaning)
                inputs.reading +=
                    fmt::format("{}{} is {}", inputs.reading.empty() ? "" : ", ", each.written.name, meaning);
        }
        return inputs;
    }

private:
    [[noreturn]] void fail_to_place(const Candidate& each) const {
        throw FormulaError(each.written.range,
                           fmt::format("{} does not fit a {} test. Name loose parameters like x1, y1, w1, "
                                       "h1, r1, x2…, or pass two shapes.",
                                       in_quotes(each.written.name), name(kind_)));
    }

    void gather(const ParsedFormula& formula) {
        std::set<std::string_view> set_here;
        std::map<std::string_view, std::size_t> places;
        for (const Parameter& parameter : formula.main.parameters) {
            if (!places.emplace(parameter.name, candidates_.size()).second)
                throw FormulaError(parameter.range, "Two parameters have this name.");
            candidates_.push_back({parameter, true});
        }
        const std::size_t parameter_count = candidates_.size();
        walk(formula.main.body, [&](const Syntax& part, const Syntax* parent) {
            if (part.kind == Kind::declare || part.walks() ||
                (part.sets() && part.children[0].kind != Kind::member)) {
                walk(part.children[0], [&](const Syntax& target, const Syntax*) {
                    if (target.kind == Kind::name) set_here.insert(target.text);
                });
            } else if (part.sets() && parameter_count > 0) {
                set_here.insert(part.children[0].children[0].text);
            }
            const bool is_first = parent != nullptr && &parent->children[0] == &part;
            if (part.kind != Kind::name || (is_first && parent->kind == Kind::call) ||
                (is_builtin_name(part.text) && !places.contains(part.text)))
                return;
            if (!places.contains(part.text) && set_here.contains(part.text)) return;

            const auto [place, is_new] = places.emplace(part.text, candidates_.size());
            if (is_new) candidates_.push_back({{part.text, {}, part.range}});
            Candidate& candidate = candidates_[place->second];
            const bool unpacked =
                !is_first && parent != nullptr && parent->sets() && parent->children[0].is_list();
            if (unpacked || (is_first && (parent->kind == Kind::member || parent->kind == Kind::index)))
                candidate.has_members = true;
            if (unpacked && parent->children[0].children.size() > 2)
                candidate.parts_read.push_back(parent->children[0].children.size() == 3 ? Part::r : Part::w);
            if (parent != nullptr && parent->kind == Kind::call)
                follow_argument(formula, *parent, part, candidate);
            if (!is_first || parent->kind != Kind::member) return;
            if (const std::optional<Part> read = part_named(parent->text))
                candidate.parts_read.push_back(*read);
        });
        // In a method, the names that are not parameters belong to its own object, which comes first.
        has_parameters_ = parameter_count > 0;
        std::stable_partition(candidates_.begin(), candidates_.end(),
                              [](const Candidate& each) { return !each.is_parameter; });
    }

    /// What a helper reads from an argument says what that is.
    static void follow_argument(const ParsedFormula& formula, const Syntax& call, const Syntax& argument,
                                Candidate& candidate) {
        const auto helper = std::ranges::find(formula.helpers, call.children[0].text, &Function::name);
        const auto place = static_cast<std::size_t>(&argument - &call.children[1]);
        if (helper == formula.helpers.end() || place >= helper->parameters.size()) return;
        walk(helper->body, [&](const Syntax& part, const Syntax*) {
            if (part.kind != Kind::member || part.children[0].kind != Kind::name ||
                part.children[0].text != helper->parameters[place].name)
                return;
            candidate.has_members = true;
            if (const std::optional<Part> read = part_named(part.text)) candidate.parts_read.push_back(*read);
        });
    }

    /// False for a name that can be no input.
    bool classify(Candidate& each) const {
        const bool has_circle = std::ranges::any_of(
            shapes_, [](const Shape& shape) { return std::holds_alternative<Circle>(shape); });
        const std::optional<LooseName> loose = split_loose_name(each.written.name, has_circle);
        const std::string_view type = each.written.type.name;
        const bool typed_number = names_number_type(type) || is_one_of(type, {"number", "T"});
        const bool typed_object = !type.empty() && !typed_number && type != "auto" && !type.ends_with("_t");
        const bool is_object = each.has_members || typed_object ||
                               is_one_of(folded(each.written.name), {"a", "b", "box", "player", "other"});
        const bool is_split = loose && (is_object ? is_vector(loose->part) : true);
        each.tag = is_split ? loose->tag : folded(each.written.name);
        each.part = is_split ? loose->part : Part::whole;
        if (is_one_of(each.tag, {"this", "self", "transform"})) each.tag.clear();

        if (each.is_parameter && !is_split && typed_number) fail_to_place(each);
        if (each.is_parameter) return true;
        if (has_parameters_) return each.tag.empty();
        return is_split || is_object || by_type_word(each.tag) || each.tag.ends_with('1') ||
               each.tag.ends_with('2');
    }

    /// In `px, py, x1, y1, x2, y2` the numbered ones are the rect's corners.
    void read_numbered_corners() {
        const auto count = [this](Part part) {
            return std::ranges::count(candidates_, part, &Candidate::part);
        };
        if (count(Part::x) != 3 || count(Part::w) != 0 ||
            (kind_ != PairKind::point_rect && kind_ != PairKind::circle_rect))
            return;
        for (Candidate& each : candidates_) {
            if ((!each.tag.ends_with('1') && !each.tag.ends_with('2')) ||
                (each.part != Part::x && each.part != Part::y))
                continue;
            const bool far = each.tag.ends_with('2');
            each.part =
                each.part == Part::x ? (far ? Part::right : Part::left) : (far ? Part::bottom : Part::top);
            each.tag = "rect";
        }
    }

    /// In `x1, y1, … x4, y4` the first two corners are one rect's, and the last two the other's.
    void read_four_corners() {
        const auto is_corner = [](const Candidate& each) {
            return (each.part == Part::x || each.part == Part::y) &&
                   is_one_of(each.tag, {"1", "2", "3", "4"});
        };
        if (kind_ != PairKind::rect_rect || candidates_.size() != 8 ||
            !std::ranges::all_of(candidates_, is_corner))
            return;
        for (Candidate& each : candidates_) {
            const bool far = each.tag == "2" || each.tag == "4";
            each.part =
                each.part == Part::x ? (far ? Part::right : Part::left) : (far ? Part::bottom : Part::top);
            each.tag = each.tag <= "2" ? "1" : "2";
        }
    }

    /// Places each name that `rule` has an answer for, and with it all that share its tag.
    template <class Rule>
    void place_by(const Rule& rule) {
        for (Candidate& each : candidates_) {
            if (each.shape) continue;
            each.shape = rule(each);
            if (!each.shape) continue;
            const auto take_along = [&](Candidate& other) {
                const bool goes = !other.shape && other.tag == each.tag &&
                                  has_part(shapes_[*each.shape], other.part) && !is_taken(other, *each.shape);
                if (goes) other.shape = each.shape;
                return goes;
            };
            if (!each.tag.empty()) {
                for (Candidate& other : candidates_) take_along(other);
                continue;
            }
            // Names without a tag need not be of one shape: in `x, y, cx, cy, r` a size claims only what is
            // just before it.
            for (auto place = &each - candidates_.data(); place > 0 && take_along(candidates_[place - 1]);)
                --place;
        }
    }

    static std::optional<std::size_t> by_letter(const Candidate& each, bool applies) {
        const std::string_view written = each.written.name;
        if (!applies) return std::nullopt;
        if (each.tag == "a" || each.tag.ends_with('1') || (written.size() > 1 && written.ends_with('A')))
            return 0;
        if (each.tag == "b" || each.tag.ends_with('2') || (written.size() > 1 && written.ends_with('B')) ||
            each.tag == "other")
            return 1;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> by_parts(const Candidate& each) const {
        std::vector<Part> parts = each.part == Part::whole ? each.parts_read : std::vector{each.part};
        for (const Part part : parts) {
            if (has_part(shapes_[0], part) != has_part(shapes_[1], part))
                return has_part(shapes_[0], part) ? 0 : 1;
        }
        // Of a circle and a rect, it is the rect that people give edges.
        const bool has_edges = std::ranges::any_of(parts, [](Part part) { return !has_part(Point{}, part); });
        return has_edges ? std::optional<std::size_t>(1) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> by_type_word(std::string_view written) const {
        const std::string word = folded(written);
        const auto has = [&](std::initializer_list<std::string_view> pieces) {
            return std::ranges::any_of(
                pieces, [&](std::string_view piece) { return word.find(piece) != std::string::npos; });
        };
        std::string_view type;
        if (is_one_of(word, {"p", "pt"}) || has({"point", "mouse", "cursor"})) type = "point";
        if (word == "c" || has({"circ", "ball"})) type = "circle";
        if (word == "r" || has({"rec", "box", "aabb"})) type = "rect";
        for (const std::size_t index : {0, 1}) {
            if (type_name(shapes_.at(index)) == type) return index;
        }
        return std::nullopt;
    }

    /// Whether another name already gives `shape` what `each` would. With `before`, only earlier names count.
    [[nodiscard]] bool is_taken(const Candidate& each, std::size_t shape,
                                const Candidate* before = nullptr) const {
        const auto axes = [](Part part) {
            if (part == Part::whole || part == Part::position || part == Part::centre) return 3;
            return part == Part::x ? 1 : part == Part::y ? 2 : 0;
        };
        for (const Candidate& other : candidates_) {
            if (&other == before) break;
            if (&other == &each || other.shape != shape) continue;
            // `this.x` and a bare `y` are of one object.
            if (each.tag.empty() && other.tag.empty() &&
                (each.part == Part::whole) != (other.part == Part::whole))
                continue;
            // A method's own fields are never those of a shape that it is given.
            const Candidate& given = each.is_parameter ? each : other;
            if (each.is_parameter != other.is_parameter && given.part == Part::whole && !given.tag.empty())
                return true;
            const auto is_edge = [](Part part) {
                return (part >= Part::left && part <= Part::centre_y) || part == Part::min ||
                       part == Part::max;
            };
            if ((each.part == Part::whole && is_edge(other.part)) ||
                (other.part == Part::whole && is_edge(each.part)))
                return true;
            if (other.part == each.part || (axes(other.part) & axes(each.part)) != 0) return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<std::size_t> first_without(const Candidate& each) const {
        for (const std::size_t shape : {0, 1}) {
            const auto is_whole = [&](const Candidate& other) {
                return other.shape == shape && other.part == Part::whole && other.tag != each.tag;
            };
            if (has_part(shapes_.at(shape), each.part) && !is_taken(each, shape) &&
                std::ranges::none_of(candidates_, is_whole))
                return shape;
        }
        return std::nullopt;
    }

    std::array<Shape, 2> shapes_;
    PairKind kind_;
    std::vector<Candidate> candidates_;
    bool has_parameters_ = false;
};

}  // namespace

Inputs find_inputs(const ParsedFormula& formula, PairKind kind) { return InputFinder(formula, kind).find(); }

}  // namespace graze
