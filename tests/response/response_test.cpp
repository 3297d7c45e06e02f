#include <set>

#include "audit/cases/case_numbers.hpp"
#include "audit/expectation.hpp"
#include "audit/report_text.hpp"
#include "audit/response/level_solids.hpp"
#include "code/runner/case_json.hpp"
#include "response_code.hpp"

using namespace graze;
using namespace game;

namespace {

struct Sample {
    const char* title;
    const Query& query;
    const char* pair;
    /// The kinds, in the report's order.
    const char* faults;
    /// Part of the first fault's situation.
    const char* situation;
    Code code;
};

Code pushing_boxes(float share, float skin) {
    return [=](const CodeCase& one) {
        if (!Box(one.a).overlaps(Box(one.b))) return no_hit();
        const Floats push = least_push(Box(one.a), Box(one.b));
        const auto lengthened = [&](float part) {
            return part == 0 ? 0 : part * share + std::copysign(skin, part);
        };
        return offset(lengthened(push[0]), lengthened(push[1]));
    };
}

Code pushing_circles(bool minds_centres) {
    return [=](const CodeCase& one) {
        const Circle a = std::get<Circle>(one.a);
        const Circle b = std::get<Circle>(one.b);
        const auto dx = static_cast<float>(a.x - b.x);
        const auto dy = static_cast<float>(a.y - b.y);
        const float apart = std::sqrt(dx * dx + dy * dy);
        const float depth = static_cast<float>(a.r + b.r) - apart;
        if (depth <= 0) return no_hit();
        return minds_centres && apart == 0 ? offset(0, -depth)
                                           : offset(dx / apart * depth, dy / apart * depth);
    };
}

Code sweeping(const std::function<CodeAnswer(const Slabs&)>& answer, bool checks_still_axis = true) {
    return [=](const CodeCase& one) {
        return answer(Slabs(Box(one.a), move_in(one), Box(one.b), checks_still_axis));
    };
}

CodeAnswer plain_impact(const Slabs& found) {
    return found.hits() ? impact(found.enter, found.normal[0], found.normal[1]) : no_hit();
}

Code shooting_circles(float root, bool minds_behind) {
    return [=](const CodeCase& one) {
        const Box from(one.a);
        const Circle target = std::get<Circle>(one.b);
        const Floats way = move_in(one);
        const float x = from.x - static_cast<float>(target.x);
        const float y = from.y - static_cast<float>(target.y);
        const float a = way[0] * way[0] + way[1] * way[1];
        const float b = x * way[0] + y * way[1];
        const float discriminant = b * b - a * (x * x + y * y - static_cast<float>(target.r * target.r));
        if (a == 0 || discriminant < 0) return no_hit();
        const float time = (-b + root * std::sqrt(discriminant)) / a;
        return time < 0 && minds_behind ? no_hit()
                                        : impact(std::max(time, 0.0F), x + way[0] * time, y + way[1] * time);
    };
}

void by_whole_pixels(Box& body, Floats move, const std::vector<Box>& solids) {
    for (const int axis : {0, 1}) {
        for (long left = std::lround(std::abs(move.at(axis))); left > 0; --left) {
            Box next = body;
            next.at(axis) += std::copysign(1.0F, move.at(axis));
            if (std::ranges::any_of(solids, [&](const Box& solid) { return next.overlaps(solid, 1e-3F); }))
                break;
            body = next;
        }
    }
}

void by_sweep_and_slide(Box& body, Floats move, const std::vector<Box>& solids) {
    for (int slide = 0; slide < 3; ++slide) {
        float time = 1;
        Floats normal{};
        for (const Box& solid : solids) {
            const Slabs found(body, move, solid);
            if (found.hits() && found.enter < time) time = found.enter, normal = found.normal;
        }
        for (const int axis : {0, 1}) {
            body.at(axis) += move.at(axis) * time + normal.at(axis) * 0.004F;
            move.at(axis) = normal.at(axis) != 0 ? 0 : move.at(axis) * (1 - time);
        }
    }
}

void by_interleaved_steps(Box& body, Floats move, const std::vector<Box>& solids) {
    for (int step = 0; step < 32; ++step) {
        for (const int axis : {0, 1}) step_and_back_out(body, axis, move.at(axis) / 32, solids);
    }
}

void by_one_step(Box& body, Floats move, const std::vector<Box>& solids) {
    for (const int axis : {0, 1}) step_and_back_out(body, axis, move.at(axis), solids);
}

void by_small_pushes(Box& body, Floats move, const std::vector<Box>& solids) {
    for (int step = 0; step < 32; ++step) by_shortest_push(body, {move[0] / 32, move[1] / 32}, solids);
}

std::vector<Sample> samples() {
    const auto endless = [](const Slabs& s) {
        return s.enter < s.leave && s.enter >= 0 ? impact(s.enter, s.normal[0], s.normal[1]) : no_hit();
    };
    return {
        {"least push", push_query(), "rect-rect", "", "", pushing_boxes(1, 0)},
        {"push with a skin", push_query(), "rect-rect", "", "", pushing_boxes(1, 0.01F)},
        {"half a push", push_query(), "rect-rect", "still-overlapping", "", pushing_boxes(0.5F, 0)},
        {"a pixel too many", push_query(), "rect-rect", "too-far", "", pushing_boxes(1, 1)},
        {"circles", push_query(), "circle-circle", "", "", pushing_circles(true)},
        {"concentric circles", push_query(), "circle-circle", "not-finite", "when the centres coincide",
         pushing_circles(false)},
        {"slabs", sweep_query(), "rect-rect", "", "", sweeping(plain_impact)},
        {"slabs that back off", sweep_query(), "rect-rect", "", "", sweeping([](const Slabs& s) {
             return s.hits() ? impact(std::max(0.0F, s.enter - 0.001F), s.normal[0], s.normal[1]) : no_hit();
         })},
        {"a still axis unchecked", sweep_query(), "rect-rect", "phantom", "has no x part or no y part",
         sweeping(plain_impact, false)},
        {"normals crossed", sweep_query(), "rect-rect", "wrong-normal", "", sweeping([](const Slabs& s) {
             return s.hits() ? impact(s.enter, s.normal[1], s.normal[0]) : no_hit();
         })},
        {"a sweep with no end", sweep_query(), "rect-rect", "phantom", "beyond the end of the move",
         sweeping(endless)},
        {"a ray with no end", ray_query(), "point-rect", "", "", sweeping(endless)},
        {"ray and circle", ray_query(), "point-circle", "", "", shooting_circles(-1, true)},
        {"a circle behind", ray_query(), "point-circle", "phantom", "behind the start of the ray",
         shooting_circles(-1, false)},
        {"the far root", ray_query(), "point-circle", "missed wrong-time", "", shooting_circles(1, true)},
        {"x then y", move_query(), "rect-rect", "", "", moving(in_substeps({0, 1}))},
        {"y then x", move_query(), "rect-rect", "", "", moving(in_substeps({1, 0}))},
        {"a skin, and touching counts", move_query(), "rect-rect", "", "",
         moving(in_substeps({0, 1}, -1e-4F, 0.005F))},
        {"whole pixels", move_query(), "rect-rect", "", "", moving(by_whole_pixels)},
        {"interleaved", move_query(), "rect-rect", "", "", moving(by_interleaved_steps)},
        {"sweep and slide", move_query(), "rect-rect", "", "", moving(by_sweep_and_slide)},
        {"one step", move_query(), "rect-rect", "tunnels ends-inside", "above", moving(by_one_step)},
        {"small pushes", move_query(), "rect-rect", "snags", "at a seam", moving(by_small_pushes)},
    };
}

bool passes(const Expectation& expected, const CodeAnswer& answer, QueryKind query) {
    const bool is_cast = query == QueryKind::sweep || query == QueryKind::ray;
    const bool hit = answer.kind == CodeAnswer::Kind::hit &&
                     (is_cast ? answer.time != 1 : query == QueryKind::move || answer.offset != Vec2{});
    const auto within = [](double value, std::pair<double, double> range) {
        return range.first <= value && value <= range.second;
    };
    const Vec2 normal = answer.normal.value_or(Vec2{});
    return failure_in(answer) == Fault::none && hit == expected.hit &&
           (!expected.time || within(answer.time, *expected.time)) &&
           (!expected.normal || length(normal * (1 / length(normal)) - *expected.normal) <= 0.05) &&
           (!expected.offset || boxes_meet(*expected.offset, {answer.offset, answer.offset})) &&
           (!expected.push_length || within(length(answer.offset), *expected.push_length));
}

std::string kinds_in(const AuditReport& report) {
    std::string kinds;
    for (const Finding& finding : report.faults)
        kinds += (kinds.empty() ? "" : " ") + std::string(finding.title());
    return kinds;
}

}  // namespace

