//! BulletML's elements, and what each may hold.

/// What one element may hold.
pub(super) struct Rule {
    pub attributes: &'static [&'static str],
    /// The elements of which only one counts.
    pub single_children: &'static [&'static str],
    /// The elements that it may have several of.
    pub listed_children: &'static [&'static str],
    /// Whether its text is an expression.
    pub has_expression: bool,
}

const EMPTY: Rule = Rule {
    attributes: &[],
    single_children: &[],
    listed_children: &[],
    has_expression: false,
};

const COMMANDS: &[&str] = &[
    "action",
    "actionRef",
    "fire",
    "fireRef",
    "repeat",
    "wait",
    "vanish",
    "changeDirection",
    "changeSpeed",
    "accel",
];

impl Rule {
    /// The rule of the element with this name, if BulletML has one.
    pub fn of(element: &str) -> Option<Self> {
        let rule = match element {
            "bulletml" => Self {
                attributes: &["type"],
                listed_children: &["action", "bullet", "fire"],
                ..EMPTY
            },
            "action" => Self {
                attributes: &["label"],
                listed_children: COMMANDS,
                ..EMPTY
            },
            "bullet" => Self {
                attributes: &["label"],
                single_children: &["direction", "speed"],
                listed_children: &["action", "actionRef"],
                ..EMPTY
            },
            "fire" => Self {
                attributes: &["label"],
                single_children: &["direction", "speed"],
                listed_children: &["bullet", "bulletRef"],
                ..EMPTY
            },
            "repeat" => Self {
                single_children: &["times"],
                listed_children: &["action", "actionRef"],
                ..EMPTY
            },
            "changeDirection" => Self {
                single_children: &["direction", "term"],
                ..EMPTY
            },
            "changeSpeed" => Self {
                single_children: &["speed", "term"],
                ..EMPTY
            },
            "accel" => Self {
                single_children: &["horizontal", "vertical", "term"],
                ..EMPTY
            },
            "actionRef" | "bulletRef" | "fireRef" => Self {
                attributes: &["label"],
                listed_children: &["param"],
                ..EMPTY
            },
            "direction" | "speed" | "horizontal" | "vertical" => Self {
                attributes: &["type"],
                has_expression: true,
                ..EMPTY
            },
            "wait" | "times" | "term" | "param" => Self {
                has_expression: true,
                ..EMPTY
            },
            "vanish" => EMPTY,
            _ => return None,
        };
        Some(rule)
    }

    pub fn allows_child(&self, element: &str) -> bool {
        self.single_children.contains(&element) || self.listed_children.contains(&element)
    }
}
