#pragma once

#include "geometry/round_shape_measure.hpp"
