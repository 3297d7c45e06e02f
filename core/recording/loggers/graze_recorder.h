/* Writes a recording for Graze. Save this as graze_recorder.h, and add to your game:
 *
 *     GrazeRecorder rec = graze_open("run.jsonl");
 *     graze_rect(&rec, "wall 1", 0, 64, 16, 16);    each solid once, by a name of its own
 *   In every frame, after the collisions:
 *     graze_rect(&rec, "player", x, y, w, h);       where it is now
 *     graze_wanted(&rec, dx, dy);                   the move that it tried
 *     graze_end_frame(&rec);
 *
 * Then run: graze run.jsonl */
#ifndef GRAZE_RECORDER_H
#define GRAZE_RECORDER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *bytes;
    size_t size, room;
} GrazeBuffer;

typedef struct {
    FILE *file;
    long frame;
    GrazeBuffer shapes, gone, values;
} GrazeRecorder;

/* If the file cannot be made, it says why and records nothing. */
static inline GrazeRecorder graze_open(const char *path) {
    GrazeRecorder rec;
    memset(&rec, 0, sizeof rec);
    rec.file = fopen(path, "wb");
    if (!rec.file) perror(path);
    return rec;
}

static inline void graze_put(GrazeBuffer *to, const char *text) {
    size_t size = strlen(text);
    if (to->size + size >= to->room) {
        to->room = 2 * (to->size + size) + 1;
        to->bytes = (char *)realloc(to->bytes, to->room);
        if (!to->bytes) abort();
    }
    memcpy(to->bytes + to->size, text, size + 1);
    to->size += size;
}

static inline void graze_put_text(GrazeBuffer *to, const char *before, const char *text) {
    graze_put(to, before);
    graze_put(to, "\"");
    for (; *text; ++text) {
        char one[8] = {*text, 0};
        unsigned byte = (unsigned char)*text;
        if (byte < ' ' || byte == '"' || byte == '\\') snprintf(one, sizeof one, "\\u%04x", byte);
        graze_put(to, one);
    }
    graze_put(to, "\"");
}

static inline void graze_put_number(GrazeBuffer *to, const char *before, double value) {
    char text[48];
    snprintf(text, sizeof text, "%.17g", value);
    if (strpbrk(text, "nN")) { /* nan or inf */
        graze_put_text(to, before, text);
        return;
    }
    /* The locale's decimal mark, which may be several bytes, becomes a point. */
    char *mark = text + strspn(text, "0123456789+-e");
    const char *rest = mark + strcspn(mark, "0123456789");
    if (*mark) {
        *mark = '.';
        memmove(mark + 1, rest, strlen(rest) + 1);
    }
    graze_put(to, before);
    graze_put(to, text);
}

static inline void graze_shape(GrazeRecorder *rec, const char *name, const char *type) {
    graze_put_text(&rec->shapes, rec->shapes.size ? "},{\"name\":" : "{\"name\":", name);
    graze_put_text(&rec->shapes, ",\"type\":", type);
}

/* x, y is the corner with the least coordinates. */
static inline void graze_rect(GrazeRecorder *rec, const char *name, double x, double y, double w, double h) {
    graze_shape(rec, name, "rect");
    graze_put_number(&rec->shapes, ",\"x\":", x);
    graze_put_number(&rec->shapes, ",\"y\":", y);
    graze_put_number(&rec->shapes, ",\"w\":", w);
    graze_put_number(&rec->shapes, ",\"h\":", h);
}

static inline void graze_circle(GrazeRecorder *rec, const char *name, double x, double y, double r) {
    graze_shape(rec, name, "circle");
    graze_put_number(&rec->shapes, ",\"x\":", x);
    graze_put_number(&rec->shapes, ",\"y\":", y);
    graze_put_number(&rec->shapes, ",\"r\":", r);
}

/* xy has an x and a y for each of the points. */
static inline void graze_polygon(GrazeRecorder *rec, const char *name, const double *xy, int points) {
    graze_shape(rec, name, "polygon");
    graze_put(&rec->shapes, ",\"points\":[");
    for (int i = 0; i < points; ++i) {
        graze_put_number(&rec->shapes, i > 0 ? ",[" : "[", xy[2 * i]);
        graze_put_number(&rec->shapes, ",", xy[2 * i + 1]);
        graze_put(&rec->shapes, "]");
    }
    graze_put(&rec->shapes, "]");
}

/* Of the last shape: its speed times the frame's time, before any collision. */
static inline void graze_wanted(GrazeRecorder *rec, double dx, double dy) {
    graze_put_number(&rec->shapes, ",\"move\":[", dx);
    graze_put_number(&rec->shapes, ",", dy);
    graze_put(&rec->shapes, "]");
}

/* Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on. */
static inline void graze_role(GrazeRecorder *rec, const char *role) {
    graze_put_text(&rec->shapes, ",\"role\":", role);
}

/* Any number or text that you want to see beside this frame. */
static inline void graze_value(GrazeRecorder *rec, const char *key, double value) {
    graze_put_text(&rec->values, ",", key);
    graze_put_number(&rec->values, ":", value);
}

static inline void graze_text(GrazeRecorder *rec, const char *key, const char *value) {
    graze_put_text(&rec->values, ",", key);
    graze_put_text(&rec->values, ":", value);
}

static inline void graze_gone(GrazeRecorder *rec, const char *name) {
    graze_put_text(&rec->gone, rec->gone.size ? "," : "", name);
}

static inline void graze_end_frame(GrazeRecorder *rec) {
    if (rec->shapes.size) graze_put(&rec->shapes, "}");
    if (rec->file) {
        fprintf(rec->file, "{\"frame\":%ld,\"shapes\":[%s],\"gone\":[%s]%s}\n", rec->frame,
                rec->shapes.size ? rec->shapes.bytes : "", rec->gone.size ? rec->gone.bytes : "",
                rec->values.size ? rec->values.bytes : "");
        fflush(rec->file);
    }
    rec->shapes.size = rec->gone.size = rec->values.size = 0;
    ++rec->frame;
}

static inline void graze_close(GrazeRecorder *rec) {
    if (rec->file) fclose(rec->file);
    free(rec->shapes.bytes);
    free(rec->gone.bytes);
    free(rec->values.bytes);
    memset(rec, 0, sizeof *rec);
}

#endif
