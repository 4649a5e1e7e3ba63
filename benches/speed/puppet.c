// A Rock-Paper-Scissors bot that spends its time as its argument says.

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static void *spin(void *unused) {
    for (volatile int forever = 1; forever;) {
    }
    return unused;
}

static void think(long micros) {
    for (clock_t start = clock(); clock() - start < micros * CLOCKS_PER_SEC / 1000000;) {
    }
}

int main(int argc, char **argv) {
    const char *habit = argc > 1 ? argv[1] : "";
    pthread_t spinner;
    if (!strcmp(habit, "spins"))
        pthread_create(&spinner, NULL, spin, NULL);

    char line[4096];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "end", 3)) {
        if (!strcmp(habit, "sleeps"))
            nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
        if (!strcmp(habit, "thinks"))
            think(5000);
        if (!strcmp(habit, "logs"))
            fprintf(stderr, "%100000s\n", "");
        puts("rock");
        fflush(stdout);
    }
}
