//! A smithy that is played through menus: buy materials, forge goods and fill orders.
//!
//! The bug: the last recipe uses up the hammer but leaves it in the smith's hand, which breaks an
//! invariant.

use crate::game::{Planted, PlantedGame};
use crate::scenery::Particles;
use crate::script::Script;
use Item::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tierce_core::input::{Button, Input};
use tierce_core::math::vec2;
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Item {
    Ore,
    Coal,
    Wood,
    Bread,
    Gem,
    Ingot,
    Handle,
    Dagger,
    Hammer,
    Steel,
    Sword,
    RuneHammer,
}

/// What the market sells, with its price. It buys the same things back for as much.
const WARES: [(Item, u32); 5] = [(Ore, 3), (Coal, 2), (Wood, 1), (Bread, 2), (Gem, 150)];
/// Each product with its ingredients. Those from `Steel` on need a hammer in hand.
const RECIPES: [(Item, &[(Item, u32)]); 7] = [
    (Ingot, &[(Ore, 2), (Coal, 1)]),
    (Handle, &[(Wood, 2)]),
    (Dagger, &[(Ingot, 1), (Handle, 1)]),
    (Hammer, &[(Ingot, 2), (Handle, 1)]),
    (Steel, &[(Ingot, 1), (Coal, 2)]),
    (Sword, &[(Steel, 2), (Handle, 1)]),
    (RuneHammer, &[(Hammer, 1), (Steel, 1), (Gem, 1)]),
];
/// What the customers want, one after another, and what they pay.
const ORDERS: [(Item, u32); 4] = [(Ingot, 20), (Dagger, 55), (Sword, 190), (RuneHammer, 500)];
const FORGING_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Screen {
    Town,
    Buy,
    Sell,
    Forge,
    Counter,
}

const TOWN_MENU: [Screen; 4] = [Screen::Buy, Screen::Sell, Screen::Forge, Screen::Counter];

/// A shop with a chain of purchases and recipes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shop {
    ticks: u64,
    rng: Rng,
    screen: Screen,
    cursor: usize,
    cursor_blink: u8,
    gold: u32,
    bag: BTreeMap<Item, u32>,
    tool: Option<Item>,
    busy_ticks: u32,
    orders_filled: usize,
    gossip: String,
    passers_by: u64,
    embers: Particles,
}

impl Shop {
    fn count(&self, item: Item) -> u32 {
        self.bag.get(&item).copied().unwrap_or(0)
    }

    fn add(&mut self, item: Item) {
        *self.bag.entry(item).or_default() += 1;
    }

    fn take(&mut self, item: Item, amount: u32) {
        match self.count(item) - amount {
            0 => self.bag.remove(&item),
            left => self.bag.insert(item, left),
        };
    }

    fn rows(&self) -> usize {
        match self.screen {
            Screen::Town => TOWN_MENU.len(),
            Screen::Buy | Screen::Sell => WARES.len(),
            Screen::Forge => RECIPES.len(),
            Screen::Counter => 1,
        }
    }

    fn open(&mut self, screen: Screen) {
        self.screen = screen;
        self.cursor = 0;
    }

    fn forge(&mut self, setup: &Planted) {
        let (product, ingredients) = RECIPES[self.cursor];
        let lacks_tool = product >= Steel && self.tool.is_none();
        let is_short = |&(item, amount): &(Item, u32)| self.count(item) < amount;
        if lacks_tool || ingredients.iter().any(is_short) {
            return;
        }
        for &(item, amount) in ingredients {
            self.take(item, amount);
        }
        self.add(product);
        if product == Hammer {
            self.tool = Some(Hammer);
        }
        if setup.is_fixed && self.count(Hammer) == 0 {
            self.tool = None;
        }
        self.busy_ticks = FORGING_TICKS;
        self.embers.emit(vec2(200.0, 140.0), 8, &mut self.rng);
    }

