/* Times the frames of any program that draws through SDL2 and OpenGL, so that two programs are
 * measured by the very same code. Load it with LD_PRELOAD, and set these in the environment:
 *
 *   WARM_UP_FRAMES  how many frames to let pass first, at least 1
 *   TIMED_FRAMES    how many to time, after which it prints the result and ends the program
 *   DROP_DRAWS      if set, draw calls and clears do nothing, which stands in for a fast GPU;
 *                   uploads and changes of state stay real
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 640, HEIGHT = 480 };

typedef struct {
    double thread_cpu;
    double process_cpu;
    double real;
} Times;

static double milliseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static Times now(void) {
    return (Times){
        .thread_cpu = milliseconds(CLOCK_THREAD_CPUTIME_ID),
        .process_cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID),
        .real = milliseconds(CLOCK_MONOTONIC),
    };
}

static int frame_count(const char *name) {
    const char *text = getenv(name);
    int count = text ? atoi(text) : 0;
    if (count < 1) {
        fprintf(stderr, "stopwatch: set %s to a number of frames\n", name);
        _Exit(2);
    }
    return count;
}

/* It may stand for a function with arguments, since on Linux the caller removes them. */
static void do_nothing(void) {}

void *SDL_GL_GetProcAddress(const char *name) {
    int draws = strstr(name, "DrawArrays") || strstr(name, "DrawElements") || !strcmp(name, "glClear");
    if (draws && getenv("DROP_DRAWS")) return do_nothing;
    void *(*real)(const char *) = dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress");
    return real(name);
}

/* Every window has one size, whatever the program would choose for this desktop. */
void *SDL_CreateWindow(const char *title, int x, int y, int width, int height, unsigned flags) {
    (void)width;
    (void)height;
    void *(*real)(const char *, int, int, int, int, unsigned) = dlsym(RTLD_NEXT, "SDL_CreateWindow");
    return real(title, x, y, WIDTH, HEIGHT, flags);
}

void SDL_GL_SwapWindow(void *window) {
    static void (*swap)(void *);
    static void (*finish)(void);
    static int warm_up, timed, frames;
    static Times start;
    if (frames == 0) {
        swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
        finish = SDL_GL_GetProcAddress("glFinish");
        warm_up = frame_count("WARM_UP_FRAMES");
        timed = frame_count("TIMED_FRAMES");
    }
    swap(window);
    /* A swap without a display waits for nothing, so drawing would spill out of the timed frames. */
    finish();
    frames++;
    if (frames == warm_up) start = now();
    if (frames < warm_up + timed) return;

    Times end = now();
    printf("%f %f %f\n", (end.thread_cpu - start.thread_cpu) / timed,
           (end.process_cpu - start.process_cpu) / timed, (end.real - start.real) / timed);
    fflush(stdout);
    _Exit(0);
}
