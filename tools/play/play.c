#include "play.h"

#include "base/report.h"
#include "image/image.h"
#include "player.h"
#include "screen.h"

#include <errno.h>
#include <string.h>
#include <weft/threads.h>

/* The first that the options want is used. The last takes all that the others leave. */
static const screen_kind *const screen_kinds[] = {
    &linux_screen, &panel_screen, &panel_window_screen, &memory_screen, &window_screen, NULL};

typedef struct show {
    const playlist *list;
    const play_options *options;
    const screen_kind *kind;
    screen screen;
    player player;
    size_t position; /* in the list */
    stats totals;
} show;

static const screen_kind *choose_screen(const play_options *options) {
    size_t i = 0;
    while (screen_kinds[i + 1] && !screen_kinds[i]->wanted(options)) i++;
    return screen_kinds[i];
}

static weft_display requested_display(const playlist *list, const play_options *options) {
    weft_display display = {.width = 320, .height = 240, .format = options->format};
    bool sideways = options->frame.rotation % 180;
    if (options->width) {
        display.width = options->width;
        display.height = options->height;
    } else if (list->width) {
        display.width = sideways ? list->height : list->width;
        display.height = sideways ? list->width : list->height;
    }
    return display;
}

static bool open_scene(show *self) {
    player *current = &self->player;
    current->scene = self->list->scenes[self->position];
    current->title = self->list->title ? self->list->title : current->scene->name;
    current->stage = (demo_stage){.subject = self->list->subject};
    if (self->kind->set_title) self->kind->set_title(&self->screen, current->title);
    return player_open(current);
}

static size_t position_after(const show *self, int step) {
    int count = 1;
    while (self->list->scenes[count]) count++;
    return (size_t)(((int)self->position + step % count + count) % count);
}

static bool follow_events(show *self, const screen_events *events) {
    size_t position = position_after(self, events->scene_step);
    if (position == self->position) return !events->resized || player_resize(&self->player);
    player_close(&self->player);
    self->position = position;
    return open_scene(self);
}

static bool run_frames(show *self) {
    uint64_t frames = self->options->frames;
    if (!frames) frames = self->kind->poll ? UINT64_MAX : 1;
    while (self->totals.frames < frames) {
        screen_events events = {0};
        if (self->kind->poll) events = self->kind->poll(&self->screen);
        if (events.quit) break;
        if (!follow_events(self, &events)) return false;
        if (!player_step(&self->player, events.pointer, &self->totals)) return false;
        if (self->kind->after_frame && !self->kind->after_frame(&self->screen, &self->totals))
            return false;
    }
    return true;
}

/* Once this returns, the screen has finished every transfer. */
static bool run_scenes(show *self) {
    uint32_t count = self->options->threads;
    weft_threads *threads = count > 1 ? weft_threads_create(count) : NULL;
    if (count > 1 && !threads) return FAIL("cannot start %u threads: %s", count, strerror(errno));
    self->player = (player){
        .options = self->options, .screen = &self->screen, .jobs = weft_threads_jobs(threads)};
    bool done = open_scene(self) && run_frames(self);
    player_close(&self->player);
    weft_threads_free(threads);
    return done;
}

static bool open_screen(show *self) {
    if (self->kind->open(&self->screen, self->options)) return true;
    if (self->kind != &window_screen || !linux_screen_may_stand_in(self->options)) return false;
    self->kind = &linux_screen;
    return self->kind->open(&self->screen, self->options);
}

bool play(const playlist *list, const play_options *options) {
    show self = {.list = list,
                 .options = options,
                 .kind = choose_screen(options),
                 .screen.display = requested_display(list, options),
                 .screen.rotation = options->frame.rotation,
                 .position = list->first};
    if (!open_screen(&self)) return false;
    bool done = run_scenes(&self);
    if (done && self.kind->take_picture) done = self.kind->take_picture(&self.screen);
    if (done && options->png) done = image_write_png(options->png, &self.screen.picture);
    if (done && options->stats) stats_print(&self.totals, options->bus_mhz);
    self.kind->close(&self.screen);
    return done;
}
