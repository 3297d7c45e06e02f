#pragma once

#include "os/windows/win32.hpp"

// After windows.h, which it needs.
#include <wrl/client.h>

namespace graze {

using Microsoft::WRL::ComPtr;

}  // namespace graze
