#include "audit/model.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"
#include "scene/pair_kinds.hpp"

namespace graze {

std::span<const EmbeddedFile> embedded_models();

namespace {

constexpr std::size_t longest_setting = 1024;

class ModelReader {
public:
    explicit ModelReader(const Source& source) : source_(source) {
        const std::string file = file_name_of(source.name);
        model_.id = model_.name = file.substr(0, file.rfind('.'));
    }

    Model read() {
        const std::string_view text = source_.text;
        for (std::size_t offset = 0; offset < text.size();) {
            const std::size_t end = std::min(text.find('\n', offset), text.size());
            const std::string_view line = trimmed(text.substr(offset, end - offset));
            if (line.starts_with('[') && line.ends_with(']')) {
                finish_rule(offset);
                start_rule(line.substr(1, line.size() - 2), offset, end);
            } else if (!rule_start_ && !line.empty() && !line.starts_with('#') && !line.starts_with("//")) {
                read_setting(line, offset);
            }
            offset = end + 1;
        }
        finish_rule(text.size());
        if (model_.rules.empty())
            source_.fail(0, "this is not a model: it has no section such as [rect-rect]");
        return std::move(model_);
    }

private:
    void read_setting(std::string_view line, std::size_t offset) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos)
            source_.fail(offset,
                         "expected a setting such as \"name: My engine\", or a section such as [rect-rect]");
        const std::string key = folded(trimmed(line.substr(0, colon)));
        std::string_view value = trimmed(line.substr(colon + 1));
        if (value.size() > 1 && (value[0] == '"' || value[0] == '\'') &&
            value.find(value[0], 1) == value.size() - 1)
            value = value.substr(1, value.size() - 2);
        const auto required = [&](const auto& parsed, std::string_view choices) {
            if (!parsed || value.size() > longest_setting)
                source_.fail(offset,
                             fmt::format("\"{}\" must be {}, but is {}", key, choices, in_quotes(value)));
            return *parsed;
        };
        if (key == "name" || key == "basis" || key == "note") {
            (key == "name"    ? model_.name
             : key == "basis" ? model_.basis
                              : model_.note) = required(std::optional(value), "at most 1024 bytes");
        } else if (key == "numbers") {
            formula_.numbers = required(numbers_named(value), "f64, f32 or i32");
        } else if (key == "anchor") {
            formula_.anchor = required(anchor_named(value), "corner or centre");
        } else if (key == "tolerance") {
            model_.tolerance = std::abs(required(parse_number(value), "a number"));
        } else {
            source_.fail(
                offset,
                fmt::format("{} is not a setting; they are name, numbers, anchor, basis, note and tolerance",
                            in_quotes(key)));
        }
    }

    void start_rule(std::string_view heading, std::size_t offset, std::size_t end) {
        const std::size_t comma = heading.find(',');
        const std::optional<PairKind> kind = pair_kind_named(heading.substr(0, comma));
        approximate_ = comma != std::string_view::npos;
        if (!kind || (approximate_ && folded(trimmed(heading.substr(comma + 1))) != "approximate")) {
            source_.fail(offset, fmt::format("{} is not a section; they are {}", in_quotes(heading),
                                             pair_kind_list()));
        }
        formula_.pair = kind.value_or(PairKind::rect_rect);
        if (is_ray(formula_.pair)) source_.fail(offset, "a model has no rules for rays");
        if (model_.rule_for(formula_.pair) != nullptr)
            source_.fail(offset, fmt::format("[{}] is given twice", name(formula_.pair)));
        rule_start_ = std::min(end + 1, source_.text.size());
    }

    void finish_rule(std::size_t end) {
        if (!rule_start_) return;
        formula_.text = source_.text.substr(*rule_start_, end - *rule_start_);
        formula_.text.erase(formula_.text.find_last_not_of(" \t\n") + 1);
        model_.rules.push_back({compile_in(source_, *rule_start_, formula_), approximate_});
    }

    const Source& source_;
    Model model_;
    FormulaSource formula_;
    std::optional<std::size_t> rule_start_;
    bool approximate_ = false;
};

}  // namespace

const Model::Rule* Model::rule_for(PairKind kind) const {
    const auto found =
        std::ranges::find(rules, kind, [](const Rule& rule) { return rule.program.source.pair; });
    return found == rules.end() ? nullptr : &*found;
}

std::optional<Model::Answer> Model::answer(const Shape& a, const Shape& b) const {
    for (const auto [kind, swapped] : kinds_for(a, b)) {
        if (const Rule* const rule = rule_for(kind))
            return Answer{rule, swapped, swapped ? run(rule->program, b, a) : run(rule->program, a, b)};
    }
    return std::nullopt;
}

std::optional<Model::Answer> Model::answer_by(PairKind kind, const Item& a, const Item& b) const {
    const std::optional<KindMatch> match = match_of(kind, a, b);
    const Rule* const rule = rule_for(kind);
    if (!match || rule == nullptr) return std::nullopt;
    const Item& first = match->swapped ? b : a;
    const Vec2 move = is_ray(kind) ? first.move : Vec2{};
    return Answer{rule, match->swapped, run(rule->program, first.shape, (match->swapped ? a : b).shape, move),
                  move};
}

std::optional<KindMatch> match_of(PairKind kind, const Item& a, const Item& b) {
    const std::optional<KindMatch> match = match_of(kind, a.shape, b.shape);
    return match && is_ray(kind) && (match->swapped ? b : a).move == Vec2{} ? std::nullopt : match;
}

Model read_model(const Source& source) { return ModelReader(source).read(); }

std::span<const Model> built_in_models() {
    static const std::vector<Model> models = [] {
        std::vector<Model> all;
        for (const EmbeddedFile& file : embedded_models())
            all.push_back(read_model({std::string(file.name), file.bytes}));
        std::ranges::sort(all, {}, &Model::id);
        return all;
    }();
    return models;
}

Program compile_in(const Source& file, std::size_t offset, const FormulaSource& formula) {
    try {
        return compile(formula);
    } catch (const FormulaError& error) {
        file.fail(offset + error.range.begin, error.what());
    }
}

}  // namespace graze
