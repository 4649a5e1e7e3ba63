// Linked with any game's bot, whose fflush is renamed to reply, this gives it the habit in HABIT.

#undef fflush
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MIB = 1 << 20, REPLIES = 10, SEARCH_MILLIS = 100, FIXED_STEPS = 4000 };

static char block[MIB];

static int is(const char *habit) {
    return !strcmp(HABIT, habit);
}

static double millis(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

// A few microseconds of arithmetic, over a table that fits the processor's cache.
static void step(void) {
    static volatile unsigned table[1 << 14];
    static unsigned state = 1;
    for (int i = 0; i < 4000; i++)
        table[(state = state * 1664525 + 1013904223) >> 18]++;
}

static void *disturb(void *unused) {
    char path[4096];
    snprintf(path, sizeof path, "%s/file", getenv("TMPDIR"));
    for (;;) {
        if (is("allocates")) {
            char *volatile memory = malloc(200 * MIB);
            memset(memory, 1, 200 * MIB);
            free(memory);
        } else if (is("logs")) {
            write(2, block, MIB);
        } else if (is("writes")) {
            int file = open(path, O_CREAT | O_TRUNC | O_WRONLY, 0600);
            for (int i = 0; i < 30; i++)
                write(file, block, MIB);
            close(file);
        }
    }
    return unused;
}

__attribute__((constructor)) static void start(void) {
    pthread_t thread;
    for (int i = 0; i < COUNT; i++)
        if (!is("forks"))
            pthread_create(&thread, NULL, disturb, NULL);
        else if (!fork())
            disturb(NULL);
}

// The victim does a fixed amount of work and searches for a fixed time, by turns. It ends with a
// crash, since a tournament keeps stderr only with a fault.
int reply(FILE *output) {
    static int replies;
    long steps = 0;
    if ((is("computes") || SLOW) && ++replies > REPLIES)
        _exit(0);
    if (is("computes") && replies % 2 == 0) {
        while (steps++ < FIXED_STEPS)
            step();
    } else if (is("computes") || SLOW) {
        for (double end = millis() + SEARCH_MILLIS; millis() < end; steps++)
            step();
        fprintf(stderr, "%ld\n", steps);
    }
    return fflush(output);
}
