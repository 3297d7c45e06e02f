#include <algorithm>

#include "code/reader/program.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

using Fields = std::array<double, 4>;

Fields fields_for(const Shape& shape, const FormulaSource& source) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const double part = source.anchor == Anchor::centre ? 0.5 : 0;
        return {rect->x + rect->w * part, rect->y + rect->h * part, rect->w, rect->h};
    }
    const auto* circle = std::get_if<Circle>(&shape);
    if (circle == nullptr) return {position(shape).x, position(shape).y, 0, 0};
    const double back = source.circle_anchor == Anchor::corner ? circle->r : 0;
    return {circle->x - back, circle->y - back, circle->r, 0};
}

class Evaluator {
public:
    Evaluator(const Program& program, std::vector<Value>& variables, std::vector<NodeRecord>* records)
        : program_(program), variables_(variables), records_(records) {}

    Value evaluate(std::uint32_t index) {
        const Value value = value_of(program_.nodes[index], index);
        if (records_ != nullptr) (*records_)[index].value = value;
        return value;
    }

    [[nodiscard]] bool is_true(Value value) const { return program_.rules.is_true(value); }

    Trouble trouble = Trouble::none;

private:
    Value noting_trouble(std::uint32_t index, Trouble found, Value value) {
        trouble = std::max(trouble, found);
        if (records_ != nullptr) (*records_)[index].trouble = found;
        return value;
    }

    Value value_of(const Instruction& node, std::uint32_t index) {
        const std::vector<std::uint32_t>& operands = node.operands;
        Trouble found = Trouble::none;
        switch (node.kind) {
            case Instruction::Kind::constant: return node.value;
            case Instruction::Kind::load: {
                const Value value = variables_[node.slot];
                const bool fails = value.type == ValueType::undefined && program_.rules.reading_unset_fails;
                return fails ? noting_trouble(index, Trouble::no_value, value) : value;
            }
            case Instruction::Kind::store: return variables_[node.slot] = evaluate(operands[0]);
            case Instruction::Kind::operate: {
                const Value left = evaluate(operands[0]);
                const Value result = operate(
                    node.op, left, operands.size() > 1 ? evaluate(operands[1]) : left, program_.rules, found);
                return noting_trouble(index, found, result);
            }
            case Instruction::Kind::convert: {
                const Value result = converted(evaluate(operands[0]), node.value.type, program_.rules, found);
                return noting_trouble(index, found, result);
            }
            case Instruction::Kind::both:
            case Instruction::Kind::either: {
                const Value first = evaluate(operands[0]);
                return is_true(first) == (node.kind == Instruction::Kind::both) ? evaluate(operands[1])
                                                                                : first;
            }
            case Instruction::Kind::choose:
            case Instruction::Kind::branch:
                if (is_true(evaluate(operands[0]))) return evaluate(operands[1]);
                return operands.size() > 2 ? evaluate(operands[2]) : Value();
            case Instruction::Kind::block:
            case Instruction::Kind::call: return run_statements(node);
            case Instruction::Kind::answer: {
                const Value value = evaluate(operands[0]);
                answered_ = true;
                return value;
            }
        }
        return {};
    }

    Value run_statements(const Instruction& node) {
        for (const std::uint32_t statement : node.operands) {
            const Value value = evaluate(statement);
            if (!answered_) continue;
            answered_ = node.kind != Instruction::Kind::call;
            return value;
        }
        return node.value;
    }

    const Program& program_;
    std::vector<Value>& variables_;
    std::vector<NodeRecord>* records_;
    bool answered_ = false;
};

}  // namespace

Outcome run(const Program& program, const Shape& a, const Shape& b, std::vector<NodeRecord>* records) {
    // Kept between runs: an audit makes a million of them.
    thread_local std::vector<Value> variables;
    variables.assign(program.variable_count, {program.rules.unset});
    if (records != nullptr) records->assign(program.nodes.size(), {});

    Evaluator runner(program, variables, records);
    std::size_t slot = 0;
    for (const Shape* shape : {&a, &b}) {
        for (const double field : fields_for(*shape, program.source)) {
            const Value held =
                converted({ValueType::f64, 0, field}, program.held_types[slot], runner.trouble);
            variables[slot] = converted(held, program.used_types[slot], runner.trouble);
            ++slot;
        }
    }
    const bool hit = runner.is_true(runner.evaluate(static_cast<std::uint32_t>(program.nodes.size() - 1)));
    return {runner.trouble >= Trouble::division_by_zero ? std::nullopt : std::optional(hit), runner.trouble};
}

Shape as_held(const Program& program, const Shape& shape) {
    Fields held = fields_for(shape, program.source);
    const std::array<Shape, 2> blanks = blank_pair(program.source.pair);
    // Where both shapes are of one type, it must fit in either's place.
    for (const std::size_t side : {0, 1}) {
        if (blanks.at(side).index() != shape.index() && blanks.at(1 - side).index() == shape.index())
            continue;
        for (std::size_t index = 0; index < held.size(); ++index) {
            const double scale = index >= 2 && program.is_held_by_half.at(side) ? 2 : 1;
            Trouble trouble = Trouble::none;
            const Value value = converted({ValueType::f64, 0, held.at(index) / scale},
                                          program.held_types.at(4 * side + index), trouble);
            held.at(index) =
                trouble == Trouble::none ? std::clamp(value.real * scale, -max_magnitude, max_magnitude) : 0;
        }
    }
    const double part = program.source.anchor == Anchor::centre ? 0.5 : 0;
    if (std::holds_alternative<Rect>(shape))
        return Rect{held[0] - held[2] * part, held[1] - held[3] * part, held[2], held[3]};
    const double back = program.source.circle_anchor == Anchor::corner ? held[2] : 0;
    if (std::holds_alternative<Circle>(shape)) return Circle{held[0] + back, held[1] + back, held[2]};
    return Point{held[0], held[1]};
}

}  // namespace graze
