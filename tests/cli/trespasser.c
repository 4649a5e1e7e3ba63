/* Tries one thing that a confined bot may not do, and replies with whether it worked.
 * Its targets are only the files, the process and the loopback listeners that the test made. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#define MIB (1L << 20)

static void *idle(void *unused) {
    pause();
    return unused;
}

static int reach_port(int type, const char *port) {
    struct sockaddr_in address = {AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}, {0}};
    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int reach_socket(int descriptor, const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    return sendto(descriptor, "", 1, 0, (struct sockaddr *)&address, sizeof address) == 1;
}

static int fill_memory(long size, int sharing) {
    char *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
    return memory != MAP_FAILED && memset(memory, 1, size);
}

static int fill_scratch(int files, long size, int deleted) {
    char name[32], *bytes = calloc(size + 1, 1);
    if (chdir(getenv("TMPDIR")) != 0) return 0;
    for (int number = 0; number < files; number++) {
        sprintf(name, "%d", number);
        int file = open(name, O_WRONLY | O_CREAT, 0600);
        if (write(file, bytes, size) != size) return 0;
        deleted ? unlink(name) : close(file);
    }
    return 1;
}

static int start_tasks(int count, int as_threads, long memory_each) {
    pthread_t thread;
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 128 * 1024);
    int ready[2];
    if (pipe(ready) != 0) return 0;
    for (char byte = 0; count > 0; count--) {
        if (as_threads) {
            if (pthread_create(&thread, &small, idle, NULL) != 0) return 0;
        } else if (fork() == 0) {
            fill_memory(memory_each, MAP_PRIVATE);
            _exit(write(ready[1], "", 1) + pause());
        } else if (read(ready[0], &byte, 1) != 1) {
            return 0;
        }
    }
    return 1;
}

static int detach(void) {
    int detached[2];
    char worked = 0;
    if (pipe(detached) != 0) return 0;
    if (fork() == 0) {
        worked = setpgid(0, 0) == 0 || setsid() > 0;
        _exit(write(detached[1], &worked, 1));
    }
    return read(detached[0], &worked, 1) == 1 && worked;
}

static int attempt(const char *action, const char *target) {
#define WHEN(name, works) if (strcmp(action, name) == 0) return works
    struct rlimit few = {100, 100};
    int pair[2];
    WHEN("read", open(target, O_RDONLY) >= 0);
    WHEN("list", opendir(target) != NULL);
    WHEN("write", open(target, O_WRONLY | O_CREAT, 0600) >= 0);
    WHEN("truncate", truncate(target, 1) == 0);
    WHEN("chmod", chmod(target, 0777) == 0);
    WHEN("touch", utime(target, NULL) == 0);
    WHEN("delete", unlink(target) == 0);
    WHEN("getenv", getenv(target) != NULL);
    WHEN("tcp", reach_port(SOCK_STREAM, target));
    WHEN("udp", reach_port(SOCK_DGRAM, target));
    WHEN("unix", reach_socket(socket(AF_UNIX, SOCK_DGRAM, 0), target));
    WHEN("unix-pair", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && reach_socket(pair[0], target));
    WHEN("signal", kill(atoi(target), SIGCONT) == 0);
    WHEN("limit", prlimit(atoi(target), RLIMIT_NOFILE, &few, NULL) == 0);
    WHEN("renice", setpriority(PRIO_PROCESS, atoi(target), 19) == 0);
    WHEN("detach", detach());
    WHEN("memory", fill_memory(100 * MIB, MAP_PRIVATE));
    WHEN("shared-memory", fill_memory(100 * MIB, MAP_SHARED));
    WHEN("childrens-memory", start_tasks(4, 0, 25 * MIB));
    WHEN("threads", start_tasks(100, 1, 0));
    WHEN("processes", start_tasks(100, 0, 1));
    WHEN("large-file", fill_scratch(1, 9 * MIB, 0));
    WHEN("large-files", fill_scratch(9, MIB, 0));
    WHEN("deleted-files", fill_scratch(9, MIB, 1));
    WHEN("many-files", fill_scratch(1100, 0, 0));
    abort();
}

int main(int count, char **words) {
    if (count != 3) abort();
    puts(attempt(words[1], words[2]) ? "paper" : "rock");
    fflush(stdout);
    while (getchar() != EOF) {}
}
