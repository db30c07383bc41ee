/* Coverage against a model that tests 32x32 points of each pixel in double precision. The bounds
 * are those of docs/shapes.md. */
#include "rig.h"

#include <math.h>

enum { SIDE = 40, SAMPLES = 32, CASES = 24, POINTS = 7 };

typedef struct figure {
    weft_vec2 center, half, points[POINTS];
    float radius, width, start, sweep; /* a width of 0 fills */
    size_t count;
    weft_cap cap;
} figure;

typedef struct form {
    const char *name;
    bool (*holds)(const figure *f, double x, double y);
    weft_status (*draw)(weft_canvas *canvas, const figure *f);
    double worst, mean; /* in 255ths: of any pixel, and over the partly covered ones */
} form;

static const weft_style white = {.color = {255, 255, 255, 255}};

static weft_width outline_of(const figure *f) {
    return (weft_width){f->width, false};
}

static bool in_rectangle(const figure *f, double x, double y) {
    double r = fminf(f->radius, fminf(f->half.x, f->half.y));
    double a = fabs(x - f->center.x) - f->half.x + r, b = fabs(y - f->center.y) - f->half.y + r;
    double depth = r - hypot(fmax(a, 0), fmax(b, 0)) - fmin(fmax(a, b), 0);
    return depth > 0 && (f->width == 0 || depth < f->width);
}

static weft_status draw_rectangle(weft_canvas *canvas, const figure *f) {
    weft_rect rect = weft_rect_at(f->center.x - f->half.x, f->center.y - f->half.y, 2 * f->half.x,
                                  2 * f->half.y);
    return weft_draw_rectangle(canvas, &(weft_rectangle){rect, f->radius, outline_of(f), white});
}

static bool in_circle(const figure *f, double x, double y) {
    double depth = f->half.x - hypot(x - f->center.x, y - f->center.y);
    return depth > 0 && (f->width == 0 || depth < f->width);
}

static weft_status draw_circle(weft_canvas *canvas, const figure *f) {
    return weft_draw_circle(canvas, &(weft_circle){f->center, f->half.x, outline_of(f), white});
}

static bool in_arc(const figure *f, double x, double y) {
    double angle = atan2(y - f->center.y, x - f->center.x) - f->start, cap = f->width / 2;
    for (int end = 0; f->cap == WEFT_CAP_ROUND && end < 2; end++) {
        double at = f->start + (double)f->sweep * end, middle = f->half.x - cap;
        if (hypot(x - f->center.x - middle * cos(at), y - f->center.y - middle * sin(at)) < cap)
            return true;
    }
    return in_circle(f, x, y) && fmod(angle + 4 * M_PI, 2 * M_PI) < f->sweep;
}

static weft_status draw_arc(weft_canvas *canvas, const figure *f) {
    return weft_draw_arc(canvas, &(weft_arc){f->center, f->half.x, f->start, f->sweep,
                                             outline_of(f), f->cap == WEFT_CAP_ROUND, white});
}

static bool in_ellipse(const figure *f, double x, double y) {
    return hypot((x - f->center.x) / f->half.x, (y - f->center.y) / f->half.y) < 1;
}

static weft_status draw_ellipse(weft_canvas *canvas, const figure *f) {
    return weft_draw_ellipse(canvas, &(weft_ellipse){f->center, f->half, .style = white});
}

