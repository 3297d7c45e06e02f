// Tests of segments, polygons and rays as people write them, and slips in them. The exact core is the judge.
#include "audit/audit.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

struct Slip {
    const char* right;
    const char* wrong;
    Fault fault;
};

struct Textbook {
    PairKind kind;
    const char* text;
    std::vector<Slip> slips;
};

AuditReport audit_of_text(PairKind kind, const std::string& text) {
    return audit({.rules = {{compile({kind, text})}}}, nullptr, 1'200);
}

void check_textbook(const std::vector<Textbook>& all) {
    for (const Textbook& each : all) {
        const std::string text = each.text;
        INFO(text);
        AuditReport report;
        CHECK_NOTHROW(report = audit_of_text(each.kind, text));
        CHECK(report.answered > 400);
        CHECK((report.faults.empty() ? "" : report.faults[0].message()) == "");
        for (const Slip& slip : each.slips) {
            std::string mutant = text;
            mutant.replace(mutant.find(slip.right), std::string_view(slip.right).size(), slip.wrong);
            INFO(mutant);
            CHECK(std::ranges::count(audit_of_text(each.kind, mutant).faults, slip.fault, &Finding::fault) ==
                  1);
        }
    }
}

}  // namespace

TEST_CASE("tests of segments and capsules pass, and their slips are found") {
    check_textbook({
        {PairKind::segment_segment,
         R"(r = a.p2 - a.p1
s = b.p2 - b.p1
d = cross(r, s)
if (d == 0) return false
t = cross(b.p1 - a.p1, s) / d
u = cross(b.p1 - a.p1, r) / d
return 0 <= t and t <= 1 and 0 <= u and u <= 1)",
         {{" and u <= 1", "", Fault::phantom}, {"cross(r, s)", "cross(s, r)", Fault::missed}}},
        {PairKind::segment_segment,
         R"(boolean lineLine(float x1, float y1, float x2, float y2, float x3, float y3, float x4, float y4) {
  float d = (y4 - y3) * (x2 - x1) - (x4 - x3) * (y2 - y1);
  float t = ((x4 - x3) * (y1 - y3) - (y4 - y3) * (x1 - x3)) / d;
  float u = ((x2 - x1) * (y1 - y3) - (y2 - y1) * (x1 - x3)) / d;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
})"},
        {PairKind::circle_segment,
         R"(func hit(a: Vector2, b: Vector2, center: Vector2, radius: float) -> bool:
	var d = b - a
	var t = clamp((center - a).dot(d) / d.length_squared(), 0.0, 1.0)
	return center.distance_to(a + d * t) <= radius)",
         {{"0.0, 1.0", "0.0, 9.0", Fault::phantom}}},
        {PairKind::circle_capsule,
         R"(d = b.end - b.start
t = dot(d, d) == 0 ? 0 : clamp(dot(a.center - b.start, d) / dot(d, d), 0, 1)
distance(a.center, b.start + d * t) < a.r + b.r)",
         {{" + b.r", "", Fault::missed}}},
    });
}

TEST_CASE("tests of a point in a polygon pass, and their slips are found") {
    check_textbook({
        {PairKind::point_triangle,
         R"(function side(p, a, b) { return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x); }
function inside(a, b, c, p) {
  const sides = [side(p, a, b), side(p, b, c), side(p, c, a)];
  let left = false, right = false;
  for (const s of sides) { if (s < 0) left = true; if (s > 0) right = true; }
  return !(left && right);
})",
         {{"!(left && right)", "!left", Fault::missed}}},
        {PairKind::point_polygon,
         R"(def hit(a, b):
    inside = False
    n = len(b.points)
    for i in range(n):
        p = b.points[i]
        q = b.points[(i + 1) % n]
        if (p.y > a.y) != (q.y > a.y):
            if a.x < p.x + (a.y - p.y) * (q.x - p.x) / (q.y - p.y):
                inside = not inside
    return inside)",
         {{"range(n)", "range(n - 1)", Fault::missed},
          {"(i + 1) % n", "i + 1", Fault::crash},
          {"not inside", "True", Fault::phantom}}},
        {PairKind::point_polygon,
         R"(int within(int n, float *xs, float *ys, float px, float py) {
  int i, j, odd = 0;
  for (i = 0, j = n - 1; i < n; j = i++)
    if ((ys[i] > py) != (ys[j] > py) && px < (xs[j] - xs[i]) * (py - ys[i]) / (ys[j] - ys[i]) + xs[i]) odd = !odd;
  return odd;
})",
         {{"i < n", "i <= n", Fault::crash}, {"j = i++", "j = i", Fault::hang}}},
        {PairKind::point_polygon,
         R"(function inside(poly, x, y)
  local winding = 0
  for i, p in ipairs(poly) do
    local q = poly[i + 1] or poly[1]
    local side = (q.x - p.x) * (y - p.y) - (x - p.x) * (q.y - p.y)
    if p.y <= y and q.y > y and side > 0 then winding = winding + 1 end
    if p.y > y and q.y <= y and side < 0 then winding = winding - 1 end
  end
  return winding ~= 0
end)",
         {{" or poly[1]", "", Fault::crash}, {"~= 0", "> 0", Fault::missed}}},
        {PairKind::point_polygon, R"(public static bool Contains(List<Vector2> polygon, Vector2 p) {
    bool inside = false;
    Vector2 last = polygon[polygon.Count - 1];
    foreach (var next in polygon) {
        if ((next.y > p.y) != (last.y > p.y))
            inside ^= p.x < (last.x - next.x) * (p.y - next.y) / (last.y - next.y) + next.x;
        last = next;
    }
    return inside;
})"},
    });
}

