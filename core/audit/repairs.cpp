#include "audit/repairs.hpp"

#include <algorithm>

#include "code/binding/call_plan.hpp"

namespace graze {
namespace {

constexpr std::size_t max_missed_names = 6;

bool add_missed_name(BindingRequest& request, const usercode::Language& language, const std::string& cause) {
    for (const std::string& name : usercode::groups_of(language.text("missing"), cause)) {
        if (name.empty() || std::ranges::count(request.missed, name) > 0 ||
            request.missed.size() >= max_missed_names)
            continue;
        request.missed.push_back(name);
        return true;
    }
    return false;
}

/// A complaint of two number types, one of which Graze chose, asks for the other.
bool change_made_number(BindingRequest& request, const CallPlan& plan, const std::string& cause) {
    usercode::Names named;
    for (const std::string_view word : usercode::names_in(cause)) {
        const auto format = plan.project.number(word);
        if (format && format->kind != usercode::NumberFormat::Kind::flag && word != "number")
            named.emplace(word);
    }
    if (named.size() != 2 || !request.made_number.empty()) return false;
    for (const auto& [type, made] : plan.usage->undeclared) {
        for (const auto& [name, field] : made->fields) {
            const std::vector<std::string_view> words = usercode::names_in(field->type);
            if (std::ranges::none_of(
                    words, [&](std::string_view word) { return named.erase(std::string(word)) > 0; }))
                continue;
            request.made_number = *named.begin();
            return true;
        }
    }
    return false;
}

}  // namespace

bool repair_request(BindingRequest& request, const Binding& failed, const std::string& cause) {
    const usercode::Language& language = failed.plan->project.language();
    return add_missed_name(request, language, cause) ||
           (language.has("typed") && change_made_number(request, *failed.plan, cause));
}

}  // namespace graze
