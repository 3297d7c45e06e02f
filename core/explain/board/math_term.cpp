#include "explain/board/math_term.hpp"

#include <algorithm>

namespace graze {
namespace {

Exact quotient(const Exact& a, const Exact& b) {
    return b == Exact() ? b : Exact(mpq_class(a.rational() / b.rational()));
}

/// Exact for the square of a rational. Otherwise finer than the number itself, so that a hairline keeps its
/// sign.
Exact square_root(const Exact& number) {
    if (sgn(number.rational()) <= 0) return {};
    const mpz_class& below = number.rational().get_den();
    const mpz_class product = number.rational().get_num() * below;
    const auto bits = static_cast<mp_bitcnt_t>(160 + mpz_sizeinbase(product.get_mpz_t(), 2));
    mpq_class result(mpz_class(sqrt(mpz_class(product << (2 * bits)))), mpz_class(below << bits));
    result.canonicalize();
    return Exact(result);
}

MathValue value_of(MathTerm::Kind kind, const std::vector<MathTerm>& operands) {
    using enum MathTerm::Kind;
    const MathValue& a = operands.front().value;
    const MathValue& b = operands.back().value;
    const auto shaped = [](const MathValue& like, const Exact& x, const Exact& y) {
        return like.is_vector ? MathValue(x, y) : MathValue(x);
    };
    const auto is_less = [](const MathTerm& p, const MathTerm& q) { return p.value.x < q.value.x; };
    switch (kind) {
        case add: return shaped(a, a.x + b.x, a.y + b.y);
        case subtract: return shaped(a, a.x - b.x, a.y - b.y);
        case negate: return shaped(a, Exact() - a.x, Exact() - a.y);
        case multiply: return shaped(b, a.x * b.x, a.x * b.y);
        case divide: return shaped(a, quotient(a.x, b.x), quotient(a.y, b.x));
        case dot: return MathValue(a.x * b.x + a.y * b.y);
        case cross: return MathValue(a.x * b.y - a.y * b.x);
        case length: return MathValue(a.is_vector ? square_root(a.x * a.x + a.y * a.y) : abs(a.x));
        case root: return MathValue(square_root(a.x));
        case square: return MathValue(a.x * a.x);
        case clamp: return MathValue(std::clamp(a.x, operands[1].value.x, b.x));
        case least: return std::min_element(operands.begin(), operands.end(), is_less)->value;
        case most: return std::max_element(operands.begin(), operands.end(), is_less)->value;
        case vector: return {a.x, b.x};
        case symbol:
        case constant: break;
    }
    return {};
}

}  // namespace

MathTerm MathTerm::named(const std::string& name, MathValue value, Owner owner) {
    return {Kind::symbol, std::move(value), {}, name, name, owner};
}

MathTerm MathTerm::constant(double number) { return {Kind::constant, MathValue(Exact(number))}; }

MathTerm MathTerm::of(Kind kind, std::vector<MathTerm> operands) {
    MathValue result = value_of(kind, operands);
    return {kind, std::move(result), std::move(operands)};
}

MathTerm MathTerm::x() const { return {Kind::symbol, MathValue(value.x), {}, name + ".x", symbol, owner}; }
MathTerm MathTerm::y() const { return {Kind::symbol, MathValue(value.y), {}, name + ".y", symbol, owner}; }

MathTerm expanded(const MathTerm& term) {
    if (term.operands.empty()) return term;
    const MathTerm& a = term.operands.front();
    const MathTerm& b = term.operands.back();
    if (term.kind == MathTerm::Kind::dot)
        return a.name == b.name ? square(a.x()) + square(a.y()) : a.x() * b.x() + a.y() * b.y();
    if (term.kind == MathTerm::Kind::cross) return a.x() * b.y() - a.y() * b.x();
    if (term.kind == MathTerm::Kind::length && a.value.is_vector) return root(square(a.x()) + square(a.y()));
    MathTerm result{term.kind, term.value};
    result.operands.reserve(term.operands.size());
    for (const MathTerm& operand : term.operands) result.operands.push_back(expanded(operand));
    return result;
}

}  // namespace graze
