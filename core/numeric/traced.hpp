#pragma once

#include <string>
#include <vector>

#include "numeric/exact.hpp"

namespace graze {

enum class Operation { name, add, subtract, multiply, square, clamp };

/// What `operation`, which is not `name`, makes of `operands`.
[[nodiscard]] Exact evaluate(Operation operation, const std::vector<Exact>& operands);

/// An exact number together with the expression that made it.
struct Traced {
    Exact value;
    Operation operation = Operation::name;
    std::vector<Traced> operands;
    std::string name;  ///< Only for Operation::name.
    Owner owner = Owner::none;

    static Traced of(Operation operation, std::vector<Traced> operands);

    friend Traced operator+(const Traced& a, const Traced& b) { return of(Operation::add, {a, b}); }
    friend Traced operator-(const Traced& a, const Traced& b) { return of(Operation::subtract, {a, b}); }
    friend Traced operator*(const Traced& a, const Traced& b) { return of(Operation::multiply, {a, b}); }
    friend Traced square(const Traced& a) { return of(Operation::square, {a}); }
    friend Traced clamp(const Traced& a, const Traced& low, const Traced& high) {
        return of(Operation::clamp, {a, low, high});
    }
};

/// One thing that a predicate did: it defined `left` as `right`, or it asked whether `left < right`.
struct TraceEntry {
    enum class Kind { definition, comparison };
    Kind kind;
    Traced left;
    Traced right;
};

/// Exact math that keeps a record, in the steps that the predicate announces with a `Stage`.
template <class Stage>
class TracedMath {
public:
    using Number = Traced;
    struct Step {
        Stage stage;
        std::vector<TraceEntry> entries;
    };

    static Traced input(Owner owner, std::string_view name, DoubleDouble value) {
        return {Exact(value), Operation::name, {}, std::string(name), owner};
    }
    Traced named(Owner owner, std::string_view name, const Traced& value) {
        Traced result{value.value, Operation::name, {}, std::string(name), owner};
        steps_.back().entries.push_back({TraceEntry::Kind::definition, result, value});
        return result;
    }
    Traced named(std::string_view name, const Traced& value) { return named(Owner::none, name, value); }

    void step(Stage stage) {
        if (steps_.empty() || steps_.back().stage != stage) steps_.push_back({stage, {}});
    }
    Order compare(const Traced& left, const Traced& right) {
        steps_.back().entries.push_back({TraceEntry::Kind::comparison, left, right});
        return order_of(left.value, right.value);
    }
    Order slack(const Traced& left, const Traced& right) { return compare(left, right); }
    static Order order(Order slack) { return slack; }
    static bool is_zero_input(const Traced& input) { return input.value == Exact(); }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

private:
    std::vector<Step> steps_;
};

}  // namespace graze
