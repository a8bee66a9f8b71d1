/* For LD_PRELOAD: adds a byte to the file "frames-shown" in the working folder for each frame that
 * the game shows. By that a test can wait for the game, however fast or slow it runs. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

void SDL_GL_SwapWindow(void *window) {
    void (*swap)(void *) = (void (*)(void *))dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);

    int count = open("frames-shown", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (count < 0 || write(count, ".", 1) < 0) {
        _exit(99);
    }
    close(count);
}
