public partial class Ball
{
    private float x, y, radius;
}
