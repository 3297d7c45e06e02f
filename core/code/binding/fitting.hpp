#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "code/binding/items.hpp"
#include "code/binding/operand.hpp"

namespace graze::usercode {

/// A call such as `fillRect(b.x, b.y, b.w, b.h)`, by the names of its x and its width.
struct DrawnCorner {
    std::string x, width;
    std::size_t line = 0;
};

/// The conventions that names leave open, and the option that is taken for each.
struct Conventions {
    struct Question {
        std::string key;
        /// The likelier first.
        std::vector<std::string> options;

        /// The first option goes without saying.
        [[nodiscard]] bool is_rare() const { return options[0].empty(); }
    };

    /// The first option is taken for a question that is not here.
    std::map<std::string, std::size_t> taken;
    std::vector<Question> asked;
    /// A size that no input gives is one of the code's constants.
    bool has_fixed_sizes = false;
    /// What a polygon works out from its points is given to it. Its own constructor would be truer.
    bool feeds_caches = false;
    /// The code has `x - w` and `x + w`, and no test in its file halves w.
    bool spans_both_ways = false;
    /// It adds one x to another, so a hitbox is measured from its owner.
    bool adds_places = false;
    /// The code has an `r1` or an `x2`, so an `r2` is the second shape's.
    bool numbers_its_shapes = false;
    /// Its file has `y2 - y1` for a height.
    bool has_ordered_corners = false;
    /// The code halves its `r`, and its file passes that where p5 and Java take a diameter.
    bool draws_radius_across = false;
    /// Its file uses an engine in which y runs up.
    bool has_y_up_engine = false;
    /// Its file draws rects by their corners, and in no other way.
    std::optional<DrawnCorner> drawn_corner;

    std::size_t pick(const std::string& key, std::vector<std::string> options);
    /// Whether a rare convention is taken. It is stated only if so.
    bool takes_rare(const std::string& key, std::string option);
};

/// Some items, read as one shape.
struct Fitting {
    /// Lower for a more natural reading.
    double cost = 0;
    /// By Input::leaf, as BindingRow::value.
    std::map<std::size_t, std::string> values;
    /// As Binding::is_far_fetched.
    bool is_far_fetched = false;
    /// As Binding::has_blind_names.
    bool has_blind_names = false;
    /// Sentences on what was set to a constant.
    std::vector<std::string> assumes;
    std::vector<LocalOrigin> origins;
};

/// `side` is 0 for A and 1 for B.
[[nodiscard]] Fitting fit_items(const std::vector<const Item*>& items, Operand operand, std::size_t side,
                                Conventions& conventions);

/// What messages call it: "dx, dy", or "velocity".
[[nodiscard]] std::string called(const Item& item);

/// Whether it describes neither shape: a margin, a flag, a name.
[[nodiscard]] bool is_incidental(const Item& item);

/// Whether one of `words` is a usual name for that kind of shape.
[[nodiscard]] bool names_operand(const Words& words, Operand operand);

/// Whether a class of that name is likely to be that kind of shape.
[[nodiscard]] bool is_class_of(std::string_view class_name, Operand operand);

/// Which items describe which shape.
struct Split {
    OperandPair pair;
    std::array<std::vector<const Item*>, 2> sides;
    double cost = 0;
    /// Only for the most natural.
    PairGuess pair_guess;
};

/// The kinds of A and of B, where they are known.
using KindsWanted = std::array<std::optional<Operand>, 2>;

/// Never empty. The most natural comes first, and a few others of the same pair follow. Kinds that are not
/// given are worked out too, with the help of `reached`: the function, and those that it calls.
[[nodiscard]] std::vector<Split> best_splits(const std::vector<Item>& items, KindsWanted wanted,
                                             const Declarations& reached, bool has_fixed_sizes = false);

}  // namespace graze::usercode
