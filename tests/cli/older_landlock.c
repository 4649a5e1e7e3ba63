/* Preloaded into joute, makes the kernel seem to have the Landlock of that VERSION. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/syscall.h>

static long (*real)(long, ...);

__attribute__((constructor)) static void find_real(void) {
    real = dlsym(RTLD_NEXT, "syscall");
    unsetenv("LD_PRELOAD");
}

long syscall(long call, long a, long b, long c, long d, long e, long f) {
    int asks_version = call == SYS_landlock_create_ruleset && (int)c == 1;
    return asks_version ? VERSION : real(call, a, b, c, d, e, f);
}
