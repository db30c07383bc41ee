/* A run is a count of unclaimed jobs. A thread claims one first and only then reads what it is, so
 * one that wakes late either joins the current run or finds nothing, and nobody waits for it. */
#include <weft/threads.h>

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

/* A few times what waking a sleeper costs, and under 1% of a 60 Hz frame. */
#define SPIN_NS 100000

struct weft_threads {
    void (*job)(void *context, uint32_t index);
    void *context;
    uint32_t job_count;
    atomic_uint unclaimed, unfinished;
    atomic_bool stopping;

    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    pthread_t workers[WEFT_MAX_THREADS - 1];
    uint32_t worker_count;
};

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool has_news(weft_threads *pool) {
    return atomic_load(&pool->unclaimed) != 0 || atomic_load(&pool->stopping);
}

static bool has_finished(weft_threads *pool) {
    return atomic_load(&pool->unfinished) == 0;
}

static void await(weft_threads *pool, bool (*ready)(weft_threads *), pthread_cond_t *signal) {
    for (int64_t end = now_ns() + SPIN_NS; now_ns() < end;)
        if (ready(pool)) return;
    pthread_mutex_lock(&pool->lock);
    while (!ready(pool)) pthread_cond_wait(signal, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

/* Passing through the lock waits out a thread that has tested its condition but is not asleep. */
static void wake(weft_threads *pool, pthread_cond_t *signal) {
    pthread_mutex_lock(&pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(signal);
}

static void run_unclaimed(weft_threads *pool) {
    unsigned left = atomic_load(&pool->unclaimed);
    while (left != 0) {
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1)) continue;
        pool->job(pool->context, pool->job_count - left);
        if (atomic_fetch_sub(&pool->unfinished, 1) == 1) wake(pool, &pool->finished);
        left = atomic_load(&pool->unclaimed);
    }
}

static void *work(void *user) {
    weft_threads *pool = user;
    while (!atomic_load(&pool->stopping)) {
        await(pool, has_news, &pool->posted);
        run_unclaimed(pool);
    }
    return NULL;
}

static void run(void *user, void (*job)(void *, uint32_t), void *context, uint32_t count) {
    weft_threads *pool = user;
    pool->job = job;
    pool->context = context;
    pool->job_count = count;
    atomic_store(&pool->unfinished, count);
    atomic_store(&pool->unclaimed, count);
    if (count > 1) wake(pool, &pool->posted);
    run_unclaimed(pool);
    await(pool, has_finished, &pool->finished);
}

weft_threads *weft_threads_create(uint32_t count) {
    if (count < 1 || count > WEFT_MAX_THREADS) {
        errno = EINVAL;
        return NULL;
    }
    weft_threads *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->posted, NULL);
    pthread_cond_init(&pool->finished, NULL);
    for (; pool->worker_count < count - 1; pool->worker_count++) {
        int error = pthread_create(&pool->workers[pool->worker_count], NULL, work, pool);
        if (error) {
            weft_threads_free(pool);
            errno = error;
            return NULL;
        }
    }
    return pool;
}

weft_jobs weft_threads_jobs(weft_threads *threads) {
    if (!threads) return (weft_jobs){0};
    return (weft_jobs){.run = run, .user = threads, .threads = threads->worker_count + 1};
}

void weft_threads_free(weft_threads *threads) {
    if (!threads) return;
    atomic_store(&threads->stopping, true);
    wake(threads, &threads->posted);
    for (uint32_t i = 0; i < threads->worker_count; i++) pthread_join(threads->workers[i], NULL);
    pthread_cond_destroy(&threads->finished);
    pthread_cond_destroy(&threads->posted);
    pthread_mutex_destroy(&threads->lock);
    free(threads);
}
