#pragma once

#include <array>
#include <graze/shapes.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "code/binding/code_case.hpp"
#include "code/binding/operand.hpp"
#include "code/binding/user_code.hpp"

// Which quantity of which shape feeds each input of a user's function. Nothing here runs any code.
namespace graze {

struct FunctionInfo {
    /// As BindingRequest::function takes it: "hits", "Ball.hits", or "Ball.hits:42" for one of several
    /// overloads.
    std::string name;
    /// Its head as written, on one line.
    std::string signature;
    std::size_t first_line = 0;
    std::size_t last_line = 0;
    /// Empty unless it looks like a test of two shapes.
    std::optional<OperandPair> pair;
    QueryKind query = QueryKind::overlap;
};

/// The likeliest collision test comes first. Throws Failure.
[[nodiscard]] std::vector<FunctionInfo> functions_in(const UserCode& code);

/// For when the code cannot be run as it stands, or as its names suggest.
enum class LastResort {
    /// Passes objects of the project's classes that are named for the shapes, such as its `Circle`.
    named_classes,
    /// Feeds getters such as `getWidth()` directly, for classes that work those out from an engine's objects.
    without_getters,
    /// The types of other files are made up from their use.
    file_by_itself,
    /// Proposes every reading of the inputs that their names do not rule out. Only a clean run bears one out.
    by_trial,
};
inline constexpr std::array last_resorts{LastResort::named_classes, LastResort::without_getters,
                                         LastResort::file_by_itself, LastResort::by_trial};

struct BindingRequest {
    /// Empty for the likeliest.
    std::string function;
    /// Empty to work it out from the code.
    std::optional<OperandPair> pair;
    /// The user's edits, as BindingRow::name and BindingRow::value. A whole parameter can also be given to a
    /// shape: {"ball", "b"}.
    std::vector<std::pair<std::string, std::string>> binds;
    /// Empty to work it out from the code.
    std::optional<QueryKind> query;
    /// Passes over this many ways of making the call, and any that comes to the same as one of them.
    std::size_t ways_tried = 0;
    std::optional<LastResort> resort;
    /// Names that a toolchain said it lacks. They are sought in the project and kept, or else made up.
    std::vector<std::string> missed;
    /// The type of the numbers that nothing declares. Empty for the one that the code writes most.
    std::string made_number;
};

/// One number that the function takes or, in the row called "result", what its result means.
struct BindingRow {
    std::string name;   ///< "ball.center.x"
    std::string type;   ///< "float"; empty if the code does not say.
    std::string value;  ///< "a.cx", "0" or "true"; empty if it is unbound.
    bool edited = false;
    /// It is an enumeration, and takes only the names of its values.
    bool takes_names = false;

    friend bool operator==(const BindingRow&, const BindingRow&) = default;
};

/// The coarsest type among the numbers that describe the shapes.
enum class NumberType { whole, float32, float64 };

/// What is fixed of a shape whose size the code is not given, in the scene's units.
struct FixedSize {
    /// For a circle, both are its diameter.
    std::optional<double> width, height;
    /// One size stands for both shapes.
    bool is_like_other = false;
    /// From where its position would put it.
    Vec2 offset;

