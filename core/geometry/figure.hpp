#pragma once

#include "geometry/round_shape.hpp"
