/* Does one thing that some runtime does at its start, and replies "paper" if that went well. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define MIB (1L << 20)
#define PR_GET_AUXV 0x41555856

static int set_cores_in_vain(void) {
    cpu_set_t before, one, after;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_getaffinity(0, sizeof before, &before);
    int result = sched_setaffinity(0, sizeof one, &one);
    sched_getaffinity(0, sizeof after, &after);
    return result == 0 && CPU_EQUAL(&before, &after);
}

static int reserve(long used) {
    char *memory = mmap(NULL, 512 * MIB, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return memory != MAP_FAILED && memset(memory, 1, used * MIB);
}

static int reaches(int id) {
    return kill(id, 0) == 0 || syscall(SYS_tkill, id, 0) == 0 || syscall(SYS_tgkill, id, id, 0) == 0;
}

static int reads_maps_of(int id) {
    char path[32];
    sprintf(path, "/proc/%d/maps", id);
    return open(path, O_RDONLY) >= 0;
}

static int attempt(const char *action) {
#define WHEN(name, works) if (strcmp(action, name) == 0) return works
    char vector[1024];
    WHEN("auxv-call", prctl(PR_GET_AUXV, vector, sizeof vector, 0, 0) > 0 || errno == EINVAL);
    WHEN("auxv-file", open("/proc/self/auxv", O_RDONLY) >= 0);
    WHEN("maps", reads_maps_of(getpid()) && !reads_maps_of(getppid()));
    WHEN("cores", set_cores_in_vain());
    WHEN("fallocate", fallocate(1, 0, 0, 1) != 0 && errno == EOPNOTSUPP);
    WHEN("reserve", reserve(1));
    WHEN("reserve-and-use", reserve(200));
    WHEN("own-signals", raise(SIGURG) == 0 && kill(getpid(), 0) == 0 && kill(0, 0) == 0 && kill(-getpid(), 0) == 0);
    WHEN("no-other-signals", !reaches(getppid()) && kill(-getpgid(getppid()), 0) != 0);
    abort();
}

int main(int count, char **words) {
    if (count == 3 && strcmp(words[1], "-p") == 0) return printf("%s\n%s\n", NODE, words[0]) < 0;
    puts(attempt(words[1]) ? "paper" : "rock");
    fflush(stdout);
    while (getchar() != EOF) {}
}
