// Times libBulletML in the world of `pattern trace`, and prints the same last line.
// Usage: host FILE RANK RAND
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <memory>
#include <vector>

// The world of `pattern trace`.
constexpr int TICKS = 300;
constexpr double TARGET_X = 30;
constexpr double TARGET_Y = 300;
constexpr double DOWN = 180;

struct Vector {
    double x = 0;
    double y = 0;
};

// A bullet, or the emitter.
struct Shot {
    Vector position;
    Vector velocity;
    // The part of the velocity that `accel` adds.
    Vector drift;
    double degrees;
    double speed;
    bool vanished = false;
    std::unique_ptr<BulletMLRunner> runner;

    Shot(Vector position, double degrees, double speed) : position(position) { head(degrees, speed); }

    void head(double new_degrees, double new_speed) {
        degrees = new_degrees;
        speed = new_speed;
        velocity.x = speed * std::sin(degrees * M_PI / 180);
        velocity.y = speed * -std::cos(degrees * M_PI / 180);
    }
};

static std::vector<std::unique_ptr<Shot>> shots;
static double rank_value;
static double rand_value;
static int now;

// Answers libBulletML's questions about one shot, and does what its script says.
struct Runner : BulletMLRunner {
    Shot* shot;

    Runner(auto* source, Shot* shot) : BulletMLRunner(source), shot(shot) {}

    int getTurn() { return now; }
    double getRank() { return rank_value; }
    double getRand() { return rand_value; }
    double getDefaultSpeed() { return 1; }
    double getAimDirection() {
        double right = TARGET_X - shot->position.x;
        double up = shot->position.y - TARGET_Y;
        return 180 / M_PI * std::atan2(right, up);
    }
    double getBulletDirection() { return shot->degrees; }
    double getBulletSpeed() { return shot->speed; }
    double getBulletSpeedX() { return shot->drift.x; }
    double getBulletSpeedY() { return shot->drift.y; }
    void doChangeDirection(double degrees) { shot->head(degrees, shot->speed); }
    void doChangeSpeed(double speed) { shot->head(shot->degrees, speed); }
    void doAccelX(double drift) { shot->drift.x = drift; }
    void doAccelY(double drift) { shot->drift.y = drift; }
    void doVanish() { shot->vanished = true; }
    void createSimpleBullet(double degrees, double speed) {
        shots.push_back(std::make_unique<Shot>(shot->position, degrees, speed));
    }
    void createBullet(BulletMLState* state, double degrees, double speed) {
        createSimpleBullet(degrees, speed);
        Shot* fired = shots.back().get();
        fired->runner = std::make_unique<Runner>(state, fired);
    }
};

// Runs and moves the shots that were there before this tick, and returns how many those were.
static size_t step() {
    size_t count = shots.size();
    for (size_t index = 0; index < count; index++) {
        Shot* shot = shots[index].get();
        if (shot->runner) {
            shot->runner->run();
        }
        shot->position.x += shot->velocity.x + shot->drift.x;
        shot->position.y += shot->velocity.y + shot->drift.y;
    }
    std::erase_if(shots, [](auto& shot) { return shot->vanished; });
    return count;
}

int main(int count, char** arguments) {
    if (count != 4) {
        std::cerr << "usage: host FILE RANK RAND\n";
        return 2;
    }
    std::unique_ptr<BulletMLParser> parser = std::make_unique<BulletMLParserTinyXML>(arguments[1]);
    parser->build();
    rank_value = std::stod(arguments[2]);
    rand_value = std::stod(arguments[3]);

    shots.push_back(std::make_unique<Shot>(Vector{}, DOWN, 0));
    Shot* emitter = shots.back().get();
    emitter->runner = std::make_unique<Runner>(parser.get(), emitter);

    size_t bullet_ticks = 0;
    auto began = std::chrono::steady_clock::now();
    for (now = 0; now < TICKS; now++) {
        bullet_ticks += step();
    }
    std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
    std::cerr << bullet_ticks << " bullet-ticks in " << took.count() << " ns\n";
    // The runners point into the parser, so they must go first.
    shots.clear();
}
