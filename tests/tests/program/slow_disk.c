/* A disk that never finishes flushing, for LD_PRELOAD.
 *
 * Each fsync or fdatasync adds a line to the file "flushes" in the working folder, which says
 * whether the main thread called it. On any other thread it then blocks for as long as the file
 * "disk-is-busy" exists there. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void note(const char *line) {
    int log = open("flushes", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (log < 0 || write(log, line, strlen(line)) < 0) {
        _exit(99);
    }
    close(log);
}

static int flush(long call, int file) {
    if (syscall(SYS_gettid) == getpid()) {
        note("main thread\n");
    } else {
        note("other thread\n");
        while (access("disk-is-busy", F_OK) == 0) {
            usleep(10000);
        }
    }
    return (int)syscall(call, file);
}

int fsync(int file) {
    return flush(SYS_fsync, file);
}

int fdatasync(int file) {
    return flush(SYS_fdatasync, file);
}
