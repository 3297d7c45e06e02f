#include "code/binding/naming.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

struct Vocabulary {
    Meaning meaning;
    std::string_view words;
};

constexpr std::string_view margin_words =
    "epsilon eps tolerance tol margin padding pad buffer slop skin threshold fudge inset leeway";

/// The first entry that has one of a name's words decides.
constexpr std::array vocabulary{
    Vocabulary{Meaning::neutral, "seconds secs time timer cooldown ticks"},
    Vocabulary{Meaning::x, "x"},
    Vocabulary{Meaning::y, "y"},
    Vocabulary{Meaning::z, "z depth"},
    Vocabulary{Meaning::neutral, margin_words},
    Vocabulary{Meaning::neutral,
               "offset speed velocity vel color colour dt restitution elasticity bounce bounciness gravity "
               "friction damping drag remainder"},
    Vocabulary{Meaning::width,
               "w width wid wd breadth widht witdh wight larg largeur ancho anchura largura larghezza breite "
               "breedte "
               "szerokosc bredde bredd "
               "leveys genislik sirka lebar shirina"},
    Vocabulary{Meaning::height,
               "h height hei ht hgt heigth hight heigh hauteur alt alto altura altezza hoehe hoogte wysokosc "
               "hohe hojde hoyde hojd korkeus yukseklik vyska tinggi vysota"},
    Vocabulary{
        Meaning::radius,
        "r radius rad radii radio raio rayon raggio radious raduis straal promien radie polomer yaricap"},
    Vocabulary{Meaning::diameter, "diameter diam dia thickness diametre diametro durchmesser srednica"},
    Vocabulary{Meaning::left, "left west izquierda izq esquerda gauche links sinistra"},
    Vocabulary{Meaning::right, "right east derecha direita droite rechts destra"},
    Vocabulary{Meaning::top, "top up upper north arriba cima topo haut oben"},
    Vocabulary{Meaning::bottom, "bottom bot down lower south abajo baixo bas unten"},
    Vocabulary{Meaning::angle, "angle rotation rot theta radians degrees deg orient orientation heading ang"},
    Vocabulary{Meaning::count, "n count num number nvert nverts npoints npol npts sides cnt total"},
    Vocabulary{Meaning::size,
               "size sz s side d length len extent taille tamano tamanho laenge groesse longueur rozmiar"},
    Vocabulary{Meaning::scale, "scale zoom mass layer mask category health hp lives"},
    Vocabulary{Meaning::identity, "id uid uuid name team owner type kind tag label"},
};

constexpr std::array<std::string_view, 17> glued_words{
    "width",  "height", "radius", "left", "right", "top", "bottom", "size", "angle",
    "center", "centre", "min",    "max",  "half",  "pos", "start",  "point"};

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

void add_unglued(const std::string& word, Words& words) {
    if (is_among(word, "metade mitad demi moitie halb halbe mezza semi")) {
        words.emplace_back("half");
        return;
    }
    if (is_among(word, "inf sup mini maxi minimum maximum")) {
        words.emplace_back(is_among(word, "inf mini minimum") ? "min" : "max");
        return;
    }
    for (const std::string_view known : glued_words) {
        if (word.size() <= known.size() ||
            is_among(word, "position points stop mine mines miner minion post posts"))
            continue;
        if (word.ends_with(known) || word.starts_with(known)) {
            const std::size_t cut = word.ends_with(known) ? word.size() - known.size() : known.size();
            words.insert(words.end(), {word.substr(0, cut), word.substr(cut)});
            return;
        }
    }
    words.push_back(word);
}

/// Splits a letter off a word where changing that letter gives a sibling's name.
Words with_letter_apart(Words words, const std::vector<Words>& siblings) {
    static constexpr std::array<std::string_view, 6> swaps{"xy", "yx", "wh", "hw", "rx", "dx"};
    for (const std::string_view swap : swaps) {
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string word = words[i];
            for (const std::size_t at : {word.size() - 1, std::size_t{0}}) {
                Words changed = words;
                changed[i][at] = swap[1];
                if (word.size() < 2 || word[at] != swap[0] || std::ranges::count(siblings, changed) == 0)
                    continue;
                words[i] = at == 0 ? word.substr(1) : word.substr(0, at);
                words.emplace_back(1, swap[0]);
                return words;
            }
        }
    }
    return words;
}

constexpr std::array<std::string_view, 4> edge_words{"left", "top", "right", "bottom"};