TEST_CASE(
    "right response code comes out clean, and wrong code gets its fault, its situation and a failing test") {
    for (const Sample& sample : samples()) {
        const AuditReport report = audited(sample.query, sample.pair, sample.code);
        INFO(std::string(sample.title), "\n", report_text(report));
        CHECK(kinds_in(report) == sample.faults);
        CHECK(report.answered > 800);
        if (!report.faults.empty()) CHECK(has(report.faults.front().situation, sample.situation));
        for (const Finding& finding : report.faults) {
            CHECK(denominator_of(finding.example) == 1);
            CHECK(finding.example.solids.size() <= 3);
            const Expectation expected = expectation_for(finding);
            CHECK_FALSE(passes(expected, finding.answer, sample.query.kind()));
            CHECK(passes(expected, sample.query.exact_answer(finding.example), sample.query.kind()));
        }
    }
}

TEST_CASE("a mover that touches and counts touching is stuck for good, which is a fault") {
    CHECK(has(kinds_in(audited(move_query(), "rect-rect", moving(in_substeps({0, 1}, -1e-4F)))), "snags"));
}

TEST_CASE("a mover that adds its own gravity is not judged") {
    const Mover falling = [](Box& body, Floats move, const std::vector<Box>& solids) {
        in_substeps({0, 1})(body, {move[0], move[1] + 0.5F}, solids);
    };
    CHECK(has(failure_of([&] { (void)audited(move_query(), "rect-rect", moving(falling)); }),
              "nothing was checked"));
}

