#include "base/fixed.h"
#include "pixel/format.h"

#include "weft/maths.h"
#include "weft/particles.h"

static float varied(weft_emitter *emitter, float value, float spread) {
    uint32_t bits = emitter->seed * 0x632BE5ABu + ++emitter->draws * 0x9E3779B9u;
    bits = (bits ^ bits >> 16) * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35u;
    return value + spread * ((float)(bits >> 8) * 0x1p-23f - 1);
}

/* False if the spark dies of it. */
static bool advance(const weft_emitter *emitter, weft_spark *spark, float seconds) {
    spark->age += spark->ageing * seconds;
    if (!(spark->age < 1)) return false;
    weft_particle *particle = &spark->particle;
    weft_vec2 gain = {emitter->gravity.x * seconds, emitter->gravity.y * seconds};
    particle->at.x += (spark->velocity.x + gain.x * 0.5f) * seconds;
    particle->at.y += (spark->velocity.y + gain.y * 0.5f) * seconds;
    spark->velocity = (weft_vec2){spark->velocity.x + gain.x, spark->velocity.y + gain.y};
    particle->size = emitter->start_size + (emitter->end_size - emitter->start_size) * spark->age;
    uint32_t share = (uint32_t)(spark->age * 255);
    uint32_t color = weft_scale_color(weft_pack(emitter->start_color), 255 - share) +
                     weft_scale_color(weft_pack(emitter->end_color), share);
    particle->color = (weft_color){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16),
                                   (uint8_t)(color >> 24)};
    return true;
}

/* The pool has room. */
static void give_birth(weft_emitter *emitter, float seconds_ago) {
    weft_spark *spark = &emitter->pool[emitter->count];
    weft_vec2 heading = weft_sincos(varied(emitter, emitter->angle, emitter->angle_spread));
    float speed = varied(emitter, emitter->speed, emitter->speed_spread);
    float life = varied(emitter, emitter->life, emitter->life_spread);
    spark->particle.at.x = varied(emitter, emitter->at.x, emitter->at_spread.x);
    spark->particle.at.y = varied(emitter, emitter->at.y, emitter->at_spread.y);
    spark->velocity = (weft_vec2){heading.x * speed, heading.y * speed};
    spark->age = 0;
    spark->ageing = life > 0 ? 1 / life : 0;
    emitter->count += life > 0 && advance(emitter, spark, seconds_ago);
}

static weft_status check(const weft_emitter *emitter, float seconds) {
    if (!emitter || (emitter->capacity && !emitter->pool)) return WEFT_ERROR_NULL;
    const size_t first = offsetof(weft_emitter, rate), end = offsetof(weft_emitter, start_color);
    for (size_t at = first; at < end; at += sizeof(float))
        if (!weft_is_finite(*(const float *)((const uint8_t *)emitter + at)))
            return WEFT_ERROR_NOT_FINITE;
    if (!weft_is_finite(seconds)) return WEFT_ERROR_NOT_FINITE;
    bool valid = seconds >= 0 && emitter->rate >= 0 && emitter->count <= emitter->capacity;
    return valid ? WEFT_OK : WEFT_ERROR_BAD_CONFIG;
}

weft_status weft_emitter_step(weft_emitter *emitter, float seconds) {
    weft_status status = check(emitter, seconds);
    if (status != WEFT_OK) return status;
    uint32_t alive = 0;
    for (uint32_t i = 0; i < emitter->count; i++)
        if (advance(emitter, &emitter->pool[i], seconds)) emitter->pool[alive++] = emitter->pool[i];
    emitter->count = alive;

    float due = weft_limit(emitter->owed + emitter->rate * seconds, 0x1p30f);
    uint32_t births = (uint32_t)due, room = emitter->capacity - alive;
    emitter->owed = due - (float)births;
    /* Of more than fit, the latest are born: after a long step, they are the ones still alive. */
    for (uint32_t later = births < room ? births : room; later-- > 0;)
        give_birth(emitter, ((float)later + emitter->owed) / emitter->rate);
    return WEFT_OK;
}

weft_status weft_emitter_burst(weft_emitter *emitter, uint32_t count) {
    weft_status status = check(emitter, 0);
    if (status != WEFT_OK) return status;
    uint32_t room = emitter->capacity - emitter->count;
    for (count = count < room ? count : room; count > 0; count--) give_birth(emitter, 0);
    return WEFT_OK;
}

weft_particles weft_emitter_particles(const weft_emitter *emitter, weft_blend blend) {
    weft_particles particles = {.stride = sizeof(weft_spark), .blend = blend};
    if (emitter && emitter->pool) {
        particles.items = &emitter->pool->particle;
        particles.count = emitter->count;
    }
    return particles;
}
