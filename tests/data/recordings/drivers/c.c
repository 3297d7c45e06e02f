#include <locale.h>
#include <math.h>
#include "graze_recorder.h"

int main(void) {
    setlocale(LC_ALL, "");
    printf("%.1f\n", 0.5);
    GrazeRecorder rec = graze_open("run.jsonl");
    graze_rect(&rec, "wall \"é\" \\ 壁\n😀 %s", 1000.5, -200, 2, 400);
    graze_circle(&rec, "coin", 1.25, 2, 3);
    graze_role(&rec, "pickup");
    graze_polygon(&rec, "ramp", (double[]){0, 50, 8.5, 50, 0, 60}, 3);
    graze_rect(&rec, "игрок", 980.25, 0, 12, 16);
    graze_wanted(&rec, 0, 0);
    graze_end_frame(&rec);
    graze_value(&rec, "speed", 1234.5);
    graze_rect(&rec, "игрок", 1020.75, 0, 12, 16);
    graze_gone(&rec, "coin");
    graze_wanted(&rec, 40.5, 0);
    graze_text(&rec, "state", "it's \"on\"");
    graze_value(&rec, "broken", NAN);
    graze_end_frame(&rec);
    graze_end_frame(&rec);
    graze_close(&rec);
}
