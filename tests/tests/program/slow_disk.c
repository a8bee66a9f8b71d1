/* A disk that never finishes flushing, for LD_PRELOAD.
 *
 * Each fsync or fdatasync adds a line to the file "disk-calls" in the working folder, which says
 * whether the main thread called it. On any other thread it then blocks for as long as the file
 * "disk-is-busy" exists there. While the file "saves-are-slow" exists too, so does opening a file
 * of settings or scores, or a temporary one. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void note(const char *line) {
    int log = open("disk-calls", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (log < 0 || write(log, line, strlen(line)) < 0) {
        _exit(99);
    }
    close(log);
}

static void wait_for_disk(void) {
    if (syscall(SYS_gettid) == getpid()) {
        note("main thread\n");
        return;
    }
    note("other thread\n");
    while (access("disk-is-busy", F_OK) == 0) {
        usleep(10000);
    }
}

int fsync(int file) {
    wait_for_disk();
    return (int)syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    wait_for_disk();
    return (int)syscall(SYS_fdatasync, file);
}

int open64(const char *path, int flags, ...) {
    int mode = 0;
    if (flags & O_CREAT) {
        va_list rest;
        va_start(rest, flags);
        mode = va_arg(rest, int);
        va_end(rest);
    }
    int is_save = strstr(path, ".toml") || strstr(path, "/refrain/.tmp");
    if (is_save && access("saves-are-slow", F_OK) == 0) {
        wait_for_disk();
    }
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags | O_LARGEFILE, mode);
}
