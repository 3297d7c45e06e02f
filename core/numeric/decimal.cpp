#include "numeric/decimal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace graze {
namespace {

constexpr int smallest_plain_exponent = -6;
constexpr int largest_plain_exponent = 20;

mpq_class power_of_ten(int exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    return exponent < 0 ? mpq_class(1, power) : mpq_class(power);
}

/// The power of ten of the first digit of a positive number.
int leading_exponent(const mpq_class& size) {
    int exponent = static_cast<int>(mpz_sizeinbase(size.get_num_mpz_t(), 10)) -
                   static_cast<int>(mpz_sizeinbase(size.get_den_mpz_t(), 10)) + 2;
    while (size < power_of_ten(exponent)) --exponent;
    return exponent;
}

std::string with_point(std::string figures, int exponent) {
    figures.erase(figures.find_last_not_of('0') + 1);
    if (exponent < smallest_plain_exponent || exponent > largest_plain_exponent) {
        if (figures.size() > 1) figures.insert(1, 1, '.');
        return figures.append("e").append(std::to_string(exponent));
    }
    if (exponent < 0) return std::string("0.").append(-exponent - 1, '0').append(figures);

    const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
    if (figures.size() > whole) return figures.insert(whole, 1, '.');
    return figures.append(whole - figures.size(), '0');
}

}  // namespace

Decimal to_decimal(const Exact& value, int digits) {
    const int sign = sgn(value.rational());
    if (sign == 0) return {"0", value};

    const mpq_class size = abs(value.rational());
    const int exponent = leading_exponent(size);
    if (exponent <= largest_plain_exponent) digits = std::max(digits, exponent + 1);

    const int last_place = exponent - digits + 1;
    const mpq_class unit = power_of_ten(last_place);
    const mpz_class units(mpq_class(size / unit + mpq_class(1, 2)));
    const std::string figures = units.get_str();
    std::string text = sign < 0 ? "-" : "";
    text += with_point(figures, last_place + static_cast<int>(figures.size()) - 1);
    return {text, Exact(mpq_class(unit * units * sign))};
}

std::string decimal_text(double value, int digits) {
    const double size = std::abs(value);
    if (size < 1e-6 || size >= 1e15 || digits > 17) return to_decimal(Exact(value), digits).text;
    // In that range no double comes within 1e-33 of itself of a tie that it is not on, so these digits show
    // which way it rounds.
    constexpr int decimals = 40;
    std::array<char, decimals + 8> written{};
    std::to_chars(written.data(), &written.back(), size, std::chars_format::scientific, decimals);
    const int exponent = static_cast<int>(std::strtol(&written[decimals + 3], nullptr, 10));
    digits = std::max(digits, exponent + 1);
    std::uint64_t units = written[0] - '0';
    for (int place = 1; place < digits; ++place) units = 10 * units + (written[place + 1] - '0');
    const std::string figures = std::to_string(units + (written[digits + 1] >= '5' ? 1 : 0));
    return (value < 0 ? "-" : "") + with_point(figures, exponent + static_cast<int>(figures.size()) - digits);
}

}  // namespace graze
