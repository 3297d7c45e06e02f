#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "code/binding/response.hpp"
#include "code/runner/answerer.hpp"

namespace graze {

/// One number or boolean that a call gave back, or could change.
struct CallOutput {
    std::string path;
    double value = 0;
    std::optional<double> before;
    bool is_flag = false;
};

/// All that a response did with one case, before any meaning is given to it.
struct CallReply {
    /// A hit, if the call came to an end.
    CodeAnswer outcome;
    std::vector<CallOutput> outputs;
    /// As Feeder::Fed has them.
    Vec2 anchor, centre;
    double unit = 1;

    [[nodiscard]] const CallOutput* find(std::string_view path) const;
    /// Null if it is a boolean, as the `False` that some scripts return in place of a number.
    [[nodiscard]] const CallOutput* number(std::string_view path) const;
};

/// From the harness's words, such as "^box.x=1 ?returned=1 box.x=3".
[[nodiscard]] std::vector<CallOutput> outputs_in(std::string_view text);

[[nodiscard]] CodeAnswer answer_in_reply(const CallReply& reply, const usercode::ResponseReading& reading,
                                         QueryKind query, Vec2 move);

}  // namespace graze
