#include "code/runner/runner.hpp"
