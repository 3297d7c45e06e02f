#include <algorithm>

#include "code/reader/program.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

using Fields = std::array<double, 4>;

Fields fields_for(const Shape& shape, Anchor anchor) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const double part = anchor == Anchor::centre ? 0.5 : 0;
        return {rect->x + rect->w * part, rect->y + rect->h * part, rect->w, rect->h};
    }
    const auto* circle = std::get_if<Circle>(&shape);
    return {position(shape).x, position(shape).y, circle != nullptr ? circle->r : 0, 0};
}

class Runner {
public:
    Runner(const Program& program, std::vector<Value>& variables, std::vector<NodeRecord>* records)
        : program_(program), variables_(variables), records_(records) {}

    Value evaluate(std::uint32_t index) {
        const Value value = value_of(program_.nodes[index], index);
        if (records_ != nullptr) (*records_)[index].value = value;
        return value;
    }

    [[nodiscard]] bool is_true(Value value) const {
        return value.is_true() || (program_.zero_is_true && value.type != ValueType::boolean);
    }

    Trouble trouble = Trouble::none;

private:
    Value noting_trouble(std::uint32_t index, Trouble found, Value value) {
        trouble = std::max(trouble, found);
        if (records_ != nullptr) (*records_)[index].trouble = found;
        return value;
    }

    Value value_of(const Node& node, std::uint32_t index) {
        const std::vector<std::uint32_t>& operands = node.operands;
        Trouble found = Trouble::none;
        switch (node.kind) {
            case Node::Kind::constant: return node.value;
            case Node::Kind::load: return variables_[node.slot];
            case Node::Kind::store: return variables_[node.slot] = evaluate(operands[0]);
            case Node::Kind::operate: {
                const Value left = evaluate(operands[0]);
                const Value result =
                    operate(node.op, left, operands.size() > 1 ? evaluate(operands[1]) : left,
                            program_.real_type, found);
                return noting_trouble(index, found, result);
            }
            case Node::Kind::convert: {
                const Value result = converted(evaluate(operands[0]), node.value.type, found);
                return noting_trouble(index, found, result);
            }
            case Node::Kind::both:
            case Node::Kind::either: {
                const Value first = evaluate(operands[0]);
                return is_true(first) == (node.kind == Node::Kind::both) ? evaluate(operands[1]) : first;
            }
            case Node::Kind::choose:
            case Node::Kind::branch:
                if (is_true(evaluate(operands[0]))) return evaluate(operands[1]);
                return operands.size() > 2 ? evaluate(operands[2]) : Value();
            case Node::Kind::block:
            case Node::Kind::call: return run_statements(node);
            case Node::Kind::answer: {
                const Value value = evaluate(operands[0]);
                answered_ = true;
                return value;
            }
        }
        return {};
    }

    /// A function that ends without an answer gives false, as `undefined`, `None` and `nil` do.
    Value run_statements(const Node& node) {
        for (const std::uint32_t statement : node.operands) {
            const Value value = evaluate(statement);
            if (!answered_) continue;
            answered_ = node.kind != Node::Kind::call;
            return value;
        }
        return {};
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
    variables.assign(program.variable_count, {});
    if (records != nullptr) records->assign(program.nodes.size(), {});

    Runner runner(program, variables, records);
    std::size_t slot = 0;
    for (const Shape* shape : {&a, &b}) {
        for (const double field : fields_for(*shape, program.source.anchor)) {
            variables[slot++] = converted({ValueType::f64, 0, field}, program.input_type, runner.trouble);
        }
    }
    const bool hit = runner.is_true(runner.evaluate(static_cast<std::uint32_t>(program.nodes.size() - 1)));
    return {runner.trouble == Trouble::division_by_zero ? std::nullopt : std::optional(hit), runner.trouble};
}

Shape as_held(const Program& program, const Shape& shape) {
    Fields held = fields_for(shape, program.source.anchor);
    for (double& field : held) {
        Trouble trouble = Trouble::none;
        field = converted({ValueType::f64, 0, field}, program.input_type, trouble).real;
        if (trouble != Trouble::none) field = 0;
        field = std::clamp(field, -max_magnitude, max_magnitude);
    }
    const double part = program.source.anchor == Anchor::centre ? 0.5 : 0;
    if (std::holds_alternative<Rect>(shape))
        return Rect{held[0] - held[2] * part, held[1] - held[3] * part, held[2], held[3]};
    if (std::holds_alternative<Circle>(shape)) return Circle{held[0], held[1], held[2]};
    return Point{held[0], held[1]};
}

}  // namespace graze