    fn confirm(&mut self, setup: &Planted) {
        match self.screen {
            Screen::Town => self.open(TOWN_MENU[self.cursor]),
            Screen::Buy => {
                let (item, price) = WARES[self.cursor];
                if self.gold >= price {
                    self.gold -= price;
                    self.add(item);
                }
            }
            Screen::Sell => {
                let (item, price) = WARES[self.cursor];
                if self.count(item) > 0 {
                    self.take(item, 1);
                    self.gold += price;
                }
            }
            Screen::Forge => self.forge(setup),
            Screen::Counter => {
                if let Some(&(item, reward)) = ORDERS.get(self.orders_filled)
                    && self.count(item) > 0
                {
                    self.take(item, 1);
                    self.gold += reward;
                    self.orders_filled += 1;
                }
            }
        }
    }
}

impl Simulation for Shop {
    const ID: &'static str = "shop";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        Ok(Self {
            ticks: 0,
            rng: Rng::new(seed),
            screen: Screen::Town,
            cursor: 0,
            cursor_blink: 0,
            gold: 12,
            bag: BTreeMap::new(),
            tool: None,
            busy_ticks: 0,
            orders_filled: 0,
            gossip: String::new(),
            passers_by: 0,
            embers: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.ticks += 1;
        self.cursor_blink = (self.cursor_blink + 1) % 40;
        self.embers.update();
        if self.rng.chance(0.02) {
            let lines = [
                "Fine weather.",
                "Wolves again.",
                "The king is ill.",
                "Ore is dear.",
            ];
            self.gossip = lines[self.rng.below(4) as usize].to_owned();
            self.passers_by += 1;
            self.embers.emit(vec2(200.0, 160.0), 2, &mut self.rng);
        }
        let input = tick.input();
        if self.busy_ticks > 0 {
            self.busy_ticks -= 1;
        } else if input.pressed(Button::A) {
            self.confirm(tick.setup());
        } else if input.pressed(Button::B) {
            self.open(Screen::Town);
        } else if input.pressed(Button::Down) {
            self.cursor = (self.cursor + 1) % self.rows();
        } else if input.pressed(Button::Up) {
            self.cursor = (self.cursor + self.rows() - 1) % self.rows();
        }
    }

    fn outcome(&self) -> Outcome {
        let is_done = self.orders_filled == ORDERS.len();
        Outcome::new(self.gold.into(), is_done.then_some(Ending::Won))
    }

    fn check_invariants(&self, _: &Planted) -> std::result::Result<(), String> {
        match self.tool {
            Some(tool) if self.count(tool) == 0 => {
                Err(format!("the {tool:?} in hand is not owned"))
            }
            _ => Ok(()),
        }
    }
}

/// Confirms a row of a screen, going there through the town if need be.
fn choose(script: &mut Script<Shop>, screen: Screen, row: usize) {
    script.hold_until(Input::default(), |shop| shop.busy_ticks == 0);
    if script.game().screen != screen {
        if script.game().screen != Screen::Town {
            script.tap(Button::B);
        }
        let door = TOWN_MENU.iter().position(|&door| door == screen);
        let door = door.expect("the town leads everywhere");
        choose(script, Screen::Town, door);
    }
    while script.game().cursor != row {
        let rows = script.game().rows();
        let rows_down = (row + rows - script.game().cursor) % rows;
        if rows_down <= rows / 2 {
            script.tap(Button::Down);
        } else {
            script.tap(Button::Up);
        }
    }
    script.tap(Button::A);
}

impl PlantedGame for Shop {
    fn solution() -> Vec<Input<Button>> {
        // For each order: how many of each ware to buy, and how many of each product to forge.
        let plan = [
            ([2, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0]),
            ([2, 1, 2, 0, 0], [1, 1, 1, 0, 0, 0, 0]),
            ([8, 8, 4, 0, 0], [4, 2, 0, 1, 2, 1, 0]),
            ([2, 3, 0, 0, 1], [1, 0, 0, 0, 1, 0, 1]),
        ];
        let mut script = Script::<Self>::new();
        for (order, (wares, products)) in plan.into_iter().enumerate() {
            if order > 0 {
                choose(&mut script, Screen::Counter, 0);
            }
            for (screen, amounts) in [(Screen::Buy, &wares[..]), (Screen::Forge, &products[..])] {
                for (row, &amount) in amounts.iter().enumerate() {
                    for _ in 0..amount {
                        choose(&mut script, screen, row);
                    }
                }
            }
        }
        script.finish()
    }
}
