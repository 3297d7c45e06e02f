double hero_x, hero_y;
int hero_w, hero_h, chest_x, chest_y;
float max_jump_height;

int opens_chest(void) {
    if (hero_y + hero_h >= chest_y && hero_y <= chest_y + 20 && hero_x + hero_w > chest_x && hero_x < chest_x + 30) {
        if (max_jump_height < 9) max_jump_height += 1;
        return 1;
    }
    return 0;
}

#define REJECT(condition) if (condition) return 0

int boxes_meet(int x1, int y1, int w1, int h1, int x2, int y2, int w2, int h2) {
    if (x1 >= x2 + w2 || x2 >= x1 + w1) return 0;
    REJECT(y1 >= y2 + h2);
    REJECT(y2 >= y1 + h1);
    return 1;
}
