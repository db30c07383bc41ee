#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

#include <cmocka.h>
#include <weft/threads.h>

#define MOST_JOBS 40

/* Plain memory, so that the thread sanitizer sees any missing ordering. */
static void count_call(void *calls, uint32_t index) {
    ((uint32_t *)calls)[index]++;
}

static void every_job_runs_once_before_the_run_returns(void **state) {
    (void)state;
    for (uint32_t threads = 1; threads <= WEFT_MAX_THREADS; threads *= 2) {
        weft_threads *pool = weft_threads_create(threads);
        weft_jobs jobs = weft_threads_jobs(pool);
        assert_int_equal(jobs.threads, threads);
        for (uint32_t round = 0; round < 1000; round++) {
            uint32_t calls[MOST_JOBS] = {0}, count = round * 7 % MOST_JOBS;
            jobs.run(jobs.user, count_call, calls, count);
            for (uint32_t i = 0; i < MOST_JOBS; i++) assert_int_equal(calls[i], i < count);
        }
        weft_threads_free(pool);
    }
}

typedef struct meeting {
    pthread_barrier_t barrier;
    pthread_t threads[4];
} meeting;

static void meet(void *context, uint32_t index) {
    meeting *all = context;
    pthread_barrier_wait(&all->barrier);
    usleep(1000 * index);
    all->threads[index] = pthread_self();
}

static void sleeping_threads_and_the_caller_all_work_at_once(void **state) {
    (void)state;
    weft_threads *pool = weft_threads_create(4);
    weft_jobs jobs = weft_threads_jobs(pool);
    for (int round = 0; round < 5; round++) {
        meeting all = {0};
        pthread_barrier_init(&all.barrier, NULL, 4);
        usleep(2000);
        jobs.run(jobs.user, meet, &all, 4);
        int mine = 0;
        for (int i = 0; i < 4; i++) mine += pthread_equal(all.threads[i], pthread_self()) != 0;
        assert_int_equal(mine, 1);
        pthread_barrier_destroy(&all.barrier);
    }
    weft_threads_free(pool);
}

static void a_count_out_of_range_is_refused(void **state) {
    (void)state;
    assert_null(weft_threads_create(0));
    assert_null(weft_threads_create(WEFT_MAX_THREADS + 1));
    assert_int_equal(errno, EINVAL);
    assert_null(weft_threads_jobs(NULL).run);
    weft_threads_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_job_runs_once_before_the_run_returns),
        cmocka_unit_test(sleeping_threads_and_the_caller_all_work_at_once),
        cmocka_unit_test(a_count_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
