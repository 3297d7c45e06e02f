#include "code/reader/field_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace graze {
namespace {

/// In the order of Part. The first of each is its usual name.
constexpr std::array<std::string_view, 40> aliases{
    "x posx positionx xpos",
    "y posy positiony ypos",
    "w width sizex",
    "h height sizey",
    "r radius rad",
    "diameter diam",
    "left minx xmin x1",
    "right maxx xmax x2",
    "top miny ymin y1",
    "bottom maxy ymax y2",
    "centerx centrex cx midx",
    "centery centrey cy midy",
    "halfwidth halfw hw extentx",
    "halfheight halfh hh extenty",
    "position pos location origin p globalposition",
    "center centre c mid",
    "min topleft lowerbound",
    "max end bottomright upperbound",
    "size dimensions",
    "halfsize half extents halfextents",
    "rect bounds hitbox box circle body shape collider transform aabb boundingbox boundingclientrect "
    "globalbounds",
    "x1 ax startx fromx",
    "y1 ay starty fromy",
    "x2 bx endx tox",
    "y2 by endy toy",
    "x3 cx",
    "y3 cy",
    "dx vx movex dirx",
    "dy vy movey diry",
    "endx tox",
    "endy toy",
    "count n numpoints npoints pointcount numvertices vertexcount nverts numverts",
    "p1 a start from begin point1 pointa v1 center1 startpoint",
    "p2 b end to point2 pointb v2 center2 endpoint",
    "p3 c point3 pointc v3",
    "move dir direction d delta velocity vel v motion",
    "end to",
    "points vertices verts pts corners polygon",
    "xs xpoints",
    "ys ypoints"};

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

bool is_alias(std::string_view word, std::size_t part) {
    for (std::string_view rest = aliases.at(part); !rest.empty();) {
        const std::string_view alias = rest.substr(0, rest.find(' '));
        if (alias == word) return true;
        rest.remove_prefix(std::min(alias.size() + 1, rest.size()));
    }
    return false;
}

/// Among the parts of points, rects and circles.
std::optional<Part> part_with_alias(std::string_view word) {
    for (std::size_t index = 0; index <= static_cast<std::size_t>(Part::whole); ++index) {
        if (is_alias(word, index)) return static_cast<Part>(index);
    }
    return std::nullopt;
}

bool side_has(PairSide side, Part part) {
    using enum Part;
    if (side == PairSide::ray && ((part >= move_x && part <= tip_y) || part == move || part == tip))
        return true;
    if (!is_made_of_points(side)) {
        const Shape blank = side == PairSide::rect     ? Shape(Rect{})
                            : side == PairSide::circle ? Shape(Circle{})
                                                       : Point{};
        return part <= whole && has_part(blank, part);
    }
    if ((part >= x1 && part <= y2) || part == p1 || part == p2) return side <= PairSide::triangle;
    if (part == x3 || part == y3 || part == p3) return side == PairSide::triangle;
    if (part == r) return side == PairSide::capsule;
    return part == whole || part == points || (side >= PairSide::triangle && (part == count || part >= xs));
}

/// "rect1MinX" gives rect, 1, min, x.
std::vector<std::string> words_of(std::string_view written) {
    if (written.starts_with("m_")) written.remove_prefix(2);
    std::vector<std::string> words;
    char before = '_';
    for (const char c : written) {
        const bool starts_word =
            before == '_' || is_digit(c) != is_digit(before) || (is_upper(c) && !is_upper(before));
        if (c != '_' && starts_word) words.emplace_back();
        if (c != '_') words.back() += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
        before = c;
    }
    return words;
}

std::string joined(const std::vector<std::string>& words, std::size_t from, std::size_t to) {
    std::string text;
    for (std::size_t index = from; index < to; ++index) text += words[index];
    return text;
}

std::optional<Part> loose_part(const std::string& word, bool pair_has_circle) {
    if (word == "r" && !pair_has_circle) return Part::right;
    if (word == "l") return Part::left;
    if (word == "t") return Part::top;
    // As loose names these are a tag and a letter: x of shape 1, x of the circle.
    for (const char* compound : {"x1", "x2", "y1", "y2", "cx", "cy", "p", "c"}) {
        if (word == compound) return std::nullopt;
    }
    const std::optional<Part> part = part_with_alias(word);
    return part == Part::whole ? std::nullopt : part;
}

/// With a tag of its own, as in `ax1`, a closing 1 or 2 picks a corner.
LooseName as_corner(LooseName loose, const std::vector<std::string>& words, std::size_t after) {
    const bool numbered = after + 1 == words.size() && (words.back() == "1" || words.back() == "2");
    if (!numbered || loose.tag.size() == 1 || (loose.part != Part::x && loose.part != Part::y)) return loose;
    const bool far = words.back() == "2";
    loose.tag.pop_back();
    return {loose.part == Part::x ? (far ? Part::right : Part::left) : (far ? Part::bottom : Part::top),
            loose.tag};
}

}  // namespace