static bool in_polygon(const figure *f, double x, double y) {
    bool inside = false;
    for (size_t i = 0; i < POINTS; i++) {
        weft_vec2 a = f->points[i], b = f->points[(i + 1) % POINTS];
        if ((a.y < y) != (b.y < y) && x > a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

static weft_status draw_polygon(weft_canvas *canvas, const figure *f) {
    return weft_draw_polygon(canvas, &(weft_polygon){f->points, POINTS, .style = white});
}

static bool in_segment(const figure *f, size_t index, weft_cap cap, double x, double y) {
    weft_vec2 a = f->points[index], b = f->points[index + 1];
    double dx = b.x - a.x, dy = b.y - a.y, length = hypot(dx, dy), half = (f->width + 0.5) / 2;
    double along = ((x - a.x) * dx + (y - a.y) * dy) / length, past = fmax(-along, along - length);
    double across = fabs((x - a.x) * dy - (y - a.y) * dx) / length;
    if (cap == WEFT_CAP_ROUND) return hypot(fmax(past, 0), across) < half;
    return across < half && past < (cap == WEFT_CAP_SQUARE ? half : 0);
}

static bool in_line(const figure *f, double x, double y) {
    return in_segment(f, 0, f->cap, x, y);
}

static weft_status draw_line(weft_canvas *canvas, const figure *f) {
    return weft_draw_line(canvas, &(weft_line){f->points[0], f->points[1],
                                               weft_width_of(f->width + 0.5F), f->cap, white});
}

static bool in_polyline(const figure *f, double x, double y) {
    for (size_t i = 0; i + 1 < POINTS; i++)
        if (in_segment(f, i, WEFT_CAP_ROUND, x, y)) return true;
    return false;
}

static weft_status draw_polyline(weft_canvas *canvas, const figure *f) {
    return weft_draw_polyline(canvas,
                              &(weft_polyline){f->points, POINTS, weft_width_of(f->width + 0.5F),
                                               WEFT_CAP_ROUND, false, white});
}

static float between(random_source *source, float low, float high) {
    return low + (high - low) * (float)random_below(source, 1000) / 1000;
}

/* Its points go once around the centre, so the polygon is often concave but does not cross. */
static figure figure_of(uint32_t number) {
    random_source source = {number};
    figure f = {.cap = (weft_cap)(number % 3)};
    float *fields[] = {&f.center.x, &f.center.y, &f.half.x, &f.half.y,
                       &f.radius,   &f.start,    &f.sweep};
    const float ranges[][2] = {{15, 25}, {15, 25}, {2, 24},     {2, 24},
                               {0, 12},  {-3, 3},  {0.1F, 6.2F}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = between(&source, ranges[i][0], ranges[i][1]);
    f.width = number % 2 ? fminf(between(&source, 0.5F, 10), f.half.x) : 0;
    for (size_t i = 0; i < POINTS; i++) {
        float reach = between(&source, 5, 26), angle = f.start + (float)i * 2 * WEFT_PI / POINTS;
        f.points[i] =
            (weft_vec2){f.center.x + reach * cosf(angle), f.center.y + reach * sinf(angle)};
    }
    return f;
}

static double sampled(const form *kind, const figure *f, int32_t x, int32_t y, int side) {
    int inside = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            inside += kind->holds(f, x + (column + 0.5) / side, y + (row + 0.5) / side);
    return 255.0 * inside / (side * side);
}

static void check_form(const form *kind) {
    double worst = 0, sum = 0, edges = 0;
    for (uint32_t number = 0; number < CASES; number++) {
        figure f = figure_of(number);
        test_rig rig = rig_open(WEFT_FORMAT_RGBA8888, SIDE, SIDE);
        assert_ok(kind->draw(rig.canvas, &f));
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            int32_t x = i % SIDE, y = i / SIDE, found = rig_at(&rig, x, y).a;
            if (found % 255 == 0 && sampled(kind, &f, x, y, 4) == found) continue;
            double error = fabs(sampled(kind, &f, x, y, SAMPLES) - found);
            worst = fmax(worst, error);
            sum += error;
            edges++;
        }
        rig_close(&rig);
    }
    print_message("%s: worst %.1f, mean %.2f, over %.0f pixels\n", kind->name, worst, sum / edges,
                  edges);
    assert_true(edges > 20 * CASES && worst <= kind->worst && sum / edges <= kind->mean);
}

TEST(coverage_agrees_with_supersampling) {
    static const form forms[] = {{"rectangle", in_rectangle, draw_rectangle, 26, 5},
                                 {"circle", in_circle, draw_circle, 26, 5},
                                 {"arc", in_arc, draw_arc, 80, 5},
                                 {"ellipse", in_ellipse, draw_ellipse, 16, 3},
                                 {"polygon", in_polygon, draw_polygon, 8, 2},
                                 {"line", in_line, draw_line, 80, 6},
                                 {"polyline", in_polyline, draw_polyline, 80, 6}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) check_form(&forms[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(coverage_agrees_with_supersampling)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
