/* Requests are read between frames, one at a time. Those that measure answer some frames later. */
#include "base/text.h"
#include "frame/screen.h"
#include "probe/report.h"
#include "probe/screenshot.h"

/* A measurement ends at whichever comes first. */
#define MEASURED_FRAMES 120
#define MEASURED_NS 1000000000

/* So that a flood of noise cannot stop the frames. */
#define BYTES_A_FRAME 256

enum { IDLE, STATS, PROFILE, SCREENSHOT };

weft_status weft_probe_open(weft_probe *probe, const weft_probe_config *config) {
    if (!probe || !config || !config->read || !config->write ||
        !config->scene_name != !config->open_scene)
        return WEFT_ERROR_NULL;
    weft_probe_config given = *config;
    weft_zero_words(probe, sizeof *probe / 4);
    probe->config = given;
    return WEFT_OK;
}

static uint32_t now(const weft_renderer *renderer) {
    const weft_pipeline *pipeline = renderer->pipeline;
    return pipeline->clock_ns ? pipeline->clock_ns(pipeline->user) : 0;
}

static const char *scene_name(const weft_probe *probe, uint32_t index) {
    return probe->config.scene_name ? probe->config.scene_name(probe->config.user, index) : NULL;
}

static void list_scenes(weft_probe *probe) {
    for (uint32_t i = 0; scene_name(probe, i); i++) {
        weft_reply line;
        weft_reply_begin(&line, probe, "scene");
        weft_reply_text(&line, scene_name(probe, i));
        weft_reply_send(&line);
    }
    weft_reply_ok(probe);
}

static void open_scene(weft_probe *probe, const char *name) {
    uint32_t i = 0;
    while (scene_name(probe, i) && !weft_same_text(scene_name(probe, i), name)) i++;
    if (!scene_name(probe, i)) {
        weft_reply_error(probe, "no scene has this name");
        return;
    }
    weft_status status = probe->config.open_scene(probe->config.user, i);
    if (status == WEFT_OK)
        weft_reply_ok(probe);
    else
        weft_reply_error(probe, weft_status_message(status));
}

static void begin_task(weft_probe *probe, weft_renderer *renderer, uint8_t task) {
    if (task != SCREENSHOT && !renderer->pipeline->clock_ns) {
        weft_reply_error(probe, "times need a clock: set config.clock_ns");
        return;
    }
    probe->task = task;
    probe->sums = (weft_probe_sums){0};
    probe->commands.count = probe->own.count = 0;
    if (task == PROFILE) weft_set_profile(renderer, &probe->commands);
    if (task == SCREENSHOT) weft_begin_screenshot(probe, renderer);
    probe->frame_ended_ns = probe->update_began_ns = now(renderer);
}

static void obey(weft_probe *probe, weft_renderer *renderer, const char *words) {
    if (weft_same_text(words, " stats"))
        begin_task(probe, renderer, STATS);
    else if (weft_same_text(words, " profile"))
        begin_task(probe, renderer, PROFILE);
    else if (weft_same_text(words, " screenshot"))
        begin_task(probe, renderer, SCREENSHOT);
    else if (weft_same_text(words, " scenes"))
        list_scenes(probe);
    else if (weft_text_after(words, " scene "))
        open_scene(probe, weft_text_after(words, " scene "));
    else
        weft_reply_error(probe, "requests are stats, profile, scenes, scene NAME and screenshot");
}

/* Checks and removes it. */
static bool take_seal(char *request, size_t size) {
    if (size < WEFT_SEAL_SIZE) return false;
    char expected[WEFT_SEAL_SIZE + 1] = {0}, *seal = request + size - WEFT_SEAL_SIZE;
    weft_write_seal(expected, request, size - WEFT_SEAL_SIZE);
    if (!weft_same_text(seal, expected)) return false;
    *seal = '\0';
    return true;
}

