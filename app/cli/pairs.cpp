#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>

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

    /// More than any of `ids`.
    [[nodiscard]] std::size_t id_count() const { return ids.empty() ? 0 : ids.back() + 1; }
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

/// By their first shapes, and then each of those short runs. That is far quicker than one sort of millions.
void sort_pairs(std::vector<Pair>& pairs, std::size_t id_count) {
    std::vector<std::uint32_t> ends(id_count);
    for (const Pair& pair : pairs) ++ends[pair.a];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::uint32_t{0});
    std::vector<Pair> sorted(pairs.size());
    for (const Pair& pair : pairs) sorted[ends[pair.a]++] = pair;
    for (std::size_t id = 0; id < id_count; ++id)
        std::ranges::sort(sorted.begin() + (id == 0 ? 0 : ends[id - 1]), sorted.begin() + ends[id], {},
                          &Pair::b);
    pairs = std::move(sorted);
}

/// What a row says of a pair, apart from its names.
struct Meeting {
    Contact contact;
    bool is_hairline, is_approximate;

    [[nodiscard]] auto key() const {
        return std::tuple(contact.verdict, contact.distance, contact.normal.x, contact.normal.y,
                          contact.depth_is_bound, is_hairline, is_approximate);
    }
};

/// How a list is written. A row is `before_a`, a name, `before_b`, a name and the rest.
struct RowLayout {
    std::string_view before_a, before_b, between_rows;
    std::function<std::string(const std::string&)> name;
    std::function<std::string(const Meeting&)> rest;
};

/// A field of tiles has millions of rows, but few things to say. So each is put into words once.
void print_rows(const Scene& scene, const std::vector<Pair>& pairs, std::size_t id_count,
                const RowLayout& layout) {
    constexpr std::size_t most_remembered = 64;
    constexpr std::size_t block_bytes = 1 << 16;
    std::vector<std::pair<const Shape*, std::string>> named(id_count);
    std::map<decltype(Meeting().key()), std::string> worded;
    LongOutlines outlines;
    std::string text;
    for (const Pair& pair : pairs) {
        for (const ShapeId id : {pair.a, pair.b}) {
            if (named[id].first == nullptr) named[id] = {&scene.at(id).shape, layout.name(scene.label(id))};
        }
        const PreparedShape a = outlines.of(pair.a, *named[pair.a].first);
        const PreparedShape b = outlines.of(pair.b, *named[pair.b].first);
        const Contact met = measure(a, b).contact;
        const Meeting found{met, is_hairline(a, b, met),
                            is_approximate(a.shape()) || is_approximate(b.shape())};
        if (worded.size() == most_remembered) worded.clear();
        const auto [rest, is_new] = worded.try_emplace(found.key());
        if (is_new) rest->second = layout.rest(found);

        if (&pair != pairs.data()) text += layout.between_rows;
        text.append(layout.before_a).append(named[pair.a].second).append(layout.before_b);
        text.append(named[pair.b].second).append(rest->second);
        if (text.size() < block_bytes && &pair != &pairs.back()) continue;
        fmt::print("{}", text);
        text.clear();
    }
}

void print_pairs_json(const Scene& scene, const std::vector<Pair>& pairs, const Answered& answered,
                      bool is_whole) {
    fmt::print("{{\"pairs\":[");
    print_rows(scene, pairs, answered.id_count(),
               {"\n{\"a\":", ",\"b\":", ",", json_string, [](const Meeting& found) {
                    return fmt::format(",{}{}}}", contact_members(found.contact),
                                       found.is_approximate ? ",\"approximate\":true" : "");
                }});
    fmt::print("{}]", pairs.empty() ? "" : "\n");
    if (!answered.left_out.empty()) fmt::print(",\"unanswered\":[{}]", fmt::join(answered.left_out, ","));
    fmt::print("{}}}\n", is_whole ? "" : ",\"truncated\":true");
}

void print_pairs_csv(const Scene& scene, const std::vector<Pair>& pairs, const Answered& answered) {
    fmt::print("a,b,verdict,distance,normal_x,normal_y,approximate\r\n");
    print_rows(scene, pairs, answered.id_count(),
               {"", ",", "", csv_field, [](const Meeting& found) {
                    const Contact& met = found.contact;
                    return fmt::format(",{},{},{},{},{}\r\n", name(met.verdict), full_text(met.distance),
                                       full_text(met.normal.x), full_text(met.normal.y),
                                       found.is_approximate || met.depth_is_bound);
                }});
}

void print_pairs_table(const Scene& scene, const std::vector<Pair>& pairs, const Answered& answered) {
    if (pairs.empty()) return fmt::print("No pairs meet among {}.\n", counted(scene.size(), "shape"));
    constexpr std::size_t widest_column = 32;
    std::size_t width = 1;
    for (const ShapeId id : scene.ids()) width = std::max(width, character_count(printable(scene.label(id))));
    width = std::min(width, widest_column);

    const auto padded = [width](const std::string& label) {
        return fmt::format("{:<{}}", printable(label), width);
    };
    const auto columns = [](std::string_view verdict, std::string_view distance, std::string_view rest) {
        return fmt::format("  {:<11}  {:>12}  {}\n", verdict, distance, rest);
    };
    fmt::print("{}  {}{}", padded("A"), padded("B"), columns("Verdict", "Distance", "Normal"));
    print_rows(scene, pairs, answered.id_count(),
               {"", "  ", "", padded, [&](const Meeting& found) {
                    return columns(name(found.contact.verdict), short_text(found.contact.distance),
                                   short_text(found.contact.normal, 4) +
                                       (found.is_hairline ? "  hairline" : "") +
                                       (found.is_approximate ? "  approximate" : "") +
                                       (found.contact.depth_is_bound ? "  at most this deep" : ""));
                }});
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
    sort_pairs(pairs, answered.id_count());
    if (options.format.csv) return print_pairs_csv(scene, pairs, answered);
    options.format.json ? print_pairs_json(scene, pairs, answered, is_whole)
                        : print_pairs_table(scene, pairs, answered);
}

}  // namespace graze
