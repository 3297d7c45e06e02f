using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Input;

class Hover
{
    int x, y, width, height;

    bool IsHovered()
    {
        MouseState mouse = Mouse.GetState();
        return mouse.X >= x && mouse.X < x + width && mouse.Y >= y && mouse.Y < y + height;
    }
}
