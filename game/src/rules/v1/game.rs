//! The whole state, and the order in which one tick runs its parts.

use super::action::Act;
use super::attack::{Attack, Targets};
use super::boss::Fight;
use super::course::{CLEAR_TICKS, Course, Section, WARNING_TICKS};
use super::danger::Danger;
use super::echo::Echo;
use super::enemy::{self, Enemy, MOST_ENEMIES};
use super::event::Event;
use super::guns::{Guns, clear_bullets};
use super::look::Look;
use super::plan::Part;
use super::setup::Setup;
use super::ship::Ship;
use super::stage::Wave;
use super::tally::Tally;
use super::version::RULES;
use serde::{Deserialize, Serialize};
use tierce::bullets::Pool;
use tierce::prelude::*;
use tierce::sim::Tags;

const MOST_SHOTS: usize = 1000;
const MOST_BULLETS: usize = 12_000;

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub player: Ship,
    pub echo: Echo,
    /// What the player and the echo have fired.
    pub shots: Pool,
    /// What enemies and bosses have fired.
    pub bullets: Pool<Look>,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Fight>,
    pub course: Course,
    pub tally: Tally,
    rng: Rng,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            echo: self.echo.clone(),
            shots: self.shots.clone(),
            bullets: self.bullets.clone(),
            enemies: self.enemies.clone(),
            boss: self.boss.clone(),
            course: self.course.clone(),
            tally: self.tally.clone(),
            rng: self.rng.clone(),
            player: self.player,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.echo.clone_from(&source.echo);
        self.shots.clone_from(&source.shots);
        self.bullets.clone_from(&source.bullets);
        self.enemies.clone_from(&source.enemies);
        self.boss.clone_from(&source.boss);
        self.course.clone_from(&source.course);
        self.tally.clone_from(&source.tally);
        self.rng.clone_from(&source.rng);
        self.player = source.player;
    }
}

impl Simulation for Game {
    const ID: &str = "refrain";
    const RULES: u32 = RULES;
    type Action = Act;
    type Setup = Setup;
    type Event = Event;

    fn new(setup: &Setup, seed: u64) -> Result<Self> {
        setup.check()?;
        Ok(Self {
            player: Ship::AT_START,
            echo: Echo::default(),
            shots: Pool::new(MOST_SHOTS),
            bullets: Pool::new(MOST_BULLETS),
            enemies: Vec::with_capacity(MOST_ENEMIES),
            boss: None,
            course: Course::new(setup.plan, seed),
            tally: Tally::new(setup.plan.difficulty),
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.follow_course(tick);
        self.move_enemies(tick.setup());
        self.fly(tick);
        self.attack(tick);
        self.face_danger(tick);
        let is_fighting = self.boss.is_some() || !self.enemies.is_empty();
        self.tally.tick(is_fighting, tick);
    }

    fn tags(setup: &Setup) -> Tags {
        setup.plan.tags()
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.tally.score, self.tally.ending)
    }
}

impl Game {
    /// Plays one tick of the course's present section.
    fn follow_course(&mut self, tick: &mut Tick<Self>) {
        let setup = tick.setup();
        if self.course.time == 0
            && let Some(fight) = self.course.open_section(setup, tick)
        {
            self.boss = Some(fight);
        }
        self.fight(tick);

        let stage = self.course.stage(setup);
        let is_section_over = match self.course.section {
            Section::Opening => self.send_waves(&stage.opening, setup),
            Section::Closing => self.send_waves(&stage.closing, setup),
            Section::MidBoss | Section::Boss => self.boss.is_none(),
            Section::Warning => self.course.time >= WARNING_TICKS,
            Section::Clear => self.course.time >= CLEAR_TICKS,
            Section::Done => false,
        };
        if !is_section_over {
            self.course.time = self.course.time.saturating_add(1);
        } else if let Some(ending) = self.course.close_section(setup) {
            self.tally.finish(ending);
        }
    }

    /// Returns whether all of the waves have come and gone.
    fn send_waves(&mut self, waves: &[Wave], setup: &Setup) -> bool {
        let all_in = enemy::send_waves(&mut self.enemies, waves, self.course.time, setup);
        all_in && self.enemies.is_empty()
    }

    /// Runs the fight, if there is one. It is over after its last phase, or the one being practised.
    fn fight(&mut self, tick: &mut Tick<Self>) {
        let Some(fight) = &mut self.boss else {
            return;
        };
        let mut guns = Guns {
            bullets: &mut self.bullets,
            setup: tick.setup(),
            rank: self.course.rank(),
        };
        fight.fly();
        if !fight.is_phase_over() {
            fight.fire(&mut guns);
            return;
        }
        let bonus = fight.end_phase(&mut guns, tick);
        self.tally.add_bonus(bonus);
        let is_single_phase = matches!(tick.setup().plan.mode.part(), Part::Phase(_));
        if is_single_phase || fight.phases_left() == 0 {
            tick.emit(Event::BossOver(fight.position));
            self.boss = None;
        } else {
            fight.start_next_phase();
        }
    }

    fn move_enemies(&mut self, setup: &Setup) {
        let mut guns = Guns {
            bullets: &mut self.bullets,
            setup,
            rank: self.course.rank(),
        };
        enemy::move_all(&mut self.enemies, &mut guns);
    }

    /// Moves the player, and the echo after it.
    fn fly(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        self.player.steer(input);
        if self.player.is_away() {
            // The last ship does not come back.
            if self.tally.ending.is_none() {
                self.player.away -= 1;
            }
        } else if input.pressed(Act::Refrain) {
            self.echo.call(&mut self.player, tick);
        }
        self.echo.follow(&self.player);
    }

    fn attack(&mut self, tick: &mut Tick<Self>) {
        let mut attack = Attack {
            shots: &mut self.shots,
            tick_number: tick.number(),
            targets: Targets {
                enemies: &mut self.enemies,
                boss: self.boss.as_mut(),
                tally: &mut self.tally,
                events: tick,
            },
        };
        attack.fire(&mut self.player);
        attack.fire(&mut self.echo.ship);
        attack.move_shots();
        attack.targets.remove_destroyed(&mut self.bullets);
    }

    fn face_danger(&mut self, tick: &mut Tick<Self>) {
        let patterns = &tick.setup().patterns;
        let mut danger = Danger {
            bullets: &mut self.bullets,
            player: &self.player,
            echo: &mut self.echo,
            tally: &mut self.tally,
            events: tick,
        };
        let is_rammed = danger.is_player_rammed(&self.enemies, self.boss.as_ref());
        let is_shot = danger.move_bullets(patterns, &mut self.rng);
        danger.convert_bullets();
        if is_rammed || is_shot {
            self.take_hit(tick);
        }
    }

    fn take_hit(&mut self, tick: &mut Tick<Self>) {
        tick.emit(Event::Hit(self.player.position));
        self.tally.count_hit();
        if let Some(fight) = &mut self.boss {
            fight.flawless = false;
        }
        if tick.setup().plan.invulnerable {
            self.player.shield_briefly();
            return;
        }
        self.player = Ship::REPLACEMENT;
        self.echo.refill_to_half();
        clear_bullets(&mut self.bullets, tick);
        self.tally.lose_life(tick);
    }
}
