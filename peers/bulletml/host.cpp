// Times libBulletML on the work that `docs/bullets.md` describes, and prints what Tierce prints.
//
//     host trace FILE RANK RAND    as `pattern trace`, but only its line on stderr
//     host alone FILE...           as `engine/benches/bulletml.rs`
//     host crowd FILE...           the same
// The second header does not compile unless the first comes before it.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>

#include <chrono>
#include <span>
#include <string_view>
#include <vector>

#include "allocator.h"
#include "world.h"

using Clock = std::chrono::steady_clock;
using Patterns = std::vector<BulletMLParser*>;

// These have the names, the values and the reasons that they have in the Rust benchmark.
constexpr int PATTERN_TICKS = 300;
constexpr double RANK = 1;
constexpr int ALONE_ROUNDS = 5;
constexpr int TICKS_PER_START = 5;
constexpr int FILLING_TICKS = 1580;
constexpr int TIMED_TICKS = 3160;
constexpr int PLACES = 7;

constexpr float EVERYWHERE = 1e30;
constexpr double DRAWN = -1;
constexpr world::Settings OPEN = {{-EVERYWHERE, -EVERYWHERE}, {EVERYWHERE, EVERYWHERE}, {30, 300}, RANK, DRAWN};
constexpr world::Settings FIELD = {{0, 0}, {480, 640}, {240, 560}, RANK, DRAWN};

struct Tally {
    size_t bullet_ticks = 0;
    std::chrono::nanoseconds time{};
};

static void run_alone(BulletMLParser* pattern, Tally& tally) {
    world::start(pattern, {0, 0}, PATTERN_TICKS);
    auto began = Clock::now();
    for (int tick = 0; tick < PATTERN_TICKS; tick++) {
        tally.bullet_ticks += world::step();
    }
    tally.time += Clock::now() - began;
    world::clear();
}

static Tally alone(const Patterns& patterns) {
    world::settings = OPEN;
    Tally tally;
    for (BulletMLParser* pattern : patterns) {
        Tally warming;
        run_alone(pattern, warming);
        for (int round = 0; round < ALONE_ROUNDS; round++) {
            run_alone(pattern, tally);
        }
    }
    return tally;
}

static Tally crowd(const Patterns& patterns) {
    world::settings = FIELD;
    auto step = [&] {
        if (world::now % TICKS_PER_START == 0) {
            int started = world::now / TICKS_PER_START;
            float x = 120 + 40 * (started % PLACES);
            world::start(patterns[started % patterns.size()], {x, 160}, PATTERN_TICKS);
        }
        return world::step();
    };
    for (int tick = 0; tick < FILLING_TICKS; tick++) {
        step();
    }
    Tally tally;
    auto began = Clock::now();
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        tally.bullet_ticks += step();
    }
    tally.time = Clock::now() - began;
    return tally;
}

static Patterns load(std::span<char*> files) {
    Patterns patterns;
    for (char* file : files) {
        patterns.push_back(new BulletMLParserTinyXML(file));
        patterns.back()->build();
    }
    return patterns;
}

int main(int count, char** words) {
    std::span<char*> arguments(words, count);
    std::string_view mode = count > 2 ? arguments[1] : "";
    world::prepare();
    allocator::prepare();

    Tally tally;
    if (mode == "trace" && count == 5) {
        world::settings = OPEN;
        world::settings.rank = std::atof(arguments[3]);
        world::settings.fixed_rand = std::atof(arguments[4]);
        run_alone(load(arguments.subspan(2, 1))[0], tally);
    } else if (mode == "alone") {
        tally = alone(load(arguments.subspan(2)));
    } else if (mode == "crowd") {
        tally = crowd(load(arguments.subspan(2)));
    } else {
        std::fputs("usage: host trace FILE RANK RAND, or host alone|crowd FILE...\n", stderr);
        return 2;
    }
    std::fprintf(stderr, "%zu bullet-ticks in %lld ns\n", tally.bullet_ticks, (long long)tally.time.count());
}
