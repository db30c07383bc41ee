#include "baked.h"

int enter_samples(void **state) {
    return enter_scratch_folder(state) ||
           expect(0, "cp '%s'/tests/assets/samples/* .", SOURCE_FOLDER).status;
}

baked bake(weft_format format, const char *arguments) {
    static const char *const formats[] = {"rgba8888", "bgra8888", "rgb888", "rgb565", "rgb565be"};
    baked pack = {
        .said = expect(0, "weft bake --format %s -o out.weft %s", formats[format], arguments)};
    gsize size = 0;
    weft_surface surface;
    assert_true(g_file_get_contents("out.weft", &pack.bytes, &size, NULL));
    weft_config config = {.allocator = weft_system_allocator(), .format = format};
    assert_int_equal(weft_renderer_create(&config, &pack.renderer), WEFT_OK);
    assert_int_equal(weft_pack_open(pack.renderer, pack.bytes, size, &pack.assets), WEFT_OK);
    while (weft_pack_asset(pack.renderer, pack.assets, pack.last + 1).type) pack.last++;
    assert_int_equal(
        weft_surface_create(pack.renderer, &(weft_surface_desc){.format = format}, &surface),
        WEFT_OK);
    assert_int_equal(weft_surface_begin(pack.renderer, surface, 256, 64, &pack.canvas), WEFT_OK);
    weft_clear(pack.canvas, weft_rgb(0, 0, 0));
    pack.pixels = weft_surface_pixels(pack.renderer, surface);
    return pack;
}

void free_baked(baked *pack) {
    assert_int_equal(weft_last_failure(pack->canvas).status, WEFT_OK);
    weft_renderer_free(pack->renderer);
    g_free(pack->bytes);
}

void write_file(const char *path, const char *text) {
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

void assert_refused(const char *arguments, const char *file, const char *cause) {
    write_file("kept.weft", "before");
    outcome said = expect(1, "weft bake -o kept.weft %s", arguments);
    assert_mentions(said.err, file);
    assert_mentions(said.err, cause);
    assert_string_equal(expect(0, "cat kept.weft").out, "before");
}
