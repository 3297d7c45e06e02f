#define RADIUS 6
#define WIDTH 40
#define HEIGHT 10
#define GUARDED 

typedef struct node {
    int x, y, w, h;
    int alive;
} *Node;

int ball_hits_bat(int ball_x, int ball_y, int bat_x, int bat_y) {
    int x = ball_x < bat_x ? bat_x : ball_x > bat_x + WIDTH ? bat_x + WIDTH : ball_x;
    int y = ball_y < bat_y ? bat_y : ball_y > bat_y + HEIGHT ? bat_y + HEIGHT : ball_y;
    return (x - ball_x) * (x - ball_x) + (y - ball_y) * (y - ball_y) < RADIUS * RADIUS;
}

int both_alive(Node a, Node b) {
    if (!a->alive || !b->alive) return -1;
    return a->x < b->x + b->w && b->x < a->x + a->w && a->y < b->y + b->h && b->y < a->y + a->h ? 1 : -1;
}

int in_cell(int px, int py, int col, int row, int size) {
    return px >= col * size && px < (col + 1) * size && py >= row * size && py < (row + 1) * size;
}

int crosses(double xA, double yA, double xB, double yB, double xC, double yC, double xD, double yD) {
    double c = (xB - xA) * (yC - yA) - (yB - yA) * (xC - xA), d = (xB - xA) * (yD - yA) - (yB - yA) * (xD - xA);
    double a = (xD - xC) * (yA - yC) - (yD - yC) * (xA - xC), b = (xD - xC) * (yB - yC) - (yD - yC) * (xB - xC);
    return a * b < 0 && c * d < 0;
}

// The second pair of each is a size, whatever it is called.
int misnamed(int x1, int y1, int x2, int y2, int px, int py) {
    return px >= x1 && px < x1 + x2 && py >= y1 && py < y1 + y2;
}

int swapped(int x1, int y1, int w1, int h1, int x2, int y2, int w2, int h2) {
    return x1 < x2 + w1 && x2 < x1 + w2 && y1 < y2 + h1 && y2 < y1 + h2;
}