TEST_CASE("a mover that is never faster than its body is wide does not tunnel") {
    CHECK_FALSE(
        has(kinds_in(audited(move_query(), "rect-rect", moving(by_one_step), {.top_speed = 4})), "tunnels"));
}

TEST_CASE("for every pair of kinds the cases are mostly fair, and the judge accepts the core's own answer") {
    for (const Query* query : {&push_query(), &sweep_query(), &move_query()}) {
        for (std::size_t kinds_index = 0; kinds_index < 81; ++kinds_index) {
            const OperandPair kinds{static_cast<Operand>(kinds_index / 9),
                                    static_cast<Operand>(kinds_index % 9)};
            std::size_t fair = 0;
            for (std::size_t index = 0; index < 22; ++index) {
                const ShapePair pair = query->make_case(kinds, CaseSort::plain, kinds_index * 22 + index);
                if (form_of(pair, kinds) == Form::unfit || !query->admits(pair)) continue;
                ++fair;
                INFO(name(query->kind()), " ", case_members(pair), " ",
                     query->answer_text(query->exact_answer(pair)));
                CHECK(name(query->judge(pair, query->exact_answer(pair))) == "");
            }
            INFO(name(query->kind()), " ", name(kinds));
            CHECK(fair >= 12);
        }
    }
}

TEST_CASE("on a level, each fault is a place on it") {
    Scene scene;
    for (int column = 0; column < 12; ++column) scene.add({Rect{column * 16.0, 160, 16, 16}});
    scene.add({Rect{400, 0, 2, 160}});
    scene.add({Polygon{{{600, 0}, {640, 0}, {640, -40}}}});
    const auto level = std::make_shared<LevelSolids>(solids_in(scene, false));
    CHECK(level->actor == Vec2{12, 12});

    const AuditReport clean =
        audited(move_query(), "rect-rect", moving(in_substeps({0, 1})), {.over = level});
    INFO(report_text(clean));
    CHECK(clean.faults.empty());
    CHECK(has(report_text(clean), "against 13 of the level's 14 solids"));
    CHECK(has(report_text(clean), "1 solid was left out"));

    // At 20 a frame it can pass the thin wall, but not 16 of floor.
    const AuditReport fast =
        audited(move_query(), "rect-rect", moving(by_one_step), {.top_speed = 20, .over = level});
    REQUIRE_FALSE(fast.faults.empty());
    for (const Finding& finding : fast.faults) {
        CHECK(finding.fault == Fault::tunnels);
        CHECK(std::abs(finding.place.value().x - 401) == 1);
    }
    const AuditReport catching =
        audited(move_query(), "rect-rect", moving(by_small_pushes), {.top_speed = 8, .over = level});
    REQUIRE_FALSE(catching.faults.empty());
    for (const Finding& finding : catching.faults) {
        CHECK(finding.fault == Fault::snags);
        CHECK(std::fmod(finding.place.value().x, 16) == 0);
    }
}

TEST_CASE("a command's answers are read as people's JSON libraries write them") {
    const auto kind_of = [](const char* line, QueryKind query) {
        return answer_in_line(line, query).value_or(CodeAnswer{}).kind;
    };
    using enum CodeAnswer::Kind;
    CHECK(kind_of("null\r", QueryKind::push) == miss);
    CHECK(kind_of(R"({"toi": null})", QueryKind::ray) == miss);
    CHECK(kind_of(R"({"toi": Infinity})", QueryKind::sweep) == miss);
    CHECK(kind_of(R"({"toi": NaN})", QueryKind::sweep) == not_finite);
    CHECK(kind_of(R"({"push": [null, null]})", QueryKind::push) == not_finite);
    CHECK(kind_of(R"({"moved": [-nan, 0]})", QueryKind::move) == not_finite);
    CHECK(kind_of("frame 3: null", QueryKind::push) == skipped);
    const CodeAnswer read = answer_in_line(R"({"toi": 0.25, "normal": [0, -1]})", QueryKind::sweep).value();
    CHECK(read.time == 0.25);
    CHECK(read.normal == Vec2{0, -1});
    CHECK(has(failure_of([] { (void)answer_in_line(R"({"push": 3})", QueryKind::push); }), "must be [x, y]"));
}
