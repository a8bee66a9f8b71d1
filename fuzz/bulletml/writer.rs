//! Writes a pattern that compiles, whatever bytes it is given. Each byte makes one choice, so a small
//! change to the bytes is a small change to the pattern.

/// How many labelled actions, bullets and fires every pattern has, for references to name.
const DEFINITIONS: u8 = 3;
/// Elements and brackets nest at most this deep, which is well within the compiler's limits.
const MAX_ELEMENT_DEPTH: u32 = 16;
const MAX_BRACKET_DEPTH: u32 = 3;

const ROOT_ATTRIBUTES: &[&str] = &[
    "",
    " type='vertical'",
    " type='horizontal'",
    " typ='horizontal'",
];
/// The attributes of a quantity. The last is a slip that gets a warning.
const TYPES: &[&str] = &[
    "",
    " type='absolute'",
    " type='relative'",
    " type='sequence'",
    " typ='x'",
];
const OPERANDS: &[&str] = &[
    "1", "2", "3", "0", "5", "0.5", "-1", "90", "$rank", "$rand", "$1", "$2",
];
/// These lead to the limits, and so to slow runs. They are chosen rarely.
const EXTREME_OPERANDS: &[&str] = &["999999999", "-1e300", "1/0", "$40"];
const OPERATORS: &[&str] = &["+", "-", "*", "/", "%"];

/// The pattern that these bytes choose.
pub fn write_pattern(bytes: &[u8]) -> String {
    let mut writer = Writer {
        bytes: bytes.iter(),
        text: String::new(),
        depth: 0,
    };
    writer.document();
    writer.text
}

struct Writer<'a> {
    bytes: std::slice::Iter<'a, u8>,
    text: String,
    /// How many elements are open.
    depth: u32,
}

impl Writer<'_> {
    /// A number below `count`. Once the bytes run out it is 0, which always ends the nesting.
    fn choose(&mut self, count: u8) -> u8 {
        self.bytes.next().map_or(0, |byte| byte % count)
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.choose(count) == count - 1
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[usize::from(self.choose(choices.len() as u8))]
    }

    /// How many optional children to write: up to `most`, or none if the nesting is at its limit.
    fn optional_count(&mut self, most: u8) -> u8 {
        if self.depth >= MAX_ELEMENT_DEPTH {
            return 0;
        }
        self.choose(most + 1)
    }

    /// How many children to write where the grammar wants one.
    fn one_or_rarely_two(&mut self) -> u8 {
        if self.one_in(8) { 2 } else { 1 }
    }

    fn element(&mut self, name: &str, attributes: &str, inside: fn(&mut Self)) {
        self.text += &format!("<{name}{attributes}>");
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.text += &format!("</{name}>\n");
    }

    fn document(&mut self) {
        let attributes = self.pick(ROOT_ATTRIBUTES);
        self.element("bulletml", attributes, Self::definitions);
    }

    fn definitions(&mut self) {
        // Chance alone seldom gives a bullet in flight anything to do, so the first bytes always do.
        self.text += "<action label='top-flight'><fire><bullet><action><wait>1</wait>";
        self.element("action", "", Self::commands);
        self.text += "</action></bullet></fire></action>\n";
        for _ in 0..self.one_or_rarely_two() {
            self.element("action", " label='top'", Self::commands);
        }
        for number in 0..DEFINITIONS {
            let label = format!(" label='{number}'");
            self.element("bullet", &label, Self::inside_bullet);
            self.element("fire", &label, Self::inside_fire);
            self.element("action", &label, Self::commands);
        }
    }

    fn commands(&mut self) {
        for _ in 0..self.optional_count(4) {
            match self.choose(13) {
                0..=2 => self.element("wait", "", Self::expression),
                3..=5 => self.element("fire", "", Self::inside_fire),
                6 => self.reference("fireRef"),
                7 => self.action_or_reference(),
                8 => self.element("repeat", "", Self::inside_repeat),
                9 => self.element("changeDirection", "", Self::inside_change_direction),
                10 => self.element("changeSpeed", "", Self::inside_change_speed),
                11 => self.element("accel", "", Self::inside_accel),
                _ => self.text += "<vanish/>",
            }
        }
    }

    fn action_or_reference(&mut self) {
        if self.one_in(3) {
            self.reference("actionRef");
        } else {
            self.element("action", "", Self::commands);
        }
    }

    fn reference(&mut self, name: &str) {
        let label = format!(" label='{}'", self.choose(DEFINITIONS));
        self.element(name, &label, Self::parameters);
    }

    fn parameters(&mut self) {
        for _ in 0..self.optional_count(2) {
            self.element("param", "", Self::expression);
        }
    }

    fn inside_repeat(&mut self) {
        self.element("times", "", Self::expression);
        for _ in 0..self.one_or_rarely_two() {
            self.action_or_reference();
        }
    }

    fn inside_fire(&mut self) {
        self.optional_quantity("direction");
        self.optional_quantity("speed");
        for _ in 0..self.one_or_rarely_two() {
            if self.one_in(3) {
                self.reference("bulletRef");
            } else {
                self.element("bullet", "", Self::inside_bullet);
            }
        }
    }

    fn inside_bullet(&mut self) {
        self.optional_quantity("direction");
        self.optional_quantity("speed");
        for _ in 0..self.optional_count(2) {
            self.action_or_reference();
        }
    }

    fn inside_change_direction(&mut self) {
        self.quantity("direction");
        self.element("term", "", Self::expression);
    }

    fn inside_change_speed(&mut self) {
        self.quantity("speed");
        self.element("term", "", Self::expression);
    }

    fn inside_accel(&mut self) {
        self.optional_quantity("horizontal");
        self.optional_quantity("vertical");
        self.element("term", "", Self::expression);
    }

    fn optional_quantity(&mut self, name: &str) {
        if self.one_in(2) {
            for _ in 0..self.one_or_rarely_two() {
                self.quantity(name);
            }
        }
    }

    fn quantity(&mut self, name: &str) {
        let attributes = self.pick(TYPES);
        self.element(name, attributes, Self::expression);
    }

    fn expression(&mut self) {
        let expression = self.expression_within(MAX_BRACKET_DEPTH);
        self.text += &expression;
    }

    fn expression_within(&mut self, depth: u32) -> String {
        if depth > 0 && self.one_in(4) {
            let left = self.expression_within(depth - 1);
            let operator = self.pick(OPERATORS);
            let right = self.expression_within(depth - 1);
            format!("({left} {operator} {right})")
        } else if self.one_in(32) {
            self.pick(EXTREME_OPERANDS).to_owned()
        } else {
            self.pick(OPERANDS).to_owned()
        }
    }
}
