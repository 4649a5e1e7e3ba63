/* Preloaded into joute, makes every folder seem to be on NFS. */
#include <linux/magic.h>
#include <string.h>
#include <sys/vfs.h>

int statfs(const char *path, struct statfs *system) {
    memset(system, 0, sizeof *system);
    system->f_type = NFS_SUPER_MAGIC;
    return path == NULL;
}

int statfs64(const char *, struct statfs *) __attribute__((alias("statfs")));
