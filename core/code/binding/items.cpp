#include "code/binding/items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

using ItemKind = Item::Kind;
using Edits = std::map<std::string, std::string>;

constexpr std::string_view role_words =
    "pos position loc location center centre centroid mid middle min max lo hi low high lower upper bound "
    "top "
    "bottom bot left right tl br size sizes dim dims dimension dimensions half halfs extent extents start "
    "end "
    "from to "
    "begin origin dir direction delta s coord coords point points vertices verts vertex angle rotation rot "
    "degrees "
    "radians deg sq sqr squared corner";

ItemKind kind_of_pair(const Words& words, bool is_loose) {
    if (has_any(words,
                "size sizes dim dims dimension dimensions extent extents radius radii half halfs wh taille "
                "tamano tamanho"))
        return ItemKind::size;
    if (has_any(words, "w width len length") && (is_loose || words.size() == 1)) return ItemKind::size;
    if (has_any(words, "scale scaling")) return ItemKind::scale;
    if (has_any(
            words,
            "dir direction delta vel velocity speed spd offset acc accel acceleration margin padding gravity "
            "remainder rem subpixel force") ||
        (is_loose && (words == Words{"d"} || words == Words{"v"}))) {
        return ItemKind::direction;
    }
    if (has_any(words, "min max lo hi low high lower upper top bottom bot tl br bl tr"))
        return ItemKind::corner;
    if (has_any(words, "center centre centroid mid middle ctr")) return ItemKind::centre;
    return is_loose && words == Words{"h"} ? ItemKind::size : ItemKind::position;
}

/// The name that a number would have if it were named for the measure that the user gave it.
std::string name_for_measure(std::string_view value) {
    const std::string measure = folded(trimmed(value.substr(value.find('.') + 1)));
    if (measure == "cx" || measure == "cy") return "center_" + measure.substr(1);
    if (is_among(measure, "xs ys")) return measure.substr(0, 1);
    if (measure == "min_x" || measure == "max_x") return measure == "min_x" ? "left" : "right";
    if (measure == "min_y" || measure == "max_y") return measure == "min_y" ? "top" : "bottom";
    return measure == "coordinates" ? "count" : measure;
}

std::optional<std::size_t> side_named_in(std::string_view value) {
    std::string text = folded(trimmed(value));
    if (text.starts_with('-')) text.erase(0, 1);
    if (text == "a" || text.starts_with("a.")) return 0;
    if (text == "b" || text.starts_with("b.")) return 1;
    return std::nullopt;
}

class ItemFinder {
public:
    explicit ItemFinder(const Edits& edits) : edits_(edits) {}

    /// `parent` is null for the roots. `pattern` has what its items inherit.
    void read(const std::vector<Input>& parts, const Input* parent, const Item& pattern) {
        std::vector<std::string> names;
        names.reserve(parts.size());
        for (const Input& part : parts) names.push_back(is_single(part) ? name_of(part) : "");
        std::vector<NameReading> readings;
        readings.reserve(names.size());
        for (const std::string& name : names) readings.push_back(read_name(name, names));
        if (parent) name_nameless(*parent, readings);
        if (parent) name_range(*parent, names, readings);
        if (names.size() == 2 &&
            is_found("^(east north|(lon|lng|longitude) lat(itude)?)$", folded(names[0] + ' ' + names[1])))
            readings = {{Meaning::x}, {Meaning::y}};
        // A vector of four may hold a rect: a corner, and then a size or the far corner.
        const bool is_vector_of_four =
            names == Words{"x", "y", "z", "w"} && !parts[2].is_unread && !parts[3].is_unread;
        if (is_vector_of_four)
            readings = {{Meaning::x}, {Meaning::y}, {Meaning::x, {"2"}}, {Meaning::y, {"2"}}};
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (parts[i].is_angle && readings[i].meaning == Meaning::unknown)
                readings[i].meaning = Meaning::angle;
        }
        settle_by_siblings(names, readings);

        std::vector<bool> taken(parts.size());
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (taken[i] || is_constant(parts[i])) continue;
            Item item = pattern;
            item.is_engines = item.is_engines && !is_vector_of_four;
            if (!parent) item.root = i;
            if (const auto edit = edits_.find(parts[i].path); edit != edits_.end())
                item.side = side_named_in(edit->second);
            if (!is_single(parts[i])) {
                read_composite(parts[i], parent, item);
                continue;
            }
            const auto partner = [&](Meaning meaning) -> const Input* {
                for (std::size_t k = 0; k < parts.size(); ++k) {
                    if (taken[k] || is_constant(parts[k]) || readings[k].meaning != meaning ||
                        readings[k].stem != readings[i].stem)
                        continue;
                    taken[k] = true;
                    return parts[k].form == Input::Form::list ? &parts[k].parts[0] : &parts[k];
                }
                return nullptr;
            };
            item.meaning = readings[i].meaning;
            item.words = readings[i].stem;
            const bool is_size = item.meaning == Meaning::width || item.meaning == Meaning::height;
            if (is_size || (item.meaning >= Meaning::x && item.meaning <= Meaning::z)) {
                item.x = partner(is_size ? Meaning::width : Meaning::x);
                item.y = partner(is_size ? Meaning::height : Meaning::y);
                if (item.x && item.y && !is_size) item.z = partner(Meaning::z);
            }
            if (!item.x || !item.y) {
                item.x = parts[i].form == Input::Form::list ? &parts[i].parts[0] : &parts[i];
                item.y = nullptr;
            }
            finish(item, parts[i], parent, is_size);
        }
    }

    std::vector<Item> items;