/// "s" and "left" for `sl`, where there are also `st`, `sr` and `sb`.
Words with_edge_apart(Words words, const std::vector<Words>& siblings) {
    if (words.size() != 1 || words[0].size() < 2) return words;
    const std::string stem = words[0].substr(0, words[0].size() - 1);
    const auto is_there = [&](std::string_view edge) {
        return std::ranges::count(siblings, Words{stem + edge[0]}) > 0;
    };
    const auto* edge =
        std::ranges::find(edge_words, words[0].back(), [](std::string_view full) { return full[0]; });
    return edge != edge_words.end() && std::ranges::all_of(edge_words, is_there)
               ? Words{stem, std::string(*edge)}
               : words;
}

/// `l`, `t`, `r` and `b` are edges only if all four are there, or the first two with a size.
void spell_out_edge(Words& words, const std::vector<Words>& siblings) {
    const auto& edges = edge_words;
    for (std::string& word : words) {
        const std::string letter = word;
        const auto* edge =
            std::ranges::find(edges, letter, [](std::string_view full) { return full.substr(0, 1); });
        const auto has_each = [&](std::string_view letters) {
            return letters.find(letter) != std::string_view::npos &&
                   std::ranges::all_of(letters, [&](char other) {
                       word = other;
                       return std::ranges::count(siblings, words) > 0;
                   });
        };
        const bool has_all =
            edge != edges.end() && (has_each("ltrb") || (is_among(letter, "l t") && has_each("ltwh")));
        word = has_all ? std::string(*edge) : letter;
    }
}

/// `hSize` is across, where there is a `vSize`.
void respell_axis(Words& words, const std::vector<Words>& siblings) {
    constexpr std::array<std::string_view, 6> axes{"h", "v", "hor", "ver", "horizontal", "vertical"};
    for (std::string& word : words) {
        const auto index = static_cast<std::size_t>(std::ranges::find(axes, word) - axes.begin());
        if (index == axes.size() || words.size() < 2 || is_digit(words.back()[0])) continue;
        word = axes.at(index ^ 1U);
        word = std::ranges::count(siblings, words) == 0 ? axes.at(index) : index % 2 == 0 ? "x" : "y";
    }
}

/// Other languages have other letters for a width and a height, such as Portuguese's `l` and `a`.
void respell_extent(Words& words, const std::vector<Words>& siblings) {
    for (std::string& word : words) {
        const std::string letter = word;
        const auto is_there = [&](char other) {
            word = other;
            return std::ranges::count(siblings, words) > 0;
        };
        const bool has_position = letter.size() == 1 && is_there('x') && is_there('y');
        const bool is_width =
            has_position && !is_there('w') &&
            ((letter == "l" && is_there('a')) || (is_among(letter, "l b") && is_there('h')));
        const bool is_height = has_position && !is_there('h') &&
                               ((letter == "a" && is_there('l')) || (letter == "l" && is_there('w')));
        word = is_width ? "w" : is_height ? "h" : letter;
    }
}

}  // namespace

Words words_of(std::string_view name) {
    Words words;
    for (const std::string_view run : names_in(name)) {
        std::string word;
        for (std::size_t i = 0; i <= run.size(); ++i) {
            const char c = i < run.size() ? run[i] : '_';
            const char before = i > 0 ? run[i - 1] : '_';
            const bool ends_capitals = i + 1 < run.size() && run[i + 1] >= 'a' && run[i + 1] <= 'z';
            const bool starts_word =
                (is_upper(c) && (!is_upper(before) || ends_capitals)) || is_digit(c) != is_digit(before);
            if ((c == '_' || starts_word) && !word.empty())
                add_unglued(folded(std::exchange(word, {})), words);
            if (c != '_') word += c;
        }
    }
    if (words.size() > 1 && is_among(words[0], "m get is")) words.erase(words.begin());
    return words;
}

bool has_any(const Words& words, std::string_view list) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

