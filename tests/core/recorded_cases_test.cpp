#include "formats/cases.hpp"
#include "geometry/shape_tools.hpp"
#include "graze/sweep.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

double largest_number(Shape shape) {
    double largest = 0;
    for (const Field& field : fields_of(shape)) largest = std::max(largest, std::abs(*field.value));
    return largest;
}

void check_distance(const Case& known, const Contact& found, double distance) {
    CHECK(std::abs(found.distance - distance) <=
          1e-9 * std::max(largest_number(known.a), largest_number(known.b)) + 1e-323);
    // Classic hairlines too are right to nine digits of their own size.
    if (has_short_predicate(known.a, known.b))
        CHECK(std::abs(found.distance - distance) <= 1e-9 * std::abs(distance) + 1e-323);
}

void check_time(const Case& known, Vec2 move, const MarkupNode& toi) {
    for (const Sweep& found : {sweep(known.a, move, known.b), sweep(known.b, move * -1, known.a)}) {
        REQUIRE(found.contact.has_value() == (toi.kind == MarkupNode::Kind::number));
        CHECK(std::abs(found.contact.value_or(Impact{}).time - toi.number) <= 1e-9);
    }
}

/// Returns how many cases the file has.
int check_cases(const std::string& file) {
    LineReader lines(GRAZE_TEST_DATA "/cases/" + file);
    int count = 0;
    while (const auto line = lines.next()) {
        INFO(line->bytes);
        const Case known = read_case(*line, lines.name()).value_or(Case{});
        for (const Contact& found : {contact(known.a, known.b), contact(known.b, known.a)}) {
            CHECK(name(found.verdict) == known.json.member("verdict", {})->text);
            if (const MarkupNode* distance = known.json.member("distance", {}))
                check_distance(known, found, distance->number);
        }
        if (known.move) check_time(known, *known.move, *known.json.member("toi", {}));
        ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("every case worked out in rationals gets its verdict, distance and time, in both orders") {
    CHECK(check_cases("basic.jsonl") == 1500);
    CHECK(check_cases("all-shapes.jsonl") == 2000);
    CHECK(check_cases("reported.jsonl") == 14);
    CHECK(check_cases("moving.jsonl") == 500);
}
