#pragma once

#include <gmpxx.h>

#include <utility>

#include "numeric/double_double.hpp"
#include "numeric/math.hpp"

namespace graze {

/// A rational number of any size. Every finite double converts without loss.
class Exact {
public:
    Exact() = default;
    explicit Exact(double value) : value_(value) {}
    explicit Exact(DoubleDouble value) : value_(value.high) {
        if (value.low != 0) value_ += value.low;
    }
    explicit Exact(mpq_class value) : value_(std::move(value)) {}

    [[nodiscard]] const mpq_class& rational() const { return value_; }
    [[nodiscard]] DoubleDouble wide() const {
        const double leading = value_.get_d();
        return DoubleDouble::sum(leading, mpq_class(value_ - leading).get_d());
    }

    friend bool operator==(const Exact& a, const Exact& b) { return a.value_ == b.value_; }
    friend bool operator<(const Exact& a, const Exact& b) { return a.value_ < b.value_; }
    friend Exact operator+(const Exact& a, const Exact& b) { return Exact(mpq_class(a.value_ + b.value_)); }
    friend Exact operator-(const Exact& a, const Exact& b) { return Exact(mpq_class(a.value_ - b.value_)); }
    friend Exact operator*(const Exact& a, const Exact& b) { return Exact(mpq_class(a.value_ * b.value_)); }
    friend Exact square(const Exact& a) { return a * a; }
    friend Exact abs(const Exact& a) { return Exact(mpq_class(abs(a.value_))); }
    friend Exact clamp(const Exact& a, const Exact& low, const Exact& high) {
        if (a < low) return low;
        return high < a ? high : a;
    }

private:
    mpq_class value_;
};

/// The last resort: slow, and never in doubt.
class ExactMath : public UntracedMath<Exact> {
public:
    static Order compare(const Exact& left, const Exact& right) { return order_of(left, right); }
    static Order slack(const Exact& left, const Exact& right) { return compare(left, right); }
    static Order order(Order slack) { return slack; }
    static bool is_zero_input(const Exact& input) { return input == Exact(); }
};

}  // namespace graze
