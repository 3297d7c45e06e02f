#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "formats/shape_json.hpp"
#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"
#include "scene/contacts.hpp"
#include "scene/shape_fields.hpp"
#include "world/all_pairs.hpp"

namespace graze {
namespace {

/// A list is sorted, so it is held in memory. A pile of shapes on one spot would need gigabytes.
constexpr std::size_t most_pairs_listed = 20'000'000;
constexpr std::size_t pairs_shown_of_too_many = 100'000;

/// The shapes that get verdicts.
struct Answered {
    std::vector<Shape> shapes;
    std::vector<ShapeId> ids;
    std::vector<std::uint32_t> groups;
    std::vector<std::string> left_out;
};

Answered answered_shapes(const Scene& scene, const std::string& file, ContactGroups& groups) {
    Answered answered;
    answered.shapes.reserve(scene.size());
    scene.for_each([&](ShapeId id, const Item& item) {
        if (const std::string why = why_unanswered(item.shape); !why.empty()) {
            fmt::print(stderr, "graze: {}: {} {}\n", printable(file), in_quotes(scene.label(id)), why);
            return answered.left_out.push_back(json_string(scene.label(id)));
        }
        answered.shapes.push_back(item.shape);
        answered.ids.push_back(id);
        answered.groups.push_back(groups.group_of(item));
    });
    return answered;
}

/// This command lists every pair that there is.
constexpr ContactOptions everything{.with_hidden = true, .with_seams = true};

/// In file order, which the quick search for all of them does not keep.
std::vector<Pair> first_pairs(const Scene& scene, const Answered& answered, std::size_t count) {
    ContactGroups groups;
    const ContactSet set = contacts_of(scene, everything, groups);
    const ContactSet::Filter keeps = groups.filter_for(scene.setup(), everything.with_seams);
    std::vector<Pair> pairs;
    for (const ShapeId a : answered.ids) {
        for (const ShapeId b : set.query(bounds(set.shape(a)))) {
            if (b <= a || !set.is_answered(b)) continue;
            const Verdict found = unchecked_verdict(set.prepared(a), set.prepared(b));
            if (found != Verdict::separate && keeps(set.group(a), set.group(b), found))
                pairs.push_back({a, b, found});
            if (pairs.size() == count) return pairs;
        }
    }
    return pairs;
}

struct Row {
    std::string a, b;
    Contact contact;
    bool is_hairline, is_approximate;
};

class Rows {
public:
    explicit Rows(const Scene& scene) : scene_(scene) {}

    Row of(const Pair& pair) {
        const PreparedShape a = outlines_.of(pair.a, scene_.at(pair.a).shape);
        const PreparedShape b = outlines_.of(pair.b, scene_.at(pair.b).shape);
        const Contact found = measure(a, b).contact;
        return {scene_.label(pair.a), scene_.label(pair.b), found, is_hairline(a, b, found),
                is_approximate(a.shape()) || is_approximate(b.shape())};
    }

private:
    const Scene& scene_;
    LongOutlines outlines_;
};

void print_pairs_json(const Scene& scene, const std::vector<Pair>& pairs, const Answered& answered,
                      bool is_whole) {
    fmt::print("{{\"pairs\":[");
    Rows rows(scene);
    for (const Pair& pair : pairs) {
        const Row row = rows.of(pair);
        fmt::print("{}\n{{\"a\":{},\"b\":{},{}{}}}", &pair == pairs.data() ? "" : ",", json_string(row.a),
                   json_string(row.b), contact_members(row.contact),
                   row.is_approximate ? ",\"approximate\":true" : "");
    }
    fmt::print("{}]", pairs.empty() ? "" : "\n");
    if (!answered.left_out.empty()) fmt::print(",\"unanswered\":[{}]", fmt::join(answered.left_out, ","));
    fmt::print("{}}}\n", is_whole ? "" : ",\"truncated\":true");
}

void print_pairs_csv(const Scene& scene, const std::vector<Pair>& pairs) {
    fmt::print("a,b,verdict,distance,normal_x,normal_y,approximate\r\n");
    Rows rows(scene);
    for (const Pair& pair : pairs) {
        const Row row = rows.of(pair);
        fmt::print("{},{},{},{},{},{},{}\r\n", csv_field(row.a), csv_field(row.b), name(row.contact.verdict),
                   full_text(row.contact.distance), full_text(row.contact.normal.x),
                   full_text(row.contact.normal.y), row.is_approximate || row.contact.depth_is_bound);
    }
}

void print_pairs_table(const Scene& scene, const std::vector<Pair>& pairs) {
    if (pairs.empty()) return fmt::print("No pairs meet among {}.\n", counted(scene.size(), "shape"));
    constexpr std::size_t widest_column = 32;
    std::size_t width = 1;
    for (const ShapeId id : scene.ids()) width = std::max(width, character_count(printable(scene.label(id))));
    width = std::min(width, widest_column);

    const auto print_row = [width](std::string_view a, std::string_view b, std::string_view verdict,
                                   std::string_view distance, std::string_view rest) {
        fmt::print("{:<{}}  {:<{}}  {:<11}  {:>12}  {}\n", a, width, b, width, verdict, distance, rest);
    };
    print_row("A", "B", "Verdict", "Distance", "Normal");
    Rows rows(scene);
    for (const Pair& pair : pairs) {
        const Row row = rows.of(pair);
        print_row(printable(row.a), printable(row.b), name(row.contact.verdict),
                  short_text(row.contact.distance),
                  short_text(row.contact.normal, 4) + (row.is_hairline ? "  hairline" : "") +
                      (row.is_approximate ? "  approximate" : "") +
                      (row.contact.depth_is_bound ? "  at most this deep" : ""));
    }
}

}  // namespace

void print_pairs(const PairsOptions& options) {
    const Scene scene = open_input(options.file).scene;
    ContactGroups groups;
    const Answered answered = answered_shapes(scene, options.file.path, groups);
    const ContactSet::Filter keeps = groups.filter_for(scene.setup(), everything.with_seams);
    const bool keeps_all = scene.setup().apart.empty();
    std::vector<Pair> pairs;
    std::size_t count = 0;
    const bool is_whole = find_all_pairs(answered.shapes, [&](std::span<const Pair> batch) {
        for (const Pair& pair : batch) {
            if (!keeps_all && !keeps(answered.groups[pair.a], answered.groups[pair.b], pair.verdict))
                continue;
            ++count;
            if (!options.count) pairs.push_back({answered.ids[pair.a], answered.ids[pair.b], pair.verdict});
        }
        return pairs.size() <= most_pairs_listed;
    });
    if (options.count) return fmt::print("{}\n", count);

    if (!is_whole) {
        pairs = first_pairs(scene, answered, pairs_shown_of_too_many);
        fmt::print(stderr, "graze: more than {} pairs meet; showing the first {}. --count counts them all.\n",
                   most_pairs_listed, pairs.size());
    }
    std::sort(pairs.begin(), pairs.end());
    if (options.format.csv) return print_pairs_csv(scene, pairs);
    options.format.json ? print_pairs_json(scene, pairs, answered, is_whole)
                        : print_pairs_table(scene, pairs);
}

}  // namespace graze
