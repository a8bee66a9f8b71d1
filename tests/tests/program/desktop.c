/* For LD_PRELOAD: a sound device that is unplugged while the file "unplugged" is in the working
 * folder. What happens to it, and to the input method, is written to the file "happened". */

#define _GNU_SOURCE
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static SDL_AudioDeviceID device;
static SDL_AudioCallback mix;
static int has_sounded;

static void note(const char *what) {
    FILE *file = fopen("happened", "a");
    fprintf(file, "%s\n", what);
    fclose(file);
}

static int is_unplugged(void) { return access("unplugged", F_OK) == 0; }

static void mix_and_listen(void *data, Uint8 *bytes, int length) {
    mix(data, bytes, length);
    const float *samples = (const float *)bytes;
    if (!has_sounded && samples[0] != 0) {
        has_sounded = 1;
        note("sound");
    }
}

SDL_AudioDeviceID SDL_OpenAudioDevice(const char *name, int captures, const SDL_AudioSpec *wanted,
                                      SDL_AudioSpec *obtained, int changes) {
    if (is_unplugged()) {
        note("no device");
        return 0;
    }
    SDL_AudioSpec listening = *wanted;
    listening.callback = mix_and_listen;
    mix = wanted->callback;
    has_sounded = 0;
    device = REAL(SDL_OpenAudioDevice)(name, captures, &listening, obtained, changes);
    return device;
}

int SDL_PollEvent(SDL_Event *event) {
    static int was_unplugged = -1;
    int unplugged = is_unplugged();
    int has_changed = was_unplugged == !unplugged;
    was_unplugged = unplugged;
    if (has_changed) {
        SDL_zerop(event);
        event->type = unplugged ? SDL_AUDIODEVICEREMOVED : SDL_AUDIODEVICEADDED;
        event->adevice.which = unplugged ? device : 0;
        return 1;
    }
    return REAL(SDL_PollEvent)(event);
}

void SDL_StopTextInput(void) {
    if (SDL_GetKeyboardFocus()) {
        note("input method off with the focus");
    }
    REAL(SDL_StopTextInput)();
}
