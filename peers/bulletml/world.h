// Bullets and emitters as a fast game would keep them around libBulletML.
//
// Positions and velocities are columns of floats, which vector instructions move and cull. Only a
// bullet with a script has a runner, and loses it when the script ends. A sine is taken only when a
// direction has changed. All storage is fixed, and is written to before the first tick.
#pragma once

#include <bulletml/bulletmlrunner.h>
#include <bulletml/bulletmlrunnerimpl.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numbers>

namespace world {

// These are well over what the heaviest run takes.
constexpr size_t MAX_BULLETS = 32768;
constexpr size_t MAX_SCRIPTS = 16384;
constexpr size_t MAX_EMITTERS = 1024;

constexpr double DOWN = 180;
constexpr double RADIANS_PER_DEGREE = std::numbers::pi / 180;
// A bullet that vanishes is put here, outside any bounds, and is culled with the others.
constexpr float FAR_AWAY = 2e30;
// How many bullets are moved at once, before looking for any that left.
constexpr size_t BLOCK = 32;

struct Vector {
    float x = 0;
    float y = 0;
};

struct Settings {
    Vector min;
    Vector max;
    Vector target;
    double rank;
    // `$rand` is always this, unless it is negative. Then it is drawn at random.
    double fixed_rand;
};

struct Script;

// A padded column, so that the same index of two columns does not fall in the same set of the cache.
template <class Item>
struct alignas(64) Column {
    Item items[MAX_BULLETS + 5 * BLOCK / 2];
    Item& operator[](size_t index) { return items[index]; }
};

struct Bullets {
    Column<float> x, y, vx, vy;
    Column<Script*> script;
    size_t count;
};

inline Settings settings;
inline Bullets bullets;
inline int now;
inline uint64_t random_state = 1;

inline void require(bool has_room) {
    if (!has_room) [[unlikely]] {
        std::fputs("the host has run out of room for bullets, scripts or emitters\n", stderr);
        std::exit(1);
    }
}

inline Vector heading_of(double degrees) {
    float sine, cosine;
    sincosf(static_cast<float>(degrees * RADIANS_PER_DEGREE), &sine, &cosine);
    return {sine, -cosine};
}

// Answers libBulletML's questions about one bullet or emitter, and does what its script says.
struct Script final : BulletMLRunner {
    Vector position;
    Vector heading;
    // The part of the velocity that `accel` adds.
    Vector drift;
    double degrees;
    double speed;
    // Its bullet's index, and its own in the list of running scripts. An emitter has neither.
    uint32_t bullet = 0;
    uint32_t place = 0;
    bool is_emitter = false;
    bool turned = false;
    bool steered = false;
    bool vanished = false;

    Script(BulletMLParser* pattern, Vector position)
        : BulletMLRunner(pattern), position(position), heading{0, 1}, degrees(DOWN), speed(0), is_emitter(true) {}

    Script(BulletMLState* state, double degrees, double speed, Vector heading)
        : BulletMLRunner(state), heading(heading), degrees(degrees), speed(speed) {}

    Vector where() const { return is_emitter ? position : Vector{bullets.x[bullet], bullets.y[bullet]}; }

    // The library's own `isEnd` is true as soon as any one `top` action has ended.
    bool has_ended() const {
        for (const BulletMLRunnerImpl* thread : impl_) {
            if (!thread->isEnd()) {
                return false;
            }
        }
        return true;
    }

    Vector velocity() {
        if (turned) {
            heading = heading_of(degrees);
            turned = false;
        }
        float length = speed;
        return {heading.x * length + drift.x, heading.y * length + drift.y};
    }

    int getTurn() override { return now; }
    double getRank() override { return settings.rank; }
    double getDefaultSpeed() override { return 1; }
    double getBulletDirection() override { return degrees; }
    double getBulletSpeed() override { return speed; }
    double getBulletSpeedX() override { return drift.x; }
    double getBulletSpeedY() override { return drift.y; }

    double getRand() override {
        if (settings.fixed_rand >= 0) {
            return settings.fixed_rand;
        }
        // The top 24 bits of a linear congruential generator with Knuth's constants.
        random_state = random_state * 6364136223846793005 + 1442695040888963407;
        return static_cast<int>(random_state >> 40) * 0x1p-24;
    }

    double getAimDirection() override {
        Vector from = where();
        return atan2f(settings.target.x - from.x, from.y - settings.target.y) * (1 / RADIANS_PER_DEGREE);
    }

    void doChangeDirection(double value) override {
        degrees = value;
        turned = steered = true;
    }
    void doChangeSpeed(double value) override {
        speed = value;
        steered = true;
    }
    void doAccelX(double value) override {
        drift.x = value;
        steered = true;
    }
    void doAccelY(double value) override {
        drift.y = value;
        steered = true;
    }
    void doVanish() override { vanished = true; }

    void createSimpleBullet(double degrees, double speed) override { fire(heading_of(degrees), speed, nullptr); }
    void createBullet(BulletMLState* state, double degrees, double speed) override;

