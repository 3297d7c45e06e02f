#include "code/reader/input_types.hpp"

#include <fmt/core.h>

#include <set>
#include <tuple>

#include "code/reader/number_types.hpp"

namespace graze {
namespace {

/// Which of a shape's variables a part is made from. A list of points has the types of the first two.
std::vector<std::size_t> fields_behind(Part part, PairSide side) {
    if (part == Part::r && side == PairSide::capsule) return {4};
    if (part >= Part::x1 && part <= Part::y3)
        return {static_cast<std::size_t>(part) - static_cast<std::size_t>(Part::x1)};
    switch (part) {
        case Part::xs:
        case Part::x:
        case Part::left:
        case Part::centre_x: return {0};
        case Part::ys:
        case Part::y:
        case Part::top:
        case Part::centre_y: return {1};
        case Part::move_x:
        case Part::tip_x:
        case Part::w:
        case Part::r:
        case Part::diameter:
        case Part::half_w:
        case Part::right: return {2};
        case Part::move_y:
        case Part::tip_y:
        case Part::h:
        case Part::half_h:
        case Part::bottom: return {3};
        case Part::p1:
        case Part::position:
        case Part::centre:
        case Part::min: return {0, 1};
        case Part::p2:
        case Part::move:
        case Part::tip:
        case Part::max:
        case Part::size:
        case Part::half_size: return {2, 3};
        case Part::p3: return {4, 5};
        case Part::count: return {};
        default: return {0, 1, 2, 3, 4, 5};
    }
}

class TypeFinder {
public:
    TypeFinder(const ParsedFormula& formula, Program& program) : formula_(formula), program_(program) {}

    void declare(std::size_t shape, Part part, std::string_view type, TextRange range, int depth = 0) {
        const PairSide side = sides_of(program_.source.pair).at(shape);
        std::optional<ValueType> found =
            number_type(type, formula_.dialect, program_.rules.real_type, range, program_.readings);
        if (!found) found = whole_vector_type(type);
        if (found > ValueType::boolean) {
            for (const std::size_t field : fields_behind(part, side))
                declared.at(slots_per_shape * shape + field) = found;
            return;
        }
        constexpr int deepest = 3;
        for (const DeclaredField& field : formula_.fields) {
            if (field.owner != type || depth == deepest) continue;
            std::optional<Part> inner = part_named(field.name, side);
            if (!inner) inner = part_named(field.name);
            // A shape that is passed as a list of vectors.
            if (is_made_of_points(side) && (inner == Part::x || inner == Part::y)) inner = Part::points;
            if (!inner || !seen_.emplace(shape, part, &field).second) continue;
            declare(shape, part == Part::whole ? *inner : part, field.type, field.range, depth + 1);
        }
    }

    std::array<std::optional<ValueType>, 2 * slots_per_shape> declared;

private:
    const ParsedFormula& formula_;
    Program& program_;
    std::set<std::tuple<std::size_t, Part, const DeclaredField*>> seen_;
};

NumberRules rules_of(const Dialect& dialect, const FormulaSource& source) {
    NumberRules rules;
    if (source.numbers == Numbers::f32 && (dialect.is_plain() || dialect.is_c_family()))
        rules.real_type = ValueType::f32;
    if (dialect.has_indents() || dialect.is_lua()) rules.whole_type = ValueType::i64;
    rules.zero_is_true = dialect.is_lua();
    rules.nothing_is_number = dialect.is_javascript() || dialect.is_plain();
    rules.nan_is_true = !rules.nothing_is_number;
    rules.reading_unset_fails = dialect.is_c_family() || dialect.is_python();
    if (rules.reading_unset_fails || dialect.is_javascript()) rules.unset = ValueType::undefined;
    // NumPy's numbers warn and go on.
    rules.raises = dialect.is_python() && source.text.find("np.") == std::string::npos &&
                   source.text.find("numpy.") == std::string::npos;
    rules.is_unbounded = dialect.is_python();
    rules.saturates = dialect.is({FormulaLanguage::java});
    return rules;
}

ListRules list_rules_of(const Dialect& dialect) {
    using enum ListRules::RealIndex;
    return {.first_index = dialect.is_lua() ? 1 : 0,
            .counts_back = dialect.has_indents() || dialect.is_plain(),
            .is_open_ended = dialect.is_javascript() || dialect.is_lua(),
            .real_index = dialect.is_python()     ? fails
                          : dialect.is_gdscript() ? is_cut
                                                  : must_be_whole};
}

ValueType type_in_use(ValueType held, const Dialect& dialect) {
    if (dialect.is_plain() || dialect.is_c_family()) return held;
    return held >= ValueType::f32 || dialect.is_javascript() ? ValueType::f64 : ValueType::i64;
}

}  // namespace

void set_number_rules(const ParsedFormula& formula, const Inputs& inputs, Arithmetic arithmetic,
                      Program& program) {
    const Dialect& dialect = formula.dialect;
    const Numbers numbers = program.source.numbers;
    const bool is_ideal = arithmetic == Arithmetic::ideal;
    program.rules = rules_of(dialect, program.source);
    program.list_rules = list_rules_of(dialect);
    const ValueType chosen = numbers == Numbers::i32   ? ValueType::i32
                             : numbers == Numbers::f32 ? ValueType::f32
                                                       : ValueType::f64;
    program.input_type = is_ideal ? ValueType::f64 : chosen;

    TypeFinder finder(formula, program);
    for (const Parameter& each : formula.main.parameters) {
        const Input input = inputs.by_name.at(each.name);
        if (dialect.is_typed()) finder.declare(input.shape, input.part, each.type.name, each.range);
    }
    if (is_ideal) program.rules.real_type = ValueType::f64;
    for (std::size_t slot = 0; slot < finder.declared.size(); ++slot) {
        const ValueType declared = finder.declared.at(slot).value_or(chosen);
        if (declared != chosen && (declared < ValueType::f32 || chosen < ValueType::f32))
            note_reading(
                program.readings,
                fmt::format("Its numbers have the types that it declares, and not {}.", long_name(numbers)));
        // Wrapping below zero is logic, and not rounding.
        program.held_types.at(slot) = is_ideal && declared != ValueType::u32 ? ValueType::f64 : declared;
        program.used_types.at(slot) = type_in_use(program.held_types.at(slot), dialect);
    }
    if (numbers != Numbers::f64 && type_in_use(chosen, dialect) != chosen) {
        note_reading(
            program.readings,
            fmt::format("The fields hold {} values, but {} computes in {}.", long_name(numbers),
                        dialect.name(),
                        type_in_use(chosen, dialect) == ValueType::f64 ? "float64" : "wider whole numbers"));
    }
}

}  // namespace graze
