#include <graze/contact.hpp>

#include "geometry/certificate.hpp"
#include "geometry/classic_verdict.hpp"
#include "geometry/prepared_shape.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

const char* name(Verdict verdict) {
    if (verdict == Verdict::separate) return "separate";
    return verdict == Verdict::touching ? "touching" : "overlapping";
}

namespace {

/// Out of line, so that classic pairs do not pay for its stack.
[[gnu::noinline]] Verdict general_verdict(const Shape& a, const Shape& b) {
    return certify(RoundShape(a), RoundShape(b)).verdict;
}

}  // namespace

[[gnu::flatten]] Verdict unchecked_verdict(const Shape& a, const Shape& b) {
    return is_classic(a) && is_classic(b) ? quick_verdict(a, b) : general_verdict(a, b);
}

Verdict unchecked_verdict(const PreparedShape& a, const PreparedShape& b) {
    if (has_short_predicate(a.shape(), b.shape())) return unchecked_verdict(a.shape(), b.shape());
    return certify(a.round_shape(), b.round_shape()).verdict;
}

Verdict verdict(const Shape& a, const Shape& b) {
    require_valid(a);
    require_valid(b);
    return unchecked_verdict(a, b);
}

bool point_in_rect(const Point& point, const Rect& rect) { return collides(point, rect); }
bool rects_overlap(const Rect& a, const Rect& b) { return collides(a, b); }
bool point_in_circle(const Point& point, const Circle& circle) { return collides(point, circle); }
bool circles_overlap(const Circle& a, const Circle& b) { return collides(a, b); }

}  // namespace graze
