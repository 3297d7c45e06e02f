#pragma once

#include "canvas/painter.hpp"
#include "features/audit/code_probe.hpp"

namespace graze {

/// The code's answer beside the exact one: where each leaves A, the way there, and the normals. `with_start`
/// also draws A itself, for a case that is not made of the scene's shapes.
void paint_response(Painter& painter, const CodeVerdict& verdict, bool with_start);

/// The body on the frame that is shown, the way that it came, and what went wrong.
void paint_mover_session(Painter& painter, const MoverSession& session);

}  // namespace graze
