#pragma once

#include "markup/markup_file.hpp"