NameReading read_name(std::string_view name, const std::vector<std::string>& siblings) {
    std::vector<Words> others;
    others.reserve(siblings.size());
    for (const std::string& sibling : siblings) others.push_back(words_of(sibling));
    Words words = words_of(name);
    // A web page's `offsetWidth` is a width, and no offset.
    if (is_among(name, "offsetWidth offsetHeight offsetLeft offsetTop") &&
        std::ranges::count(siblings, "offsetWidth") > 0 && std::ranges::count(siblings, "width") == 0)
        words.erase(words.begin());
    words = with_edge_apart(words, others);
    if (!has_any(words, "x y")) respell_axis(words, others);
    if (!has_any(words, "x y")) words = with_letter_apart(words, others);
    spell_out_edge(words, others);
    respell_extent(words, others);
    const auto is_column = [](const Words& other) {
        return other.size() == 1 && is_among(other[0], "col column");
    };
    if (is_column(words) && std::ranges::count(others, Words{"row"}) > 0) words = {"x"};
    if (words == Words{"row"} && std::ranges::any_of(others, is_column)) words = {"y"};
    const auto has_sibling = [&](const char* word) { return std::ranges::count(others, Words{word}) > 0; };
    // Beside a place in pixels they would count cells of some other size.
    if (has_sibling("row") && has_sibling("rows") && (words == Words{"cols"} || words == Words{"columns"}))
        words = {"w"};
    if (has_sibling("row") && words == Words{"rows"} && (has_sibling("cols") || has_sibling("columns")))
        words = {"h"};
    if (words == Words{"beam"} && has_sibling("length")) words = {"w"};
    // GameMaker's names for a velocity.
    if (words.size() == 1 && is_among(words[0], "hsp vsp hspd vspd hspeed vspeed"))
        words = {"speed", words[0][0] == 'h' ? "x" : "y"};
    for (const Vocabulary& entry : vocabulary) {
        // From the end, so that `hW` is a half width.
        for (std::size_t i = words.size(); i-- > 0;) {
            if (!is_among(words[i], entry.words)) continue;
            // In `angle_rad`, rad is a unit.
            if (words[i] == "rad" && has_any(words, "angle rotation rot theta orient orientation")) continue;
            const bool keeps_word = entry.meaning == Meaning::angle || entry.meaning == Meaning::size ||
                                    entry.meaning == Meaning::neutral;
            if (!keeps_word) words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
            return {entry.meaning, words};
        }
    }
    return {Meaning::unknown, words};
}

bool is_size_name(std::string_view name) {
    constexpr std::array sizes{Meaning::width, Meaning::height, Meaning::radius, Meaning::diameter,
                               Meaning::size};
    return std::ranges::count(sizes, read_name(name, {}).meaning) > 0;
}

bool is_margin_name(std::string_view name) { return has_any(words_of(name), margin_words); }

bool is_shape_word(std::string_view word) {
    return is_among(
        word,
        "size sizes half side length extent extents dims dimension dimensions radius radii width height "
        "center centre position location origin start point points vertices corner corners left right "
        "bottom angle rotation degrees radians squared global world local rect rectangle circle ball "
        "line bound bounds bounding hitbox collider collision body shape sprite frame image texture "
        "tile cell object entity player");
}

bool is_vector_name(std::string_view name) {
    const Words words = words_of(name);
    const Meaning meaning = read_name(name, {}).meaning;
    if (has_any(words, "top bottom bot") && has_any(words, "left right")) return true;
    return meaning == Meaning::unknown &&
           has_any(words,
                   "pos position center centre point pt p q start end from to origin location loc mouse "
                   "min max extents vertex v a b c");
}

bool is_points_name(std::string_view name) {
    const Words words = words_of(name);
    return has_any(words, "polygon poly vertices verts points corners") &&
           read_name(name, {}).meaning == Meaning::unknown && !has_any(words, "center centre pos position");
}

bool is_geometric_name(std::string_view name) {
    const Meaning meaning = read_name(name, {}).meaning;
    return (meaning != Meaning::unknown && meaning < Meaning::count) ||
           has_any(words_of(name), "position pos center centre size bounds min max hitbox points vertices");
}

std::string other_axis(std::string_view name) {
    if (is_among(name, "xcor ycor")) return name[0] == 'x' ? "ycor" : "xcor";
    if (!is_among(name, "x y X Y _x _y getX getY GetX GetY get_x get_y")) return {};
    std::string other(name);
    other.back() = static_cast<char>(other.back() ^ 1);  // The codes of x and y differ in the last bit.
    return other;
}

std::string other_extent(std::string_view name) {
    constexpr std::array<std::string_view, 8> pairs{"w", "h", "W", "H", "width", "height", "Width", "Height"};
    const auto index = static_cast<std::size_t>(std::ranges::find(pairs, name) - pairs.begin());
    return index < pairs.size() ? std::string(pairs.at(index ^ 1U)) : "";
}

std::optional<bool> flag_value(std::string_view name) {
    const Words words = words_of(name);
    if (has_any(words,
                "dead destroyed removed deleted hidden disabled inactive collected invincible "
                "invulnerable debug verbose killed grounded ground jumping static kinematic immovable "
                "trigger sensor oneway")) {
        return false;
    }
    if (has_any(
            words,
            "active alive visible enabled solid exists collidable live valid ativo activo actif aktiv vivo"))
        return true;
    return std::nullopt;
}

}  // namespace graze::usercode
