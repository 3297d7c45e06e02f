#include "formats/cases.hpp"
#include "geometry/shape_tools.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

double largest_number(Shape shape) {
    double largest = 0;
    for (const Field& field : fields_of(shape)) largest = std::max(largest, std::abs(*field.value));
    return largest;
}

}  // namespace

TEST_CASE("every case worked out in rationals gets its verdict and distance, in both orders") {
    LineReader lines(GRAZE_TEST_DATA "/cases/basic.jsonl");
    int count = 0;
    while (const auto line = lines.next()) {
        INFO(line->bytes);
        const Case known = read_case(*line, lines.name()).value_or(Case{});
        const double distance = known.json.member("distance", {})->number;
        const double allowed = 1e-9 * std::max(largest_number(known.a), largest_number(known.b)) + 1e-323;
        for (const Contact& found : {contact(known.a, known.b), contact(known.b, known.a)}) {
            CHECK(name(found.verdict) == known.json.member("verdict", {})->text);
            CHECK(std::abs(found.distance - distance) <= allowed);
            // Hairlines too are right to nine digits of their own size.
            CHECK(std::abs(found.distance - distance) <= 1e-9 * std::abs(distance) + 1e-323);
        }
        ++count;
    }
    CHECK(count == 1500);
}
