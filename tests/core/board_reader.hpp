#pragma once

#include <gmpxx.h>

#include <map>
#include <set>

#include "explain/working.hpp"
#include "support/support.hpp"

// Checks written math as a student with a calculator would, from nothing but its text.
namespace graze {

/// One number, or the two of a vector.
using Reading = std::vector<mpq_class>;

class BoardReader {
public:
    explicit BoardReader(std::string text) : text_(std::move(text)) {}

    bool skip(std::string_view token) {
        if (text_.compare(at_, token.size(), token) != 0) return false;
        at_ += token.size();
        return true;
    }
    [[nodiscard]] bool is_done() const { return at_ == text_.size(); }

    Reading sum() {
        Reading value = product();
        for (bool adds = false; (adds = skip(" + ")) || skip(" - ");) {
            const Reading other = product();
            REQUIRE(other.size() == value.size());
            for (std::size_t part = 0; part < value.size(); ++part)
                value[part] += other[part] * (adds ? 1 : -1);
        }
        return value;
    }

private:
    Reading product() {
        Reading value = power();
        for (bool times = false; (times = skip(" × ")) || skip(" / ");) {
            Reading other = power();
            if (times) std::swap(value, other);
            REQUIRE((other.size() == 1 && (times || other[0] != 0)));
            for (mpq_class& part : value)
                part = times ? mpq_class(part * other[0]) : mpq_class(part / other[0]);
        }
        return value;
    }

    Reading power() {
        const bool is_negated = skip("-");
        Reading value = atom();
        if (skip("²")) value = {value.at(0) * value.at(0)};
        for (mpq_class& part : value) part *= is_negated ? -1 : 1;
        return value;
    }

    Reading list() {
        Reading values = sum();
        while (skip(", ")) values.push_back(sum().at(0));
        REQUIRE(skip(")"));
        return values;
    }

    Reading atom() {
        if (skip("(")) return list();
        if (skip("min(")) return {std::ranges::min(list())};
        if (skip("max(")) return {std::ranges::max(list())};
        if (skip("clamp(")) {
            const Reading values = list();
            return {std::min(std::max(values.at(0), values.at(1)), values.at(2))};
        }
        if (skip("√(")) return {root(list().at(0))};
        if (!skip("|")) return {decimal()};
        const Reading inside = sum();
        REQUIRE(skip("|"));
        return {abs(inside.at(0))};
    }

    static mpq_class root(const mpq_class& square) {
        REQUIRE((square >= 0));
        mpq_class whole(sqrt(square.get_num()), sqrt(square.get_den()));
        if (whole * whole == square) return whole;
        return mpq_class(mpf_class(sqrt(mpf_class(square, 400)), 400));
    }

    mpq_class decimal() {
        std::size_t end = text_.find_first_not_of(".0123456789", at_);
        if (end != std::string::npos && text_[end] == 'e')
            end = text_.find_first_not_of("-0123456789", end + 1);
        std::string number = text_.substr(at_, end - at_);
        REQUIRE(!number.empty());
        at_ += number.size();
        int exponent = 0;
        if (const auto e = number.find('e'); e != std::string::npos) {
            exponent = std::stoi(number.substr(e + 1));
            number.erase(e);
        }
        if (const auto point = number.find('.'); point != std::string::npos) {
            number.erase(point, 1);
            exponent -= static_cast<int>(number.size() - point);
        }
        const mpq_class scale(std::string("1").append(std::abs(exponent), '0'));
        const mpq_class digits(number, 10);
        return exponent < 0 ? mpq_class(digits / scale) : mpq_class(digits * scale);
    }

    std::string text_;
    std::size_t at_ = 0;
};

/// Within one unit of the last place shown: two decimals, or three digits below 1.
inline bool is_about(const mpq_class& worked, const mpq_class& shown) {
    const mpq_class size = abs(shown);
    const mpq_class room = size == 0  ? mpq_class(1e-3)
                           : size < 1 ? mpq_class(size / 100)
                                      : std::max(mpq_class(0.01), mpq_class(size * 1e-13));
    return abs(worked - shown) <= room;
}

inline void check_arithmetic(const Line& line) {
    if (line.outcome) {
        BoardReader numbers(plain_text(line.parts.at(1)));
        const mpq_class left = numbers.sum().at(0);
        REQUIRE(numbers.skip(" < "));
        REQUIRE(order_of(left, numbers.sum().at(0)) == line.outcome);
        return;
    }
    std::vector<Reading> stages;
    for (std::size_t index = 1; index < line.parts.size(); ++index) {
        BoardReader reader(plain_text(line.parts[index]));
        const bool is_equal = reader.skip("= ");
        if (!is_equal && !reader.skip("≈ ")) return;
        stages.push_back(reader.sum());
        REQUIRE(reader.is_done());
        if (is_equal && index > 1) REQUIRE((stages.back() == stages[stages.size() - 2]));
    }
    for (const Reading& stage : stages) REQUIRE(std::ranges::equal(stage, stages.back(), is_about));
}

/// Checks every line, and that each symbol is drawn, and given a value before it is used. Returns the last
/// value written for each symbol.
inline std::map<std::string, std::vector<double>> check_board(const std::vector<Step>& steps) {
    std::map<std::string, std::vector<double>> values;
    const auto note_value = [&](const std::string& name, const std::string& text) {
        BoardReader reader(text);
        REQUIRE((reader.skip("= ") || reader.skip("≈ ")));
        values[name].clear();
        for (const mpq_class& part : reader.sum()) values[name].push_back(part.get_d());
    };
    // A shape's own numbers are in the picture and in its fields.
    const auto is_of_a_shape = [](const std::string& name) {
        const bool is_shadow = name.ends_with(".min") || name.ends_with(".max");
        return !is_shadow && (name[0] == 'A' || name[0] == 'B' || name == "C" || name == "P" ||
                              (name[0] == 'b' && name.find('.') != std::string::npos));
    };
    for (const Step& step : steps) {
        REQUIRE(!step.title.empty());
        for (const Line& line : step.lines) {
            INFO(plain_text(line.parts[0]));
            check_arithmetic(line);
            for (const Phrase& part : line.parts) {
                const bool defines = part.size() > 2 && !part[0].symbol.empty() &&
                                     (part[1].text == " = " || part[1].text == " ≈ ");
                for (const Span& span : part) {
                    if (span.symbol.empty()) continue;
                    INFO(span.symbol);
                    REQUIRE(std::ranges::any_of(steps,
                                                [&](const Step& each) { return each.draws(span.symbol); }));
                    const bool is_being_defined =
                        span.symbol == line.parts[0][0].symbol || (defines && span.symbol == part[0].symbol);
                    REQUIRE((is_being_defined || values.contains(span.symbol) || is_of_a_shape(span.symbol)));
                }
                if (!defines) continue;
                const std::string last = plain_text(line.parts.back());
                const bool is_worked = last.starts_with("= ") || last.starts_with("≈ ");
                note_value(part[0].symbol, is_worked ? last : "= " + part[2].text);
            }
        }
    }
    return values;
}

}  // namespace graze
