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

struct Shot;
static std::vector<std::unique_ptr<Shot>> shots;
static double rank_value, rand_value;
static int now;

struct Shot {
    double place[2], velocity[2], drift[2] = {0, 0}, degrees, speed;
    bool gone = false;
    std::unique_ptr<BulletMLRunner> runner;

    Shot(double x, double y, double degrees, double speed) : place{x, y} { head(degrees, speed); }

    void head(double new_degrees, double new_speed) {
        degrees = new_degrees, speed = new_speed;
        velocity[0] = speed * std::sin(degrees * M_PI / 180);
        velocity[1] = speed * -std::cos(degrees * M_PI / 180);
    }
};

struct Runner : BulletMLRunner {
    Shot* shot;

    Runner(auto* source, Shot* shot) : BulletMLRunner(source), shot(shot) {}

    int getTurn() { return now; }
    double getRank() { return rank_value; }
    double getRand() { return rand_value; }
    double getDefaultSpeed() { return 1; }
    double getAimDirection() { return 180 / M_PI * std::atan2(30 - shot->place[0], shot->place[1] - 300); }
    double getBulletDirection() { return shot->degrees; }
    double getBulletSpeed() { return shot->speed; }
    double getBulletSpeedX() { return shot->drift[0]; }
    double getBulletSpeedY() { return shot->drift[1]; }
    void doChangeDirection(double degrees) { shot->head(degrees, shot->speed); }
    void doChangeSpeed(double speed) { shot->head(shot->degrees, speed); }
    void doAccelX(double drift) { shot->drift[0] = drift; }
    void doAccelY(double drift) { shot->drift[1] = drift; }
    void doVanish() { shot->gone = true; }
    void createSimpleBullet(double degrees, double speed) {
        shots.emplace_back(new Shot(shot->place[0], shot->place[1], degrees, speed));
    }
    void createBullet(BulletMLState* state, double degrees, double speed) {
        createSimpleBullet(degrees, speed);
        shots.back()->runner.reset(new Runner(state, shots.back().get()));
    }
};

int main(int count, char** arguments) {
    if (count != 4) return 2;
    std::unique_ptr<BulletMLParser> parser(new BulletMLParserTinyXML(arguments[1]));
    parser->build();
    rank_value = std::stod(arguments[2]), rand_value = std::stod(arguments[3]);
    shots.emplace_back(new Shot(0, 0, 180, 0));
    shots[0]->runner.reset(new Runner(parser.get(), shots[0].get()));

    size_t stepped = 0;
    auto began = std::chrono::steady_clock::now();
    for (; now < 300; now++) {
        for (size_t index = 0, alive = shots.size(); index < alive; index++, stepped++) {
            Shot* shot = shots[index].get();
            if (shot->runner) shot->runner->run();
            for (int axis : {0, 1}) shot->place[axis] += shot->velocity[axis] + shot->drift[axis];
        }
        std::erase_if(shots, [](auto& shot) { return shot->gone; });
    }
    std::chrono::nanoseconds took = std::chrono::steady_clock::now() - began;
    std::cerr << stepped << " bullet-ticks in " << took.count() << " ns\n";
    shots.clear();
}
