#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "audit/search.hpp"
#include "support/support.hpp"

// Response code as games write it, in float32. It uses nothing of Graze's geometry.
namespace game {

using graze::CodeAnswer;
using graze::CodeCase;

struct Box {
    float x, y, w, h;

    explicit Box(const graze::Shape& shape) {
        const auto* point = std::get_if<graze::Point>(&shape);
        const graze::Rect rect =
            point != nullptr ? graze::Rect{point->x, point->y, 0, 0} : std::get<graze::Rect>(shape);
        x = static_cast<float>(rect.x), y = static_cast<float>(rect.y);
        w = static_cast<float>(rect.w), h = static_cast<float>(rect.h);
    }
    float& at(int axis) { return axis == 0 ? x : y; }
    [[nodiscard]] float low(int axis) const { return axis == 0 ? x : y; }
    [[nodiscard]] float size(int axis) const { return axis == 0 ? w : h; }
    [[nodiscard]] float high(int axis) const { return low(axis) + size(axis); }
    [[nodiscard]] bool spans(const Box& other, int axis, float slop = 0) const {
        return low(axis) + slop < other.high(axis) && other.low(axis) + slop < high(axis);
    }
    [[nodiscard]] bool overlaps(const Box& other, float slop = 0) const {
        return spans(other, 0, slop) && spans(other, 1, slop);
    }
};

using Floats = std::array<float, 2>;

inline Floats move_in(const CodeCase& one) {
    return {static_cast<float>(one.move->x), static_cast<float>(one.move->y)};
}
inline CodeAnswer no_hit() { return {CodeAnswer::Kind::miss}; }
inline CodeAnswer offset(float x, float y) {
    if (!std::isfinite(x + y)) return {CodeAnswer::Kind::not_finite};
    return {.kind = CodeAnswer::Kind::hit, .offset = {x, y}};
}
inline CodeAnswer impact(float time, float nx, float ny) {
    return {.kind = CodeAnswer::Kind::hit, .time = time, .normal = graze::Vec2{nx, ny}};
}

inline Floats least_push(const Box& a, const Box& b) {
    Floats way{};
    for (const int axis : {0, 1}) {
        const float back = a.high(axis) - b.low(axis);
        const float on = b.high(axis) - a.low(axis);
        way.at(axis) = back < on ? -back : on;
    }
    return std::abs(way[0]) < std::abs(way[1]) ? Floats{way[0], 0} : Floats{0, way[1]};
}

struct Slabs {
    float enter = -std::numeric_limits<float>::infinity();
    float leave = std::numeric_limits<float>::infinity();
    Floats normal{};

    Slabs(const Box& a, Floats move, const Box& b, bool checks_still_axis = true) {
        for (const int axis : {0, 1}) {
            const float speed = move.at(axis);
            if (speed == 0) {
                if (checks_still_axis && !a.spans(b, axis)) leave = -1;
                continue;
            }
            const float first = (b.low(axis) - a.high(axis)) / speed;
            const float second = (b.high(axis) - a.low(axis)) / speed;
            leave = std::min(leave, std::max(first, second));
            if (std::min(first, second) <= enter) continue;
            enter = std::min(first, second);
            normal = {};
            normal.at(axis) = speed > 0 ? -1 : 1;
        }
    }
    [[nodiscard]] bool hits() const { return enter < leave && enter >= 0 && enter <= 1; }
};

using Mover = std::function<void(Box&, Floats, const std::vector<Box>&)>;
using Code = std::function<CodeAnswer(const CodeCase&)>;

inline Code moving(const Mover& mover) {
    return [mover](const CodeCase& one) {
        const Box start(one.a);
        Box body = start;
        mover(body, move_in(one), std::vector<Box>(one.solids.begin(), one.solids.end()));
        return offset(body.x - start.x, body.y - start.y);
    };
}

/// Moves along one axis, and backs out of what it is then in. Returns whether it did.
inline bool step_and_back_out(Box& body, int axis, float step, const std::vector<Box>& solids,
                              float slop = 1e-3F, float skin = 0) {
    body.at(axis) += step;
    bool is_stopped = false;
    for (const Box& solid : solids) {
        if (step == 0 || !body.overlaps(solid, slop)) continue;
        body.at(axis) = step > 0 ? solid.low(axis) - body.size(axis) - skin : solid.high(axis) + skin;
        is_stopped = true;
    }
    return is_stopped;
}

inline Mover in_substeps(std::array<int, 2> axes, float slop = 1e-3F, float skin = 0) {
    return [=](Box& body, Floats move, const std::vector<Box>& solids) {
        for (const int axis : axes) {
            const int steps = static_cast<int>(std::ceil(std::abs(move.at(axis)) / 4));
            for (int step = 0;
                 step < steps && !step_and_back_out(body, axis, move.at(axis) / static_cast<float>(steps),
                                                    solids, slop, skin);
                 ++step) {
            }
        }
    };
}

inline void by_shortest_push(Box& body, Floats move, const std::vector<Box>& solids) {
    body.x += move[0], body.y += move[1];
    for (const Box& solid : solids) {
        if (!body.overlaps(solid)) continue;
        const Floats push = least_push(body, solid);
        body.x += push[0], body.y += push[1];
    }
}

class InProcess : public graze::Answerer {
public:
    explicit InProcess(Code code) : code_(std::move(code)) {}

    std::vector<CodeAnswer> answer(std::span<const CodeCase> cases) override {
        std::vector<CodeAnswer> answers(cases.size());
        std::ranges::transform(cases, answers.begin(), code_);
        return answers;
    }
    [[nodiscard]] std::string ran() const override { return "in process"; }

private:
    Code code_;
};

inline graze::AuditReport audited(const graze::Query& query, const char* pair, const Code& code,
                                  graze::SearchOptions options = {}) {
    InProcess answerer(code);
    graze::AuditReport report;
    if (options.cases == 0) options.cases = 4'500;
    graze::search_for_faults(
        {.answerer = answerer, .kinds = graze::operand_pair_named(pair).value(), .query = query}, options,
        report);
    return report;
}

}  // namespace game