private:
    /// A number, or a list with one for each point.
    static bool is_single(const Input& input) {
        return input.form == Input::Form::number ||
               (input.form == Input::Form::list && input.parts.size() == 1 &&
                input.parts[0].form == Input::Form::number);
    }

    [[nodiscard]] bool is_constant(const Input& input) const {
        const auto edit = edits_.find(input.path);
        return input.form == Input::Form::blank || input.form == Input::Form::tiles ||
               (edit != edits_.end() && !side_named_in(edit->second));
    }

    [[nodiscard]] std::string name_of(const Input& input) const {
        if (!input.choices.empty()) return "";
        const auto edit = edits_.find(input.path);
        const bool has_measure = edit != edits_.end() && edit->second.find('.') != std::string::npos;
        return has_measure ? name_for_measure(edit->second) : input.hint;
    }

    static void settle_by_siblings(const std::vector<std::string>& names,
                                   std::vector<NameReading>& readings) {
        const auto count = [&](Meaning meaning) {
            return std::ranges::count(readings, meaning, &NameReading::meaning);
        };
        // In `a, b, c, d, e, f, g, h`, no letter stands for a word.
        const auto is_letter = [](const std::string& name) { return name.size() == 1 && name[0] < 'r'; };
        if (names.size() >= 5 && names[0] == "a" && std::ranges::all_of(names, is_letter) &&
            std::ranges::is_sorted(names)) {
            for (std::size_t i = 0; i < names.size(); ++i) readings[i] = {Meaning::unknown, {names[i]}};
        }
        // A game in three dimensions tests footprints on the ground.
        const bool is_on_ground = count(Meaning::x) > 0 && count(Meaning::y) == 0;
        for (std::size_t i = 0; i < readings.size() && is_on_ground; ++i) {
            if (readings[i].meaning == Meaning::z)
                readings[i].meaning = has_any(words_of(names[i]), "depth") ? Meaning::height : Meaning::y;
        }
        // Beside a width, a flat thing's length or depth is its other side.
        const bool has_z =
            std::ranges::any_of(names, [](const std::string& name) { return has_any(words_of(name), "z"); });
        for (std::size_t i = 0; i < readings.size() && count(Meaning::height) == 0 && !has_z; ++i) {
            Words stem = words_of(names[i]);
            const auto is_its_width = [&](const NameReading& one) {
                return one.meaning == Meaning::width && one.stem == stem;
            };
            const bool is_length = has_any(stem, "length");
            if (std::erase_if(stem, [](const std::string& word) { return is_among(word, "depth length"); }) ==
                0)
                continue;
            const bool is_turned = is_length && count(Meaning::angle) > 0 && count(Meaning::radius) == 0;
            if ((count(Meaning::x) > 0 || is_turned) && std::ranges::any_of(readings, is_its_width))
                readings[i] = {Meaning::height, stem};
        }
        // After `a`, `b` and `c`, `d` is a fourth point and no difference.
        const auto has_stem = [&](const char* stem) {
            return std::ranges::count(readings, Words{stem}, &NameReading::stem) > 1;
        };
        if (has_stem("a") && has_stem("b") && has_stem("c")) {
            for (NameReading& one : readings) {
                if (one.stem == Words{"d"} && one.meaning != Meaning::size) one.stem = {"e"};
            }
        }
        // If every name has `bl`, it is not "bottom left".
        for (const std::string corner : {"tl", "tr", "bl", "br"}) {
            const auto has_it = [&](const NameReading& one) {
                return one.meaning == Meaning::unknown || has_any(one.stem, corner);
            };
            if (count(Meaning::x) < 2 || !std::ranges::all_of(readings, has_it)) continue;
            for (NameReading& one : readings) std::erase(one.stem, corner);
        }
    }

    /// A box may be a range on each axis, as in `box.x.min`.
    static void name_range(const Input& parent, const std::vector<std::string>& names,
                           std::vector<NameReading>& readings) {
        const Words words = words_of(parent.hint);
        if (names.size() != 2 || has_any(words, "x") == has_any(words, "y")) return;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const bool is_low = is_among(folded(names[i]), "min lo low start begin from");
            if (!is_low && !is_among(folded(names[i]), "max hi high end to")) continue;
            readings[i] = {has_any(words, "x") ? (is_low ? Meaning::left : Meaning::right)
                                               : (is_low ? Meaning::top : Meaning::bottom)};
        }
    }

    /// Two numbers by themselves are an x and a y, whatever the code calls them, unless they are a size.
    static void name_nameless(const Input& parent, std::vector<NameReading>& readings) {
        const bool is_tuple =
            parent.form == Input::Form::tuple || (!parent.parts.empty() && parent.parts[0].name == "0");
        if (!is_tuple || !std::ranges::all_of(parent.parts, is_single)) return;
        if (readings.size() == 2) {
            const bool is_size = readings[0].meaning == Meaning::width;
            readings = {{is_size ? Meaning::width : Meaning::x}, {is_size ? Meaning::height : Meaning::y}};
        } else if (std::ranges::count(readings, Meaning::unknown, &NameReading::meaning) > 1 ||
                   (readings.size() > 2 && parent.parts[0].hint == parent.parts[2].hint)) {
            readings.assign(readings.size(), {});
        }
    }

    void read_composite(const Input& input, const Input* parent, Item pattern) {
        for (const std::string& name : {input.hint, held_type(input.type).name}) {
            std::ranges::copy(words_of(name), std::back_inserter(pattern.context));
        }
        const bool is_pair = input.parts.size() <= 3 && std::ranges::all_of(input.parts, is_single) &&
                             (input.parts.size() < 3 || is_among(input.parts[2].name, "z Z"));
        pattern.is_engines = pattern.is_engines || (input.is_engines && !is_pair);
        if (!parent && !is_pair) {
            pattern.sort = input.class_name;
            for (const Input& part : input.class_name.empty() ? input.parts : std::vector<Input>())
                pattern.sort += part.name;
        }
        if (!is_pair) pattern.whose += input.path;
        const std::size_t first = items.size();
        read(input.parts, &input, pattern);
        // A vector may also keep its length.
        const bool holds_vectors = input.form == Input::Form::list && !input.parts.empty() &&
                                   is_found("^(vec|point)", folded(input.parts[0].class_name));
        for (std::size_t i = first; i < items.size(); ++i) {
            if (!parent && items.size() - first > 1) items[i].is_in_record = true;
            if (input.form != Input::Form::list || (items.size() - first > 1 && !holds_vectors) ||
                !items[i].y)
                continue;
            const Words words = words_of(input.hint);
            const bool has_vectors = has_any(words, "normals normal norms axes axis edges");
            items[i].kind = has_vectors ? ItemKind::edges : ItemKind::points;
            if (has_vectors) items[i].words = words;
            items[i].whose = whose_of(words_of(input.hint));
        }
    }

    static std::string whose_of(Words words) {
        std::erase_if(words, [](const std::string& word) { return is_among(word, role_words); });
        return fmt::format("{}", fmt::join(words, " "));
    }

    void finish(Item item, const Input& first, const Input* parent, bool is_size) {
        const bool fills_parent = item.y && parent && parent->parts.size() == (item.z ? 3U : 2U);
        if (fills_parent) std::ranges::copy(words_of(parent->hint), std::back_inserter(item.words));
        if (item.y) {
            item.kind =
                first.form == Input::Form::list ? ItemKind::points : kind_of_pair(item.words, !fills_parent);
            // As in a browser's `event.offsetX`.
            if (!fills_parent && has_any(item.words, "offset") &&
                has_any(item.context, "point mouse event evt ev e"))
                item.kind = ItemKind::position;
            if (is_size && item.kind != ItemKind::scale) item.kind = ItemKind::size;
            if (is_size) item.meaning = Meaning::width;
            const auto edit = edits_.find(item.y->path);
            if (!item.side && edit != edits_.end()) item.side = side_named_in(edit->second);
        }
        item.is_nameless = parent && item.meaning == Meaning::unknown && item.words.empty();
        item.is_unread = item.x->is_unread && (!item.y || item.y->is_unread);
        const bool is_limit = item.meaning == Meaning::unknown && !item.y && has_any(item.words, "min max");
        if (first.has_default && (is_limit || !is_geometric_name(first.name))) item.is_unread = true;
        // A line's optional thickness does not make it a capsule.
        const bool is_thickness =
            (item.meaning == Meaning::width && has_any(item.words, "line segment stroke")) ||
            has_any(words_of(first.name), "thickness");
        if (first.has_default && !parent && !item.y && !item.side && is_thickness) {
            item.meaning = Meaning::neutral;
            item.words = {"thickness"};
        }
        item.whose += whose_of(item.words);
        if (!parent) std::ranges::copy(item.words, std::back_inserter(item.context));
        items.push_back(std::move(item));
    }

    const Edits& edits_;
};

}  // namespace

bool is_extent(const Item& item) {
    constexpr std::array extents{Meaning::width, Meaning::height, Meaning::radius, Meaning::diameter,
                                 Meaning::size};
    return item.kind == ItemKind::size || (!item.y && std::ranges::count(extents, item.meaning) > 0);
}

std::vector<Item> items_of(const CallInputs& inputs, const Edits& edits) {
    ItemFinder finder(edits);
    finder.read(inputs.roots, nullptr, {});
    return std::move(finder.items);
}

}  // namespace graze::usercode