    [[nodiscard]] bool is_set() const { return width || height || is_like_other; }
};

/// Two rows, set to 0, from which the code may measure a shape: an offset, or the position of local points.
struct LocalOrigin {
    /// 0 for A and 1 for B.
    std::size_t side = 0;
    std::size_t x = 0, y = 0;
    bool is_position = false;
    /// Otherwise the code only takes it away, as it would a centre.
    bool is_added = false;
    /// It is a field that the other shape's object would have too.
    bool is_usual_field = false;
    /// What Binding::assumes says of it.
    std::string sentence;
};

/// How sure the kinds of shape are, where Graze worked them out.
struct PairGuess {
    /// What else they may be without going against a name, the likelier first.
    std::vector<OperandPair> others;
    /// No name says what either shape is, and neither has a size.
    bool is_blind = false;
};

struct CallPlan;

struct Binding {
    FunctionInfo function;
    OperandPair pair;
    PairGuess pair_guess;
    QueryKind query = QueryKind::overlap;
    /// What else the code may be, the likelier first, if running it shows that it does not answer `query`.
    std::vector<QueryKind> other_queries;
    /// The function's name, or the user, says that it answers `query`.
    bool is_query_named = false;
    /// For a mover that reads a grid, the side of its tiles. Otherwise 0.
    double tile = 0;
    /// What one of the scene's units is to the code. It is less than 1 for code that measures in tiles.
    double unit = 1;
    /// For A and for B.
    std::array<FixedSize, 2> fixed;
    std::array<Stance, 2> stances{};
    std::vector<LocalOrigin> origins;
    /// It reads a velocity that a push does not have, and gets 0 for it.
    bool lacks_velocity = false;
    std::vector<BindingRow> rows;
    /// What keeps it from running, a sentence each. Empty if it can run.
    std::vector<std::string> unbound;
    /// The same, for what may turn out not to matter when it is run.
    std::vector<std::string> doubts;
    /// The rows that are given a constant only because nothing else fits them.
    std::vector<std::size_t> guessed;
    /// It shares the inputs between the shapes otherwise than names suggest. Only a clean run can bear it
    /// out.
    bool is_long_shot = false;
    /// Names say so little for it that a wrong answer is as likely Graze's slip as the code's.
    bool is_far_fetched = false;
    /// Some inputs have names that Graze does not know, and were taken in order.
    bool has_blind_names = false;
    /// For code that has one shape at the origin: by its corner, and not its centre.
    bool is_corner_at_origin = false;
    /// Sentences: the conventions that it takes where names leave them open, and what it made up.
    std::vector<std::string> assumes;
    /// Those of `assumes` in which alternatives differ, in a few words each: "x, y is the rect's centre".
    std::vector<std::string> conventions;
    /// How far those are from the likeliest: 0 for the proposal.
    int departures = 0;
    NumberType numbers = NumberType::float64;
    /// Which way of making the call it takes, from 0: setting fields, constructors, fixed sizes and so on.
    std::size_t way = 0;
    std::optional<LastResort> resort;
    /// How the call is put together. Alternatives share one.
    std::shared_ptr<const CallPlan> plan;
};

/// Never empty. The first is the proposal; the rest take other conventions, the likelier first.
/// Throws Failure if there is no such function, or an edit names no input or no quantity.
[[nodiscard]] std::vector<Binding> propose_bindings(const UserCode& code, const BindingRequest& request);

/// Other bindings for the function of `failed`. Empty if that resort changes nothing, or leaves something
/// unbound.
[[nodiscard]] std::vector<Binding> propose_by(LastResort resort, const UserCode& code, BindingRequest request,
                                              const Binding& failed);

/// The name of a test of the same two shapes that the function of `failed` calls, in its own file, and that
/// leaves nothing unbound. Empty if there is none.
[[nodiscard]] std::string bindable_helper(const Binding& failed);

/// The paths of the user's files that were read besides the audited one.
[[nodiscard]] std::vector<std::string> other_files_of(const Binding& binding);

struct BindingChoice {
    std::string value;    ///< "a.cx"
    std::string meaning;  ///< "x of the centre"
};
/// What `row` can be set to, besides a number.
[[nodiscard]] std::vector<BindingChoice> choices_for(const Binding& binding, const BindingRow& row);

/// How well the code's own types hold two shapes.
enum class Fit {
    exact,
    /// A slanted segment is given by its direction and its length, which move its ends by a hair.
    aimed,
    /// A number is rounded on its way in, as 0.1 is to a float32, or an angle to radians.
    rounded,
    /// A fraction for a whole number, a negative for an unsigned, an oblong for a square: it is not run.
    impossible,
};
[[nodiscard]] Fit fit_of(const Binding& binding, const CodeCase& one);
[[nodiscard]] Fit fit_of(const Binding& binding, const Shape& a, const Shape& b);

}  // namespace graze
