/* The law, for frames: under any configuration and on any display, a sequence of frames shows the
 * bytes that the same calls give at once on a surface.
 *
 *     test-frame-equivalence [FIRST_CASE [COUNT]] */
#include "fake_display.h"
#include "script.h"

#include <weft/threads.h>

#include <stdlib.h>
#include <string.h>

enum { CASES = 600, FRAMES = 16, MOST_THREADS = 4, MOST_PIXELS = 320 * 64, SPARE = 192 * 1024 };

typedef struct trial {
    script script;
    random_source *source;
    weft_config config;
    weft_renderer *renderer, *reference;
    weft_surface surface;
    fake_display displays[2], *display;
    bool strips;
} trial;

static uint32_t case_number, end_case = CASES;
static weft_threads *pools[MOST_THREADS];
static uint32_t frames_compared, frames_in_part;

static void *allocate_poisoned(void *user, size_t size) {
    (void)user;
    void *data = malloc(size);
    assert_non_null(data);
    return memset(data, POISON, size);
}

static weft_block poisoned_block(size_t size) {
    return (weft_block){allocate_poisoned(NULL, size), size};
}

static weft_frame_config random_frame_config(random_source *source) {
    static const uint32_t rows[] = {0, 0, 1, 2, 7, 8, 16, 63};
    weft_frame_config frame = {.mode = (weft_frame_mode)random_below(source, 3)};
    frame.redraw = random_one_in(source, 12) ? WEFT_REDRAW_ALL : WEFT_REDRAW_CHANGES;
    frame.band_rows = RANDOM_PICK(source, rows);
    if (random_one_in(source, 3)) frame.band_rows = random_below(source, 70);
    if (random_one_in(source, 2)) frame.rotation = 90 * random_below(source, 4);
    if (random_one_in(source, 4)) frame.parts = 1 + random_below(source, 40);
    if (random_one_in(source, 2)) frame.fast_bytes = 70000;
    if (!random_one_in(source, 3)) frame.slow_memory = poisoned_block((size_t)MOST_PIXELS * 4);
    frame.clear_color = random_color(source);
    frame.jobs = weft_threads_jobs(pools[random_below(source, MOST_THREADS)]);
    return frame;
}

static uint32_t random_side(random_source *source, uint32_t most, uint32_t alignment) {
    uint32_t side = most - random_below(source, random_one_in(source, 8) ? most : most / 2);
    return (side + alignment - 1) / alignment * alignment;
}

static void open_random_display(trial *t, fake_display *fake) {
    static const uint32_t sizes[][2] = {{96, 64}, {96, 64}, {320, 64}, {64, 320}};
    static const uint32_t costs[] = {0, 0, 64, 300, 2000, UINT32_MAX};
    random_source *source = t->source;
    weft_display desc = {.format = (weft_format)random_below(source, RANDOM_TARGET_FORMATS)};
    desc.alignment = random_one_in(source, 2) ? 1U << random_below(source, 6) : 1;
    const uint32_t *size = RANDOM_PICK(source, sizes);
    desc.width = random_side(source, size[0], desc.alignment);
    desc.height = random_side(source, size[1], desc.alignment);
    desc.whole_frames_only = random_one_in(source, 8) && t->config.frame.mode != WEFT_MODE_STRIPS;
    desc.slow_bus = random_one_in(source, 2);
    desc.buffers = random_below(source, WEFT_MAX_BUFFERS + 1);
    desc.window_cost = RANDOM_PICK(source, costs);
    bool offers_framebuffer = random_one_in(source, 3) && desc.buffers <= 1;
    fake_display_open(fake, desc, random_one_in(source, 2), offers_framebuffer);
}

static void choose_memory(trial *t) {
    weft_config *config = &t->config;
    config->limits.textures = 16;
    if (random_one_in(t->source, 2)) {
        config->allocator = weft_system_allocator();
        config->allocator.allocate = allocate_poisoned;
        config->frame.commands = random_below(t->source, 8); /* so that everything has to grow */
        return;
    }
    config->frame.command_bytes = (size_t)SCRIPT_STEPS * 2048;
    size_t threads = config->frame.jobs.threads ? config->frame.jobs.threads : 1;
    config->frame.scratch_bytes = WEFT_LEAST_SCRATCH * threads + random_below(t->source, 3) * 5001;
    config->memory = poisoned_block(weft_memory_needed(config) + (size_t)SPARE * 2);
}

