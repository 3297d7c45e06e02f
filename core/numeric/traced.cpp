#include "numeric/traced.hpp"

#include <stdexcept>

namespace graze {

Exact evaluate(Operation operation, const std::vector<Exact>& operands) {
    switch (operation) {
        case Operation::add: return operands[0] + operands[1];
        case Operation::subtract: return operands[0] - operands[1];
        case Operation::multiply: return operands[0] * operands[1];
        case Operation::square: return square(operands[0]);
        case Operation::clamp: return clamp(operands[0], operands[1], operands[2]);
        case Operation::name: break;
    }
    throw std::logic_error("a name has no operands");
}

Traced Traced::of(Operation operation, std::vector<Traced> operands) {
    std::vector<Exact> values;
    values.reserve(operands.size());
    for (const Traced& operand : operands) values.push_back(operand.value);
    return {evaluate(operation, values), operation, std::move(operands)};
}

}  // namespace graze
