#include "raylib.h"

bool is_hovered(Rectangle button) {
    const Vector2 mouse = GetMousePosition();
    return mouse.x > button.x && mouse.x < button.x + button.width && mouse.y > button.y && mouse.y < button.y + button.width;
}