static weft_canvas *begin_reference(trial *t) {
    weft_canvas *canvas = NULL;
    const random_case *scene = &t->script.recorded;
    assert_int_equal(weft_surface_begin(t->reference, t->surface, (uint32_t)scene->width,
                                        (uint32_t)scene->height, &canvas),
                     WEFT_OK);
    return canvas;
}

static void clear_reference(trial *t) {
    weft_clear(begin_reference(t), t->config.frame.clear_color);
    weft_surface_end(t->reference, t->surface);
}

static weft_pixels expected(const trial *t) {
    return weft_surface_pixels(t->reference, t->surface);
}

/* Follows the renderer to a display that it has just accepted. */
static void adopt_display(trial *t, fake_display *fake) {
    const weft_display *desc = &fake->desc;
    const weft_frame_config *frame = &t->config.frame;
    random_case *scene = &t->script.recorded;
    t->display = fake;
    t->strips = weft_last_frame(t->renderer).mode == WEFT_MODE_STRIPS;
    t->script.may_be_unsplittable = !t->strips || frame->slow_memory.data;
    fake->poisons = t->strips || (frame->rotation && !desc->whole_frames_only);
    scene->width = (int32_t)(frame->rotation % 180 ? desc->height : desc->width);
    scene->height = (int32_t)(frame->rotation % 180 ? desc->width : desc->height);
    weft_surface_free(t->reference, t->surface);
    assert_int_equal(weft_surface_create(t->reference, &(weft_surface_desc){.format = desc->format},
                                         &t->surface),
                     WEFT_OK);
    clear_reference(t);
}

static void open_trial(trial *t, uint32_t number) {
    random_case_init(&t->script.recorded, number);
    random_case_init(&t->script.immediate, number);
    t->source = &t->script.recorded.source;
    t->surface = (weft_surface){0};
    t->config = (weft_config){.frame = random_frame_config(t->source)};
    open_random_display(t, &t->displays[0]);
    t->config.display = &t->displays[0].desc;
    choose_memory(t);
    weft_config plain = {.allocator = weft_system_allocator(), .limits.textures = 16};
    assert_int_equal(weft_renderer_create(&t->config, &t->renderer), WEFT_OK);
    assert_int_equal(weft_renderer_create(&plain, &t->reference), WEFT_OK);
    assert_int_equal(random_case_load(&t->script.recorded, t->renderer), WEFT_OK);
    assert_int_equal(random_case_load(&t->script.immediate, t->reference), WEFT_OK);
    adopt_display(t, &t->displays[0]);
    script_start(&t->script);
}

static void close_trial(trial *t) {
    weft_renderer_free(t->renderer);
    weft_renderer_free(t->reference);
    fake_display_close(t->display);
    free(t->config.memory.data);
    free(t->config.frame.slow_memory.data);
}

static void swap_display(trial *t) {
    fake_display *next = &t->displays[t->display == &t->displays[0]];
    open_random_display(t, next);
    weft_status status = weft_set_display(t->renderer, &next->desc);
    if (status == WEFT_ERROR_OUT_OF_MEMORY && t->config.memory.data) {
        fake_display_close(next);
        return;
    }
    assert_int_equal(status, WEFT_OK);
    fake_display_close(t->display);
    adopt_display(t, next);
}

static void lose_picture(trial *t) {
    weft_frame_wait(t->renderer);
    if (!t->display->desc.framebuffer) fake_display_poison(t->display);
    assert_int_equal(weft_mark_all_dirty(t->renderer), WEFT_OK);
}

