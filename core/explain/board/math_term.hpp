#pragma once

#include <string>
#include <vector>

#include "numeric/exact.hpp"

namespace graze {

/// A number or a vector. It is exact but for roots, which are good to more than 40 digits.
struct MathValue {
    Exact x;
    Exact y;
    bool is_vector = false;

    MathValue() = default;
    explicit MathValue(Exact number) : x(std::move(number)) {}
    explicit MathValue(DoubleDouble number) : x(number) {}
    MathValue(Exact across, Exact down) : x(std::move(across)), y(std::move(down)), is_vector(true) {}
    explicit MathValue(const DoubleDoubleVec& vector) : x(vector.x), y(vector.y), is_vector(true) {}

    friend bool operator==(const MathValue&, const MathValue&) = default;
};

/// A formula as a textbook has it, with roots, quotients and vectors, and its value.
struct MathTerm {
    enum class Kind {
        symbol,
        constant,
        add,
        subtract,
        negate,
        multiply,
        divide,
        dot,
        cross,
        length,  ///< Of a vector; for a number, its size.
        root,
        square,
        clamp,
        least,
        most,
        vector,
    };

    Kind kind = Kind::constant;
    MathValue value;
    std::vector<MathTerm> operands;
    /// For a symbol: "P.x" is part of what is drawn as "P".
    std::string name;
    std::string symbol;
    Owner owner = Owner::none;

    [[nodiscard]] static MathTerm named(const std::string& name, MathValue value, Owner owner = Owner::none);
    [[nodiscard]] static MathTerm constant(double number);
    /// A quotient by 0, or the root of a negative number, is given as 0.
    [[nodiscard]] static MathTerm of(Kind kind, std::vector<MathTerm> operands);

    // The parts of a vector's symbol.
    [[nodiscard]] MathTerm x() const;
    [[nodiscard]] MathTerm y() const;

    [[nodiscard]] DoubleDouble number() const { return value.x.wide(); }
    [[nodiscard]] DoubleDoubleVec place() const { return {value.x.wide(), value.y.wide()}; }
    [[nodiscard]] int sign() const { return sgn(value.x.rational()); }

    friend MathTerm operator+(const MathTerm& a, const MathTerm& b) { return of(Kind::add, {a, b}); }
    friend MathTerm operator-(const MathTerm& a, const MathTerm& b) { return of(Kind::subtract, {a, b}); }
    friend MathTerm operator-(const MathTerm& a) { return of(Kind::negate, {a}); }
    /// A number first, and then a number or a vector.
    friend MathTerm operator*(const MathTerm& a, const MathTerm& b) { return of(Kind::multiply, {a, b}); }
    friend MathTerm operator/(const MathTerm& a, const MathTerm& b) { return of(Kind::divide, {a, b}); }
    // These three take symbols.
    friend MathTerm dot(const MathTerm& a, const MathTerm& b) { return of(Kind::dot, {a, b}); }
    friend MathTerm cross(const MathTerm& a, const MathTerm& b) { return of(Kind::cross, {a, b}); }
    friend MathTerm length(const MathTerm& a) { return of(Kind::length, {a}); }
    friend MathTerm root(const MathTerm& a) { return of(Kind::root, {a}); }
    friend MathTerm square(const MathTerm& a) { return of(Kind::square, {a}); }
    friend MathTerm clamp(const MathTerm& a, const MathTerm& low, const MathTerm& high) {
        return of(Kind::clamp, {a, low, high});
    }
    friend MathTerm vector_of(const MathTerm& x, const MathTerm& y) { return of(Kind::vector, {x, y}); }
};

[[nodiscard]] inline MathTerm least_of(std::vector<MathTerm> terms) {
    return terms.size() == 1 ? terms.front() : MathTerm::of(MathTerm::Kind::least, std::move(terms));
}
[[nodiscard]] inline MathTerm most_of(std::vector<MathTerm> terms) {
    return terms.size() == 1 ? terms.front() : MathTerm::of(MathTerm::Kind::most, std::move(terms));
}

/// With each product and length of vectors written out in their parts.
[[nodiscard]] MathTerm expanded(const MathTerm& term);

}  // namespace graze
