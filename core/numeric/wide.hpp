#pragma once

#include "numeric/double_double.hpp"
