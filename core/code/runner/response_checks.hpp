#pragma once

#include "code/runner/call_writer.hpp"
#include "code/runner/runner.hpp"

namespace graze::usercode {

/// Adds to a test the call, and the checks of its response. Throws Failure if the binding does not yet say
/// how to read that.
void check_response(CodeWriter& writer, const Binding& binding, const WrittenCall& call,
                    const Feeder::Fed& fed, Vec2 move, const Expectation& expected);

}  // namespace graze::usercode