static void write_framebuffer(trial *t) {
    weft_pixels pixels, reference = expected(t);
    assert_int_equal(weft_framebuffer(t->renderer, &pixels), WEFT_OK);
    assert_same_pixels(&pixels, &reference, 0);
    weft_color color = random_color(t->source);
    begin_reference(t);
    weft_set_pixel(&pixels, pixels.width / 2, pixels.height / 2, color);
    weft_set_pixel(&reference, pixels.width / 2, pixels.height / 2, color);
    weft_surface_end(t->reference, t->surface);
}

static void interfere(trial *t) {
    switch (random_below(t->source, 40)) {
    case 0: swap_display(t); break;
    case 1: lose_picture(t); break;
    case 2:
        if (!t->strips) write_framebuffer(t);
        break;
    case 3:
    case 4:
        t->display->fault = (fake_fault)random_between(t->source, FAULT_IN_SEND, FAULT_IN_PRESENT);
        t->display->before_fault = random_below(t->source, 4);
        break;
    default: break;
    }
}

static void draw_both_ways(trial *t) {
    fake_display *fake = t->display;
    fake->refused = false;
    fake->window_count = 0;
    fake->bytes = 0;
    script_record(&t->script, weft_frame_begin(t->renderer));
    weft_status status = weft_frame_end(t->renderer);
    if (status == WEFT_ERROR_NEEDS_SLOW_MEMORY) {
        assert_false(t->script.clears || t->script.may_be_unsplittable);
        clear_reference(t);
    } else {
        assert_int_equal(status, fake->refused ? WEFT_ERROR_DISPLAY_FAILED : WEFT_OK);
    }
    script_draw_sorted(&t->script, begin_reference(t));
    assert_int_equal(weft_surface_end(t->reference, t->surface), WEFT_OK);
    assert_int_equal(weft_last_frame(t->renderer).windows_sent, fake->window_count);
    assert_int_equal(weft_last_frame(t->renderer).bytes_sent, fake->bytes);
}

/* Half of the frames are left in flight, so that the next one has to mind their buffers. */
static void check_display(trial *t) {
    if (t->display->desc.wait && random_one_in(t->source, 2)) return;
    weft_status status = weft_frame_wait(t->renderer);
    assert_int_equal(status, t->display->refused ? WEFT_ERROR_DISPLAY_FAILED : WEFT_OK);
    if (status != WEFT_OK) return;
    weft_pixels picture = expected(t);
    assert_shows(t->display, &picture, t->config.frame.rotation);
    uint64_t drawn = weft_last_frame(t->renderer).pixels_drawn;
    frames_compared++;
    frames_in_part += drawn > 0 && drawn < (uint64_t)picture.width * (uint64_t)picture.height;
}

static void run_frame(trial *t) {
    weft_pixels picture = expected(t), capture = {0};
    if (random_one_in(t->source, 16)) {
        capture = new_pixels(picture.width, picture.height, picture.format);
        assert_int_equal(weft_capture_next_frame(t->renderer, &capture), WEFT_OK);
    }
    draw_both_ways(t);
    if (capture.data) assert_same_pixels(&capture, &picture, 0);
    free(capture.data);
    check_display(t);
}

static void every_way_gives_the_same_bytes(void **state) {
    (void)state;
    static trial t;
    for (; case_number < end_case; case_number++) {
        open_trial(&t, case_number);
        for (int frame = 0; frame < FRAMES; frame++) {
            interfere(&t);
            run_frame(&t);
            script_edit(&t.script);
        }
        close_trial(&t);
    }
    /* Frames that are all drawn whole would say nothing about finding changes. */
    print_message("%u frames compared, %u of them drawn in part\n", frames_compared,
                  frames_in_part);
    if (frames_compared > 1000) assert_true(frames_in_part > frames_compared / 8);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        case_number = (uint32_t)strtoul(argv[1], NULL, 10);
        end_case = case_number + (argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1);
    }
    for (uint32_t i = 1; i < MOST_THREADS; i++) pools[i] = weft_threads_create(i + 1);
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_way_gives_the_same_bytes)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (case_number < end_case) print_error("To replay: %s %u\n", argv[0], case_number);
    for (uint32_t i = 1; i < MOST_THREADS; i++) weft_threads_free(pools[i]);
    return failures;
}
