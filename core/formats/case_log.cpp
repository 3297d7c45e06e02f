#include "formats/case_log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace graze {
namespace {

std::optional<bool> recorded_hit(const Case& logged, const Source& source) {
    const MarkupNode* hit = logged.json.member("hit", source);
    if (hit == nullptr || hit->kind == MarkupNode::Kind::null) return std::nullopt;
    // printf("%d") is the usual way to log a bool from C.
    if (hit->kind == MarkupNode::Kind::boolean ||
        (hit->kind == MarkupNode::Kind::number && (hit->number == 0 || hit->number == 1))) {
        return hit->text == "true" || hit->number == 1;
    }
    source.fail(0, "\"hit\" must be true or false, but is " + hit->description());
}

std::string name_in(const Case& logged, const char* key, const Source& source) {
    const MarkupNode* name = logged.json.member(key, source)->member("name", source);
    return name != nullptr && name->kind == MarkupNode::Kind::string ? name->text : "";
}

std::string other_keys_of(const Case& logged) {
    constexpr std::size_t most_bytes = 2000;
    constexpr std::array<std::string_view, 11> of_shape{"name", "type", "x",  "y",     "w",     "h",
                                                        "r",    "rx",   "ry", "angle", "points"};
    std::string text;
    const auto add = [&](const std::string& key, const MarkupNode& value) {
        if (text.size() < most_bytes)
            text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", printable(key), json_text(value));
    };
    const auto is_shape = [](const MarkupNode& member) {
        return is_spelling_of(member.key, "a") || is_spelling_of(member.key, "b");
    };
    for (const MarkupNode& member : logged.json.children) {
        if (!is_shape(member) && !is_spelling_of(member.key, "hit")) add(member.key, member);
    }
    for (const MarkupNode& member : logged.json.children) {
        if (!is_shape(member)) continue;
        for (const MarkupNode& part : member.children) {
            const auto is_it = [&](std::string_view key) { return is_spelling_of(part.key, key); };
            if (std::ranges::none_of(of_shape, is_it)) add(member.key + "." + part.key, part);
        }
    }
    return text;
}

}  // namespace

bool CaseLog::read_more() {
    const auto start_over = [this] {
        entries_.clear();
        wrong_.clear();
        bad_lines_ = 0;
        first_problem_.clear();
    };
    return file_.read_more(start_over, [this](TextLine line, bool unfinished) {
        return take_line(std::move(line), unfinished);
    });
}

bool CaseLog::take_line(TextLine line, bool unfinished) {
    const Source source{path(), {}, line.number};
    if (entries_.size() == max_log_cases) return false;
    try {
        const std::optional<Case> logged = read_case(std::move(line), path());
        if (!logged) return false;
        entries_.push_back({source.first_line, logged->a, logged->b, verdict(logged->a, logged->b),
                            recorded_hit(*logged, source), name_in(*logged, "a", source),
                            name_in(*logged, "b", source), other_keys_of(*logged)});
        if (entries_.back().fault() != Fault::none) wrong_.push_back(entries_.size() - 1);
        if (entries_.size() == max_log_cases)
            first_problem_ = fmt::format("Only the first {} cases are read.", max_log_cases);
        return true;
    } catch (const Failure& failure) {
        if (!unfinished && bad_lines_++ == 0) first_problem_ = failure.what();
        return false;
    }
}

}  // namespace graze
