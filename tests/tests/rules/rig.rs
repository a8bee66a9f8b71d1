//! A run of a small stage that a test writes itself, flown step by step.

use refrain::rules::{
    Act, Difficulty, Echo, Event, FAST, Game, Mode, Part, Partner, Plan, Player, SLOW, Setup,
    TRAIL_TICKS,
};
use tierce::bullets::Pattern;
use tierce::prelude::*;

/// The meter fills by itself in this long.
pub const METER_TICKS: u32 = 360;
pub const LASER: &[Act] = &[Act::Fire, Act::Focus];

/// A phase that fires nothing and outlasts any test.
const IDLE_PHASE: &str = r#"{ name = "Idle", core = "silence", health = 60000, seconds = 250 }"#;

/// Sorted by name. All but the first fire one bullet straight down in every ten ticks.
fn patterns() -> Vec<(&'static str, String)> {
    let stream = |label: &str| {
        format!(
            "<bulletml><action label='top'><fire><direction type='absolute'>180</direction>\
             <speed>3</speed><bullet label='{label}'/></fire><wait>9</wait></action></bulletml>"
        )
    };
    let silence = "<bulletml><action label='top'><wait>60</wait></action></bulletml>";
    vec![
        ("silence", silence.into()),
        ("stream-bar", stream("bar")),
        ("stream-needle", stream("needle")),
        ("stream-pellet", stream("pellet")),
    ]
}

/// Easy Arcade, for one player.
pub fn solo() -> Plan {
    Plan {
        difficulty: Difficulty::Easy,
        ..Plan::default()
    }
}

pub fn duet() -> Plan {
    Plan {
        partner: Some(Partner::default()),
        ..solo()
    }
}

/// A wave of one post at this place, which fires a stream of this kind of bullet.
pub fn turret(bullet: &str, x: i16, at: u16, stay: u16) -> String {
    format!(
        r#"{{ at = {at}, enemy = "post", route = "hover", x = {x}, y = 40, stay = {stay}, pattern = "stream-{bullet}" }},"#
    )
}

/// One stage, with these waves and with a boss of these phases. Both are lists in TOML.
pub fn setup(plan: Plan, waves: &str, phases: &str) -> Setup {
    // The last wave keeps the opening from ending.
    let stage = format!(
        r#"name = "Test"
        theme = 0
        opening = [{waves} {{ at = 60000, enemy = "dart", x = 0 }}]
        closing = []
        midboss = {{ name = "Mid", phases = [{IDLE_PHASE}] }}
        boss = {{ name = "Boss", phases = [{phases}] }}"#
    );
    let mut setup = Setup {
        plan,
        stages: vec![toml::from_str(&stage).unwrap()],
        ..Setup::default()
    };
    for (name, source) in patterns() {
        setup.names.push(name.into());
        setup.patterns.push(Pattern::new(name, &source).unwrap());
    }
    setup
}

pub struct Rig {
    pub run: Run<Game>,
    /// All that has happened so far.
    pub events: Vec<Event>,
    /// The player whom it flies. The other holds nothing.
    pub pilot: usize,
}

impl Rig {
    pub fn new(setup: Setup) -> Self {
        Self {
            run: Run::new(setup, 1).unwrap(),
            events: Vec::new(),
            pilot: 0,
        }
    }

    pub fn waves(plan: Plan, waves: &str) -> Self {
        Self::new(setup(plan, waves, IDLE_PHASE))
    }

    /// Practice of a boss's one phase.
    pub fn phase(plan: Plan, phase: &str) -> Self {
        let mode = Mode::Practice {
            stage: 0,
            part: Part::Phase(0),
        };
        Self::new(setup(Plan { mode, ..plan }, "", phase))
    }

    pub fn game(&self) -> &Game {
        self.run.state()
    }

    pub fn player(&self) -> &Player {
        &self.game().players[self.pilot]
    }

    pub fn ship(&self) -> Vec2 {
        self.player().ship.position
    }

    pub fn echoes(&self) -> Vec<Echo> {
        self.player().echoes.into_iter().flatten().collect()
    }

    pub fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    /// Runs one tick, with the stick pushed in this direction.
    pub fn step(&mut self, acts: &[Act], direction: Vec2) {
        let mut input = Input::default().player(self.pilot);
        for &act in acts {
            input = input.with(act);
        }
        input = input.with_strength(Act::Right, direction.x);
        input = input.with_strength(Act::Left, -direction.x);
        input = input.with_strength(Act::Down, direction.y);
        input = input.with_strength(Act::Up, -direction.y);
        self.run.step(input);
        self.events.extend_from_slice(self.run.events());
        self.game().check_invariants(self.run.setup()).unwrap();
    }

    pub fn hold(&mut self, acts: &[Act], ticks: u32) {
        for _ in 0..ticks {
            self.step(acts, Vec2::ZERO);
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(&[], ticks);
    }

    #[track_caller]
    pub fn hold_until(&mut self, acts: &[Act], is_time: impl Fn(&Game) -> bool) {
        for _ in 0..3000 {
            if is_time(self.game()) {
                return;
            }
            self.hold(acts, 1);
        }
        panic!("it never came");
    }

    /// Presses and lets go, which takes two ticks.
    pub fn tap(&mut self, act: Act) {
        self.hold(&[act], 1);
        self.wait(1);
    }

    #[track_caller]
    pub fn fly_to(&mut self, goal: Vec2, acts: &[Act]) {
        let speed = if acts.contains(&Act::Focus) {
            SLOW
        } else {
            FAST
        };
        for _ in 0..1000 {
            let way = goal - self.ship();
            if way.length() < 0.1 {
                return;
            }
            self.step(acts, (way / speed).clamp_length_max(1.0));
        }
        panic!("it never reached {goal}");
    }

    /// Leaves an echo that stays at this place, and holds these actions.
    pub fn park_echo(&mut self, place: Vec2, acts: &[Act]) {
        self.fly_to(place, &[]);
        self.hold(acts, TRAIL_TICKS.into());
        let pilot = self.pilot;
        self.hold_until(acts, |game| game.players[pilot].is_ready());
        self.hold(&[acts, &[Act::Refrain]].concat(), 1);
    }
}
