/* One number for every CPU: a hash of the pictures that seeded calls draw. It runs on bare metal.
 *
 * With --cases it also prints each case's hash, so that `diff` finds where two CPUs part. */
#include "random_calls.h"
#include "sample_pack.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* After a change to the generator or the pixel rules, paste in the number that the test prints. */
#define EXPECTED 0xEBA710E7U

enum { CASES = 600, PICTURES = 4, CALLS_A_PICTURE = 3 };

static const char *const cpu_names[] = {"auto", "portable", "sse2", "avx2", "neon", "avx512"};

static void require(weft_status status) {
    if (status == WEFT_OK) return;
    printf("%s: %s\n", weft_status_name(status), weft_status_message(status));
    exit(EXIT_FAILURE);
}

/* FNV-1a. */
static uint32_t hash_byte(uint32_t hash, uint8_t byte) {
    return (hash ^ byte) * 16777619U;
}

static uint32_t hash_pixels(uint32_t hash, weft_pixels pixels) {
    size_t row = raw_packed_stride(pixels.format, (uint32_t)pixels.width);
    for (size_t y = 0; y < (size_t)pixels.height; y++)
        for (size_t i = 0; i < row; i++)
            hash = hash_byte(hash, ((const uint8_t *)pixels.data)[y * pixels.stride + i]);
    return hash;
}

static weft_status create_renderer(weft_cpu cpu, weft_format format, weft_renderer **renderer) {
    static uint64_t block[(size_t)144 * 1024 / sizeof(uint64_t)];
    weft_config config = {.memory = {block, sizeof block}, .format = format, .cpu = cpu};
    config.frame.scratch_bytes = WEFT_LEAST_SCRATCH;
    return weft_renderer_create(&config, renderer);
}

static uint32_t hash_case(weft_cpu cpu, uint32_t number) {
    static random_case scene;
    random_case_init(&scene, number);
    scene.extreme = number % 7 == 0;
    weft_surface_desc desc = {.format = (weft_format)(number % RANDOM_TARGET_FORMATS),
                              .width = (uint32_t)scene.width,
                              .height = (uint32_t)scene.height};
    weft_format any_format = (weft_format)random_below(&scene.source, RANDOM_TARGET_FORMATS);

    weft_renderer *renderer;
    weft_surface surface;
    weft_canvas *canvas;
    require(create_renderer(cpu, number % 3 == 0 ? any_format : desc.format, &renderer));
    require(random_case_load(&scene, renderer));
    require(weft_surface_create(renderer, &desc, &surface));
    require(weft_surface_begin(renderer, surface, desc.width, desc.height, &canvas));
    require(weft_clear(canvas, random_color(&scene.source)));

    uint32_t hash = 2166136261U;
    for (int picture = 0; picture < PICTURES; picture++) {
        for (int i = 0; i < CALLS_A_PICTURE; i++) {
            random_call call = random_any_call(&scene);
            require(random_call_run(&scene, &call, canvas));
        }
        hash = hash_pixels(hash, weft_surface_pixels(renderer, surface));
    }
    weft_renderer_free(renderer);
    return hash;
}

/* A pack's bytes are little-endian, whatever the processor's order. */
static uint32_t hash_pack(weft_cpu cpu, weft_format format) {
    weft_renderer *renderer;
    weft_assets assets;
    weft_surface surface;
    weft_canvas *canvas;
    require(create_renderer(cpu, format, &renderer));
    require(weft_pack_open(renderer, sample_pack, sample_pack_size, &assets));
    require(weft_surface_create(renderer, &(weft_surface_desc){.format = format}, &surface));
    require(weft_surface_begin(renderer, surface, SAMPLE_WIDTH, SAMPLE_HEIGHT, &canvas));
    uint32_t hash = 0;
    for (uint32_t frame = 0; frame < 6; frame++) {
        require(draw_sample_pack(canvas, assets, frame));
        hash = hash_pixels(hash, weft_surface_pixels(renderer, surface));
    }
    weft_renderer_free(renderer);
    return hash;
}

static uint32_t checksum_of(weft_cpu cpu, bool print_cases) {
    uint32_t sum = hash_pack(cpu, WEFT_FORMAT_RGB565) + hash_pack(cpu, WEFT_FORMAT_RGBA8888);
    for (uint32_t number = 0; number < CASES; number++) {
        uint32_t hash = hash_case(cpu, number);
        if (print_cases) printf("case %" PRIu32 " %08" PRIX32 "\n", number, hash);
        sum += hash;
    }
    return sum;
}

/* Decided here, so that a library which has lost an instruction set cannot pass by skipping it. */
static bool machine_has(weft_cpu cpu) {
#if defined(__x86_64__)
    if (cpu == WEFT_CPU_AVX512) return __builtin_cpu_supports("avx512vbmi2");
    if (cpu == WEFT_CPU_AVX2) return __builtin_cpu_supports("avx2");
    if (cpu == WEFT_CPU_SSE2) return true;
#elif defined(__ARM_NEON)
    if (cpu == WEFT_CPU_NEON) return true;
#endif
    return cpu == WEFT_CPU_PORTABLE;
}

int main(int argc, char **argv) {
    bool print_cases = argc > 1 && strcmp(argv[argc - 1], "--cases") == 0;
    bool all_match = true;
    for (weft_cpu cpu = WEFT_CPU_PORTABLE; cpu <= WEFT_CPU_AVX512; cpu++) {
        if (!machine_has(cpu)) continue;
        uint32_t checksum = checksum_of(cpu, print_cases);
        printf("checksum 0x%08" PRIX32 " %s\n", checksum, cpu_names[cpu]);
        all_match = all_match && checksum == EXPECTED;
    }
    if (!all_match) printf("EXPECTED in tests/checksum/checksum.c is 0x%08X\n", EXPECTED);
    return all_match ? EXIT_SUCCESS : EXIT_FAILURE;
}