std::string plain_field_name(std::string_view field) {
    const std::vector<std::string> words = words_of(field);
    return joined(words, words.size() > 1 && words[0] == "get" ? 1 : 0, words.size());
}

std::optional<Part> part_named(std::string_view field) { return part_with_alias(plain_field_name(field)); }

std::optional<Part> part_named(std::string_view field, PairSide side) {
    const std::string word = plain_field_name(field);
    if (side == PairSide::ray && (word == "start" || word == "from" || word == "o")) return Part::position;
    for (std::size_t index = 0; index < aliases.size(); ++index) {
        if (side_has(side, static_cast<Part>(index)) && is_alias(word, index))
            return static_cast<Part>(index);
    }
    return std::nullopt;
}

bool depends_on_up(std::string_view written, Part part) {
    const std::string word = plain_field_name(written);
    const bool says_so = word.find("top") != std::string::npos || word.find("bottom") != std::string::npos;
    if (part == Part::min || part == Part::max) return says_so;
    return (part == Part::top || part == Part::bottom) && (says_so || word.find('y') == std::string::npos);
}

std::string_view name(Part part) {
    const std::string_view all = aliases.at(static_cast<std::size_t>(part));
    return all.substr(0, all.find(' '));
}

bool has_part(const Shape& shape, Part part) {
    switch (part) {
        case Part::w:
        case Part::h:
        case Part::half_w:
        case Part::half_h:
        case Part::size:
        case Part::half_size: return std::holds_alternative<Rect>(shape);
        case Part::r:
        case Part::diameter: return std::holds_alternative<Circle>(shape);
        case Part::left:
        case Part::right:
        case Part::top:
        case Part::bottom:
        case Part::min:
        case Part::max: return !std::holds_alternative<Point>(shape);
        default: return true;
    }
}

std::vector<std::string> part_names(PairSide side) {
    std::vector<std::string> names;
    for (const char* each :
         {"p1", "p2", "p3", "points", "x", "y", "width", "height", "radius", "left", "right", "top", "bottom",
          "centerX", "centerY", "center", "position", "size", "move"}) {
        if (part_named(each, side)) names.emplace_back(each);
    }
    return names;
}

std::optional<LooseName> split_loose_name(std::string_view written, bool pair_has_circle) {
    constexpr std::size_t most_words = 6;
    std::vector<std::string> words = words_of(written);
    if (words.empty() || words.size() > most_words) return std::nullopt;

    const auto search = [&]() -> std::optional<LooseName> {
        // The longest run of words that names a part; of equals, the last.
        for (std::size_t length = std::min<std::size_t>(words.size(), 2); length > 0; --length) {
            for (std::size_t from = words.size() - length + 1; from-- > 0;) {
                const std::optional<Part> part =
                    loose_part(joined(words, from, from + length), pair_has_circle);
                if (!part) continue;
                const LooseName loose{*part,
                                      joined(words, 0, from) + joined(words, from + length, words.size())};
                return pair_has_circle ? loose : as_corner(loose, words, from + length);
            }
        }
        return std::nullopt;
    };
    if (std::optional<LooseName> found = search()) return found;
    if (pair_has_circle && (written == "d1" || written == "d2")) return LooseName{Part::diameter, words[1]};
    if (words[0] == "b" && words.size() == 2 && is_digit(words[1][0]))
        return LooseName{Part::bottom, words[1]};

    // Run together, as in `px`, `rectw` or `xa`.
    const std::string first = words[0];
    for (const std::size_t cut : {std::size_t{1}, first.size() - 1}) {
        if (first.size() < 2 || !loose_part(first.substr(cut), pair_has_circle)) continue;
        words[0] = first.substr(cut);
        words.insert(words.begin(), first.substr(0, cut));
        return search();
    }
    const std::optional<Part> leading = first.size() == 2 && words.size() == 1
                                            ? loose_part(first.substr(0, 1), pair_has_circle)
                                            : std::nullopt;
    if (!leading) return std::nullopt;
    return LooseName{*leading, first.substr(1)};
}

}  // namespace graze
