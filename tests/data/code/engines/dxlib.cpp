#include "DxLib.h"

bool BallsMeet(VECTOR a, float radiusA, VECTOR b, float radiusB) { return VSize(VSub(a, b)) < radiusA + radiusB; }
