#pragma once

#include <map>
#include <optional>

#include "code/binding/aftermath.hpp"
#include "code/binding/usage.hpp"

namespace graze::usercode {

/// Runs code in the abstract: every branch once, with Uses for values.
class UsageWalker {
public:
    UsageWalker(const Project& project, Usage& usage, const Statements& skipped)
        : project_(project), usage_(usage), skipped_(skipped) {}

    /// Returns what the function may return.
    Uses walk(const Declaration& function, const Uses& self, const std::vector<Uses>& arguments);

private:
    struct Frame {
        const Declaration* function = nullptr;
        Uses self;
        std::map<std::string_view, Uses> locals;
        Uses results;
    };
    using Arguments = std::vector<Uses>;

    // usage.cpp
    Uses evaluate(const Expr& expr);
    Uses evaluate_name(const Expr& expr);
    Uses static_field(const std::string& owner, std::string_view name);
    Uses outside_object(const Expr& access);
    Uses evaluate_member(const Expr& expr);
    Uses evaluate_operator(const Expr& expr);
    Uses evaluate_collection(const Expr& expr);
    /// A variable or a field itself, without what was put in it.
    Uses evaluate_target(const Expr& expr);
    void evaluate_loop(const Expr& expr);
    Uses evaluate_cast(const Expr& expr);
    void note_class_test(const Uses& values, const Expr& type);
    Uses evaluate_assignment(const Expr& expr);
    void bind(const Expr& pattern, const Uses& given, const std::string& type, bool declares);
    Uses typed(Uses values, const std::string& type);
    Use* local(std::string type = {}, const Expr* literal = nullptr);
    Uses variable_outside(const std::string& name, const Declaration* declared);

    // usage_members.cpp
    Uses member(const Uses& objects, std::string_view name, const Arguments* arguments);
    Uses member_of(Use& object, std::string_view name, const Arguments* arguments);
    Uses inherited_member(Use& object, const EngineType& base, std::string_view name,
                          const Arguments* arguments);
    std::optional<Uses> vector_method(Use& object, Use& made, std::string_view name,
                                      const Arguments* arguments);
    Uses undeclared_member(Use& object, std::string_view name, const Arguments* arguments);
    Use* field_of(Use& object, std::string_view name, const std::string& type);
    Uses item(const Uses& lists, std::optional<std::size_t> index);
    Uses evaluate_index(const Expr& expr);
    [[nodiscard]] Declarations visible(std::string_view name) const;
    [[nodiscard]] bool is_value(const Expr& expr) const;

    // usage_calls.cpp
    std::optional<Uses> list_method(Use& list, std::string_view name, const Arguments& arguments);
    std::optional<Uses> part_by_key(const Uses& objects, const Expr& call);
    Arguments spread_out(const Expr& call, Arguments arguments);
    Uses evaluate_call(const Expr& expr);
    std::optional<Uses> call_by_name(const Expr& callee, const Arguments& arguments);
    std::optional<Uses> call_builtin(std::string_view name, const Arguments& arguments);
    Uses call_any(const Declarations& functions, const Uses& self, const Arguments& arguments);
    Uses evaluate_lambda(const Expr& expr);
    /// The list of what `functions` give for each element.
    Use* mapped(Use& list, const Uses& functions);
    Uses call_lambdas(const Uses& lambdas, const Arguments& arguments);
    Uses construct(const std::string& type, const Arguments& arguments);

    Frame& frame() { return frames_.back(); }

    const Project& project_;
    Usage& usage_;
    const Statements& skipped_;
    std::deque<Frame> frames_;
    std::map<const Declaration*, int> walks_;
    std::size_t steps_ = 0;
    std::size_t depth_ = 0;
};

void add_uses(Uses& to, const Uses& more);
void mark_read(const Uses& values);
/// Such as `abs`, which Rust and others call on a number.
[[nodiscard]] bool is_number_method(std::string_view name);

}  // namespace graze::usercode