    void fire(Vector heading, float speed, Script* script) {
        require(bullets.count < MAX_BULLETS);
        Vector from = where();
        size_t index = bullets.count++;
        bullets.x[index] = from.x;
        bullets.y[index] = from.y;
        bullets.vx[index] = heading.x * speed;
        bullets.vy[index] = heading.y * speed;
        bullets.script[index] = script;
    }
};

struct Emitter {
    Script* script;
    int last_tick;
};

inline Script* scripts[MAX_SCRIPTS];
inline size_t script_count;
inline Emitter emitters[MAX_EMITTERS];
inline size_t emitter_count;

inline void Script::createBullet(BulletMLState* state, double degrees, double speed) {
    require(script_count < MAX_SCRIPTS);
    Vector heading = heading_of(degrees);
    Script* script = new Script(state, degrees, speed, heading);
    script->bullet = bullets.count;
    script->place = script_count;
    scripts[script_count++] = script;
    fire(heading, speed, script);
}

inline void drop(Script* script) {
    Script* last = scripts[--script_count];
    scripts[script->place] = last;
    last->place = script->place;
    bullets.script[script->bullet] = nullptr;
    delete script;
}

inline void remove_bullet(size_t index) {
    if (Script* script = bullets.script[index]) {
        drop(script);
    }
    size_t last = --bullets.count;
    bullets.x[index] = bullets.x[last];
    bullets.y[index] = bullets.y[last];
    bullets.vx[index] = bullets.vx[last];
    bullets.vy[index] = bullets.vy[last];
    bullets.script[index] = bullets.script[last];
    if (Script* moved = bullets.script[index]) {
        moved->bullet = index;
    }
}

// This goes downwards, so that new scripts and those moved by a removal are not met again.
inline void run_bullets() {
    for (size_t place = script_count; place-- > 0;) {
        Script* script = scripts[place];
        script->run();
        if (script->steered) {
            Vector velocity = script->velocity();
            bullets.vx[script->bullet] = velocity.x;
            bullets.vy[script->bullet] = velocity.y;
            script->steered = false;
        }
        if (script->vanished) {
            bullets.x[script->bullet] = FAR_AWAY;
        }
        if (script->vanished || script->has_ended()) {
            drop(script);
        }
    }
}

inline void run_emitters() {
    for (size_t index = emitter_count; index-- > 0;) {
        Script* script = emitters[index].script;
        script->run();
        Vector velocity = script->velocity();
        script->position.x += velocity.x;
        script->position.y += velocity.y;
        if (script->vanished || script->has_ended() || now == emitters[index].last_tick) {
            delete script;
            emitters[index] = emitters[--emitter_count];
        }
    }
}

inline bool is_outside(float x, float y, Vector min, Vector max) {
    return (x < min.x) | (x > max.x) | (y < min.y) | (y > max.y);
}

// Moves the first `count` bullets, and removes those that have left. It too goes downwards.
inline void move_and_cull(size_t count) {
    Vector min = settings.min;
    Vector max = settings.max;
    for (size_t block = (count + BLOCK - 1) / BLOCK; block-- > 0;) {
        size_t start = block * BLOCK;
        int length = std::min(BLOCK, count - start);
        // The whole block is worked on, so that the loop is a few vector instructions with no branch.
        uint32_t leavers = 0;
        for (int lane = 0; lane < int{BLOCK}; lane++) {
            float moves = lane < length;
            float x = bullets.x[start + lane] += bullets.vx[start + lane] * moves;
            float y = bullets.y[start + lane] += bullets.vy[start + lane] * moves;
            leavers |= uint32_t{is_outside(x, y, min, max)} << lane;
        }
        leavers &= UINT32_MAX >> (BLOCK - length);
        while (leavers != 0) {
            int lane = std::bit_width(leavers) - 1;
            leavers ^= 1u << lane;
            remove_bullet(start + lane);
        }
    }
}

// Writes to all the storage, so that no tick waits for the system to hand it over.
inline void prepare() {
    std::memset(&bullets, 0, sizeof bullets);
    std::memset(scripts, 0, sizeof scripts);
    std::memset(emitters, 0, sizeof emitters);
}

// Starts a pattern, which runs for at most this many ticks.
inline void start(BulletMLParser* pattern, Vector position, int ticks) {
    require(emitter_count < MAX_EMITTERS);
    emitters[emitter_count++] = {new Script(pattern, position), now + ticks - 1};
}

// Runs one tick, and returns how many bullets were alive at its start.
inline size_t step() {
    size_t count = bullets.count;
    run_bullets();
    run_emitters();
    move_and_cull(count);
    now++;
    return count;
}

inline void clear() {
    while (bullets.count > 0) {
        remove_bullet(bullets.count - 1);
    }
    while (emitter_count > 0) {
        delete emitters[--emitter_count].script;
    }
}

}  // namespace world