TEST_CASE("tests by separating axes pass, and their slips are found") {
    check_textbook({
        {PairKind::convex_convex,
         R"(def shadow(points, axis):
    along = [x * axis[0] + y * axis[1] for x, y in points]
    return min(along), max(along)

def overlap(a, b):
    for poly in (a, b):
        for (x1, y1), (x2, y2) in zip(poly, poly[1:] + poly[:1]):
            axis = (y1 - y2, x2 - x1)
            low_a, high_a = shadow(a, axis)
            low_b, high_b = shadow(b, axis)
            if high_a < low_b or high_b < low_a:
                return False
    return True)",
         {{"in (a, b)", "in [a]", Fault::phantom}}},
        {PairKind::convex_convex, R"(function project(poly, axis) {
  let min = Infinity, max = -Infinity;
  for (const p of poly.points) { const d = p.x * axis.x + p.y * axis.y; min = Math.min(min, d); max = Math.max(max, d); }
  return {min, max};
}
function overlap(a, b) {
  const axes = [];
  for (const poly of [a, b]) {
    for (let i = 0; i < poly.points.length; i++) {
      const p = poly.points[i], q = poly.points[(i + 1) % poly.points.length];
      axes.push({x: p.y - q.y, y: q.x - p.x});
    }
  }
  for (const axis of axes) {
    const one = project(a, axis), other = project(b, axis);
    if (one.max < other.min || other.max < one.min) return false;
  }
  return true;
})"},
        {PairKind::triangle_convex, R"(bool apart(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
  for (size_t i = 0; i < a.size(); ++i) {
    const Vec2& p = a[i];
    const Vec2 edge = a[(i + 1) % a.size()] - p;
    float own = 0, least = std::numeric_limits<float>::max(), most = -FLT_MAX;
    for (const auto& q : a) own += cross(edge, q - p);
    for (const auto& q : b) { least = std::min(least, cross(edge, q - p)); most = std::max(most, cross(edge, q - p)); }
    if (own > 0 ? most < 0 : least > 0) return true;
  }
  return false;
}
bool hit(const std::vector<Vec2>& a, const std::vector<Vec2>& b) { return !apart(a, b) && !apart(b, a); })"},
    });
}

TEST_CASE("ray casts pass, and their slips are found") {
    check_textbook({
        {PairKind::ray_rect,
         R"(def hit(start, move, box):
    enter, leave = 0, 1
    for p, d, low, high in [(start.x, move.x, box.left, box.right), (start.y, move.y, box.top, box.bottom)]:
        if d == 0:
            if p <= low or p >= high:
                return -1
        else:
            t1, t2 = (low - p) / d, (high - p) / d
            enter = max(enter, min(t1, t2))
            leave = min(leave, max(t1, t2))
    return enter if enter < leave else -1)",
         {{"d == 0", "False", Fault::crash},
          {"return enter", "return leave", Fault::wrong_time},
          {"p <= low or ", "", Fault::phantom}}},
        {PairKind::ray_circle,
         R"(m = a - b.center
half = dot(m, move)
under = half * half - dot(move, move) * (dot(m, m) - b.r * b.r)
if (under < 0) return false
return (-half - sqrt(under)) / dot(move, move))",
         {{"if (under < 0) return false", "", Fault::not_finite}}},
        {PairKind::ray_polygon,
         R"(function cast(from, to, polygon) {
  let best = null;
  const dx = to.x - from.x, dy = to.y - from.y;
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const {x, y} = polygon[j], ex = polygon[i].x - x, ey = polygon[i].y - y, d = dx * ey - dy * ex;
    if (d === 0) continue;
    const t = ((x - from.x) * ey - (y - from.y) * ex) / d, u = ((x - from.x) * dy - (y - from.y) * dx) / d;
    if (t >= 0 && t <= 1 && u >= 0 && u <= 1 && (best === null || t < best)) best = t;
  }
  return best;
})",
         {{" && (best === null || t < best)", "", Fault::wrong_time}}},
    });
}
