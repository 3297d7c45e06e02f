#pragma once

#include "markup/json.hpp"

namespace graze {

/// Takes the members of a JSON object that has a "type", and remembers which it took. Faults throw Failure.
class ObjectReader {
public:
    /// Messages begin with `subject`, such as "annotation 3". It must outlive the reader.
    ObjectReader(const MarkupNode& json, const Source& source, std::string_view subject);

    /// From here on, messages call it the shape of this name, if that is not empty.
    void name_shape(std::string_view name) { shape_name_ = name; }
    [[noreturn]] void fail(const MarkupNode& place, std::string_view cause) const;

    /// The member `key`, or null if it is absent or null. `expected` says in words what `kind` is wanted for.
    const MarkupNode* take(std::string_view key, MarkupNode::Kind kind, std::string_view expected);
    /// The same for a member that must be there.
    const MarkupNode& needed(std::string_view key, MarkupNode::Kind kind, std::string_view expected);
    [[nodiscard]] const std::vector<const MarkupNode*>& taken() const { return taken_; }

protected:
    const MarkupNode& json_;
    const Source& source_;

private:
    std::string_view subject_;
    std::string_view shape_name_;
    std::vector<const MarkupNode*> taken_;
};

}  // namespace graze
