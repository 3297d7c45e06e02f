using Arena.Shapes;

namespace Arena.Rules
{
    static class Contacts
    {
        // It shares a name with a method that is called, and needs an engine.
        static float Reach(int level) { return Engine.Levels[level].Reach; }

        static bool Touch(Disc a, Disc b)
        {
            float dx = a.X - b.X, dy = a.Y - b.Y;
            return dx * dx + dy * dy < a.Reach(b) * a.Reach(b);
        }
    }
}
