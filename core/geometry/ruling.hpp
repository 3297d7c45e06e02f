#pragma once

#include "geometry/certificate.hpp"
