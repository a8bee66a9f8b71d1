//! BulletML's arithmetic. An expression is a tree of terms, and all a program's terms share one list.
//!
//! Terms are simplified as they are added, but only in ways that leave every result the same to the bit.

/// Results are kept within this, so that no position can overflow.
pub(super) const MAX_VALUE: f64 = 1e9;

/// Adding this changes no number. Adding +0 would change -0.
const NO_OFFSET: f64 = -0.0;

/// A term, by its index in a list of terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expression(u32);

/// What an operation works on. Most are constants, which need no look at the terms.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value {
    /// It is already [`within_range`].
    Constant(f64),
    Varying(Expression),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Number(f64),
    Linear(Linear),
    Binary(Operator, Expression, Expression),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Variable {
    Rank,
    Rand,
    /// Counted from 0, so this is `$1` less one.
    Parameter(u32),
}

/// A variable times a number plus a number, such as `30 - $rank * 20`, or just a variable. Most of
/// the expressions that patterns have are of this form.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Linear {
    pub variable: Variable,
    /// How many signs it was written with. Each counts against a script's limit.
    pub signs: u32,
    scale: f64,
    offset: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    #[inline]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => libm::fmod(left, right),
        }
    }
}

impl Linear {
    /// Its value, given its variable's.
    #[inline]
    pub fn at(&self, variable: f64) -> f64 {
        variable * self.scale + self.offset
    }

    /// This, followed by a sign and a number, if one term can stand for that and round as it would.
    fn followed_by(mut self, operator: Operator, number: f64) -> Option<Self> {
        if self.offset.to_bits() != NO_OFFSET.to_bits() {
            return None;
        }
        match operator {
            Operator::Add => self.offset = number,
            Operator::Subtract => self.offset = -number,
            Operator::Multiply if self.scale.abs() == 1.0 => self.scale *= number,
            _ => return None,
        }
        self.signs += 1;
        Some(self)
    }

    /// As [`followed_by`](Self::followed_by), with the number and the sign coming first.
    fn preceded_by(mut self, number: f64, operator: Operator) -> Option<Self> {
        if let Operator::Subtract = operator {
            self.scale = -self.scale;
            return self.followed_by(Operator::Add, number);
        }
        self.followed_by(operator, number)
    }
}

impl Term {
    pub(super) fn variable(variable: Variable) -> Self {
        Self::Linear(Linear {
            variable,
            signs: 0,
            scale: 1.0,
            offset: NO_OFFSET,
        })
    }

    /// The simplest term for two expressions with a sign between them.
    pub(super) fn joining(
        left: Expression,
        operator: Operator,
        right: Expression,
        terms: &[Self],
    ) -> Self {
        let linear = match (*left.term(terms), *right.term(terms)) {
            (Self::Number(left), Self::Number(right)) => {
                return Self::Number(operator.apply(left, right));
            }
            (Self::Linear(left), Self::Number(right)) => left.followed_by(operator, right),
            (Self::Number(left), Self::Linear(right)) => right.preceded_by(left, operator),
            _ => None,
        };
        match linear {
            Some(linear) => Self::Linear(linear),
            None => Self::Binary(operator, left, right),
        }
    }

    /// The index of the parameter that this term itself reads, if it reads one.
    pub(super) fn parameter(&self) -> Option<u32> {
        match self {
            Self::Linear(Linear {
                variable: Variable::Parameter(index),
                ..
            }) => Some(*index),
            _ => None,
        }
    }
}

impl Expression {
    /// Adds a term to a list, and returns the expression that stands for it.
    pub(super) fn add(term: Term, terms: &mut Vec<Term>) -> Self {
        let index = terms.len() as u32;
        terms.push(term);
        Self(index)
    }

    /// The term at the root of its tree.
    #[inline]
    pub fn term(self, terms: &[Term]) -> &Term {
        &terms[self.0 as usize]
    }

    /// The expression's value, before any limit, if it reads no variable.
    pub(super) fn constant(self, terms: &[Term]) -> Option<f64> {
        match *self.term(terms) {
            Term::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn to_value(self, terms: &[Term]) -> Value {
        match self.constant(terms) {
            Some(number) => Value::Constant(within_range(number)),
            None => Value::Varying(self),
        }
    }
}

/// What an expression's result counts as. What is not finite, such as a division by zero, is 0.
#[inline]
pub(crate) fn within_range(value: f64) -> f64 {
    if value.abs() <= MAX_VALUE {
        value
    } else {
        bring_into_range(value)
    }
}

/// What stands in for a value that is too large or is not a number.
#[cold]
pub(super) fn bring_into_range(value: f64) -> f64 {
    if value.is_finite() {
        MAX_VALUE.copysign(value)
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPERATORS: [Operator; 5] = [
        Operator::Add,
        Operator::Subtract,
        Operator::Multiply,
        Operator::Divide,
        Operator::Remainder,
    ];
    /// Both zeros and both ones are special to the simplifier, and the others round.
    const NUMBERS: [f64; 6] = [0.0, -0.0, 1.0, -1.0, 0.1, -7.3];

    /// Joins a term with a number in each way, and that again `depth` times. Each result that is one
    /// linear term must give what the signs give one by one. Returns how many there were.
    fn check_joins(term: Term, variable: f64, value: f64, depth: u32) -> usize {
        let Term::Linear(linear) = term else {
            return 0;
        };
        assert_eq!(linear.at(variable).to_bits(), value.to_bits(), "{linear:?}");
        if depth == 0 {
            return 1;
        }
        let mut count = 1;
        for operator in OPERATORS {
            for number in NUMBERS {
                let terms = [term, Term::Number(number)];
                let followed = Term::joining(Expression(0), operator, Expression(1), &terms);
                count += check_joins(followed, variable, operator.apply(value, number), depth - 1);
                let preceded = Term::joining(Expression(1), operator, Expression(0), &terms);
                count += check_joins(preceded, variable, operator.apply(number, value), depth - 1);
            }
        }
        count
    }

    #[test]
    fn a_simplified_term_keeps_every_bit_of_its_result() {
        for variable in NUMBERS {
            assert!(check_joins(Term::variable(Variable::Rank), variable, variable, 3) > 1000);
        }
    }
}
