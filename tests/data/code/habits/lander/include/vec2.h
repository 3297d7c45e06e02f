typedef enum { FALSE = 0, TRUE = 1 } boolean;
typedef struct { float x, y; } Vec2;
float distance_squared(Vec2 a, Vec2 b);
