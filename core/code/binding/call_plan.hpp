#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "code/binding/binding.hpp"
#include "code/binding/inputs.hpp"
#include "code/binding/quantity.hpp"
#include "code/binding/result.hpp"

namespace graze {

/// All that the runner needs to build a call. A Binding's rows are its numbers in order, any fixed sizes, and
/// its result.
struct CallPlan {
    usercode::Project project;
    const usercode::Declaration* function = nullptr;
    std::shared_ptr<const usercode::Usage> usage;
    usercode::CallInputs inputs;
    /// For an overlap. A response is read from all that the call gives back and changes.
    usercode::ResultPlan result;
    QueryKind query = QueryKind::overlap;
    /// A size that nothing takes is one of the code's constants.
    bool has_fixed_sizes = false;
    /// The other shape's position is given from this one's.
    std::optional<std::size_t> side_at_origin;
};

namespace usercode {

/// Where the adapter finds each number in the flat list that it gets for a case. The single numbers come
/// first, then the length of each list, and then a block for each point, with one number for each that is in
/// a list.
struct Layout {
    explicit Layout(const CallInputs& inputs);

    struct Place {
        std::size_t index = 0;
        /// The list that it is in.
        std::optional<std::size_t> list;
    };
    /// By Input::leaf. For a number in a list, its place for the first point.
    std::vector<Place> places;
    /// Each list, and the place of its length.
    std::vector<std::pair<const Input*, std::size_t>> lists;
    std::size_t fixed_size = 0;
    std::size_t block_size = 0;
};

/// The names that a row gives to the values of an enumeration: "DRONE" for `Role.DRONE`.
[[nodiscard]] std::vector<std::string> choice_names(const Input& leaf);
/// What a row's `value` feeds to `leaf`. Empty if it is nothing that `leaf` can take.
[[nodiscard]] std::optional<Quantity> quantity_for(const Input& leaf, std::string_view value,
                                                   OperandPair pair);

/// Turns shapes into the adapter's numbers, under one binding.
class Feeder {
public:
    /// The binding must have nothing unbound.
    explicit Feeder(const Binding& binding);

    struct Fed {
        std::vector<double> numbers;
        Fit fit = Fit::exact;
        /// A's position as the code takes it, and its centre.
        Vec2 anchor, centre;
        /// As Binding::unit.
        double unit = 1;
    };
    [[nodiscard]] Fed feed(const CodeCase& one) const;

    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// Only for an overlap.
    [[nodiscard]] const ResultMeaning& meaning() const { return *meaning_; }

private:
    struct Sources;
    [[nodiscard]] std::optional<Sources> sources_for(const CodeCase& one) const;
    [[nodiscard]] std::size_t length_of(const Quantity& quantity, const Sources& sources) const;

    std::shared_ptr<const CallPlan> plan_;
    Layout layout_;
    std::vector<const Input*> leaves_;
    std::vector<Quantity> quantities_;
    const ResultMeaning* meaning_;
    /// For a polygon that is passed point by point: how many there is room for.
    std::array<std::size_t, 2> point_counts_{};
    double tile_ = 0;
    double unit_ = 1;
    std::array<FixedSize, 2> fixed_;
    std::array<Stance, 2> stances_;
    bool is_corner_at_origin_;
    /// How many tiles its grid has each way. 0 if it has no edge.
    std::size_t grid_side_ = 0;
};

/// The function's project, with any stand-ins that it needs but does not import, and its usage there.
struct Analysis {
    Project project;
    std::shared_ptr<const Usage> usage;
    /// The same without the function's aftermath, for an overlap. Null if it has none.
    std::shared_ptr<const Analysis> as_test;
};
[[nodiscard]] Analysis analyse(Project project, const Declaration& function, bool skips_getters = false);

/// By BindingRow::name.
using UserEdits = std::map<std::string, std::string>;

/// Checks the rows as they stand, whoever wrote them, and fills in what follows from them.
/// If it `guesses`, a method that nothing declares is hoped not to be called.
void review(Binding& binding, const UserEdits& edits, bool guesses);

struct LikelyQuery {
    QueryKind query;
    /// The function's name says so.
    bool is_named = false;
};
/// What a function may answer, the likeliest first. Never empty.
[[nodiscard]] std::vector<LikelyQuery> likely_queries(const Analysis& analysis, const Declaration& function,
                                                      std::optional<OperandPair> pair);

/// As `propose_bindings`, for one function.
[[nodiscard]] std::vector<Binding> bindings_for(const Analysis& analysis, const Declaration& function,
                                                const BindingRequest& request);

}  // namespace usercode
}  // namespace graze
