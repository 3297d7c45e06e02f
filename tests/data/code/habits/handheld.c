#include <gb/gb.h>

UBYTE holds(UINT8 x, UINT8 y, UINT8 w, UINT8 h, UINT8 px, UINT8 py) { return px >= x && px <= x + w && py >= y && py <= y + h; }