/* A program's request has a tag and a seal, and a typed one has neither. Other lines are noise. */
static bool answer(weft_probe *probe, weft_renderer *renderer, size_t size) {
    const char *words = weft_text_after(probe->request, "weft");
    if (!words || (*words != ' ' && *words != '#')) return false;
    size_t tag_size = 0;
    while (*words && *words != ' ' && tag_size + 1 < sizeof probe->tag)
        probe->tag[tag_size++] = *words++;
    probe->tag[tag_size] = '\0';
    probe->lines_sent = 0;
    if (size > WEFT_PROBE_MAX_REQUEST)
        weft_reply_error(probe, "the request is too long");
    else if (tag_size && !take_seal(probe->request, size))
        weft_reply_error(probe, "damaged");
    else
        obey(probe, renderer, words);
    return true;
}

static void listen_once(weft_probe *probe, weft_renderer *renderer) {
    for (int i = 0; i < BYTES_A_FRAME; i++) {
        int byte = probe->config.read(probe->config.user);
        if (byte < 0) return;
        if (byte == 0) byte = '?'; /* noise, which must not hide the rest of its line */
        bool ends = byte == '\n' || byte == '\r';
        size_t size = probe->request_size;
        if (size <= WEFT_PROBE_MAX_REQUEST) {
            probe->request[size] = (char)(ends || size == WEFT_PROBE_MAX_REQUEST ? 0 : byte);
            probe->request_size++;
        }
        if (!ends) continue;
        probe->request_size = 0;
        if (answer(probe, renderer, size)) return;
    }
}

static void measure(weft_probe *probe, const weft_renderer *renderer) {
    weft_probe_sums *sums = &probe->sums;
    weft_frame_stats frame = weft_last_frame(renderer);
    uint32_t end = now(renderer), busy = end - probe->update_began_ns;
    sums->frames++;
    sums->elapsed_ns += end - probe->frame_ended_ns;
    sums->update_ns += busy > frame.total_ns ? busy - frame.total_ns : 0;
    sums->render_ns += frame.total_ns - frame.send_ns;
    sums->send_ns += frame.send_ns;
    sums->pixels_drawn += frame.pixels_drawn;
    sums->bytes_sent += frame.bytes_sent;
    sums->commands_dropped += frame.commands_dropped;
    probe->frame_ended_ns = probe->update_began_ns = end;
}

static void carry_on(weft_probe *probe, weft_renderer *renderer) {
    measure(probe, renderer);
    if (probe->task == SCREENSHOT) {
        weft_end_screenshot(probe, renderer);
    } else if (probe->sums.frames < MEASURED_FRAMES && probe->sums.elapsed_ns < MEASURED_NS) {
        return;
    } else if (probe->task == STATS) {
        weft_report_stats(probe, renderer);
    } else {
        weft_set_profile(renderer, NULL);
        weft_report_profile(probe);
    }
    probe->task = IDLE;
}

void weft_probe_end_frame(weft_probe *probe, weft_renderer *renderer) {
    if (!probe || !probe->config.read || !renderer || !renderer->pipeline->screen) return;
    (probe->task == IDLE ? listen_once : carry_on)(probe, renderer);
}

void weft_probe_begin_frame(weft_probe *probe, const weft_renderer *renderer) {
    if (probe && renderer && probe->task != IDLE) probe->update_began_ns = now(renderer);
}

bool weft_probe_is_profiling(const weft_probe *probe) {
    return probe && probe->task == PROFILE;
}

void weft_probe_count(weft_probe *probe, const char *name, uint32_t ns, uint32_t pixels) {
    if (!weft_probe_is_profiling(probe) || !name) return;
    weft_profile *own = &probe->own;
    weft_kind_profile *row = own->kinds;
    while (row < own->kinds + own->count && !weft_same_text(row->name, name)) row++;
    if (row == own->kinds + WEFT_MAX_PROFILE_KINDS)
        (--row)->name = "others";
    else if (row == own->kinds + own->count)
        own->kinds[own->count++] = (weft_kind_profile){.name = name};
    row->draws++;
    row->ns += ns;
    row->pixels += pixels;
}
