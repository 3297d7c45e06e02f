#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "audit/search.hpp"
#include "support/support.hpp"

// Collision code as a game would have it, which shares nothing with Graze's geometry.
namespace game {

template <class Number>
struct Vec {
    Number x, y;
    Vec operator-(Vec o) const { return {x - o.x, y - o.y}; }
    [[nodiscard]] Number dot(Vec o) const { return x * o.x + y * o.y; }
    [[nodiscard]] Number cross(Vec o) const { return x * o.y - y * o.x; }
};
using V = Vec<float>;

/// Points and a radius, in float32.
struct Body {
    std::vector<V> points;
    float r = 0;

    explicit Body(const graze::Shape& shape) {
        const auto add = [&](double x, double y) {
            points.push_back({static_cast<float>(x), static_cast<float>(y)});
        };
        std::visit(
            [&](const auto& s) {
                if constexpr (requires { s.r; }) r = static_cast<float>(s.r);
                if constexpr (requires { s.from; }) {
                    add(s.from.x, s.from.y);
                    add(s.to.x, s.to.y);
                } else if constexpr (requires { s.points; }) {
                    for (const graze::Vec2 p : s.points) add(p.x, p.y);
                } else if constexpr (requires { s.w; }) {
                    float turn = 0;
                    if constexpr (requires { s.angle; }) turn = static_cast<float>(s.angle) * 0.0174532925F;
                    for (const auto& [u, v] : {std::pair{0.0, 0.0}, {s.w, 0.0}, {s.w, s.h}, {0.0, s.h}})
                        add(s.x + u * std::cos(turn) - v * std::sin(turn),
                            s.y + u * std::sin(turn) + v * std::cos(turn));
                } else {
                    add(s.x, s.y);
                }
            },
            shape);
    }

    [[nodiscard]] V at(std::size_t index) const { return points[index % points.size()]; }
    [[nodiscard]] std::size_t size() const { return points.size(); }
};

inline float to_segment(V p, V a, V b) {
    const V run = b - a;
    const float t = run.dot(run) > 0 ? std::clamp((p - a).dot(run) / run.dot(run), 0.0F, 1.0F) : 0;
    return std::hypot(p.x - a.x - run.x * t, p.y - a.y - run.y * t);
}

inline bool segments_cross(V a, V b, V c, V d) {
    return (b - a).cross(c - a) * (b - a).cross(d - a) < 0 &&
           (d - c).cross(a - c) * (d - c).cross(b - c) < 0 && std::max(a.x, b.x) >= std::min(c.x, d.x) &&
           std::max(c.x, d.x) >= std::min(a.x, b.x) && std::max(a.y, b.y) >= std::min(c.y, d.y) &&
           std::max(c.y, d.y) >= std::min(a.y, b.y);
}

inline bool holds(const Body& body, V p) {
    bool inside = false;
    for (std::size_t i = 0; body.size() > 2 && i < body.size(); ++i) {
        const V a = body.at(i);
        const V b = body.at(i + 1);
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

inline bool outlines_meet(const Body& a, const Body& b, float margin) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (segments_cross(a.at(i), a.at(i + 1), b.at(j), b.at(j + 1)) ||
                std::min(to_segment(a.at(i), b.at(j), b.at(j + 1)),
                         to_segment(b.at(j), a.at(i), a.at(i + 1))) <= a.r + b.r + margin)
                return true;
        }
    }
    return false;
}

/// Right for every pair of kinds.
inline bool hits(const Body& a, const Body& b, float margin = 1e-4F) {
    return outlines_meet(a, b, margin) || holds(a, b.at(0)) || holds(b, a.at(0));
}

using Code = std::function<graze::CodeAnswer(const graze::CodeCase&)>;

/// Like a child process, it gives up on a batch after a hang.
class Scripted : public graze::Answerer {
public:
    explicit Scripted(Code code) : code_(std::move(code)) {}

    std::vector<graze::CodeAnswer> answer(std::span<const graze::CodeCase> cases) override {
        std::vector<graze::CodeAnswer> answers(cases.size());
        for (std::size_t index = 0; index < cases.size(); ++index) {
            answers[index] = code_(cases[index]);
            if (answers[index].kind != graze::CodeAnswer::Kind::hang) continue;
            ++hangs;
            break;
        }
        return answers;
    }
    [[nodiscard]] std::string ran() const override { return "a script"; }

    int hangs = 0;

private:
    Code code_;
};

inline graze::CodeAnswer said(bool hit) {
    return {hit ? graze::CodeAnswer::Kind::hit : graze::CodeAnswer::Kind::miss};
}

inline graze::OperandPair pair_named(std::string_view name) {
    return graze::operand_pair_named(name).value_or(graze::OperandPair{});
}

inline graze::AuditReport audit_code(std::string_view pair, const Code& code, std::size_t cases = 4'000) {
    Scripted answerer(code);
    graze::AuditReport report;
    graze::search_for_faults({answerer, pair_named(pair)}, {cases}, report);
    return report;
}

inline graze::AuditReport audit_test(std::string_view pair,
                                     const std::function<bool(const Body&, const Body&)>& test,
                                     std::size_t cases = 4'000) {
    return audit_code(
        pair, [&](const graze::CodeCase& one) { return said(test(Body(one.a), Body(one.b))); }, cases);
}

inline std::string titles(const std::vector<graze::Finding>& findings) {
    std::string text;
    for (const graze::Finding& each : findings) text.append(text.empty() ? "" : " ").append(each.title());
    return text;
}

}  // namespace game
