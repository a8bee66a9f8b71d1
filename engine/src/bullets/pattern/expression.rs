//! BulletML's arithmetic. An expression is a tree of terms, and all a program's terms share one list.

/// Results are kept within this, so that no position can overflow.
pub(super) const MAX_VALUE: f64 = 1e9;

/// A term, by its index in a list of terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expression(u32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Number(f64),
    Rank,
    Rand,
    /// Counted from 0, so this is `$1` less one.
    Parameter(u32),
    Binary(Operator, Expression, Expression),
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
    pub(super) fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => libm::fmod(left, right),
        }
    }
}

/// What an expression can read.
pub(crate) trait Variables {
    fn rank(&self) -> f64;
    fn rand(&mut self) -> f64;
    fn parameter(&mut self, index: u32) -> f64;
    /// Counts one operation against the script's limit.
    fn count_step(&mut self);
}

impl Expression {
    /// Adds a term to a list, and returns the expression that stands for it.
    pub(super) fn add(term: Term, terms: &mut Vec<Term>) -> Self {
        let index = terms.len() as u32;
        terms.push(term);
        Self(index)
    }

    /// The expression's value, before any limit, if it reads no variable.
    pub(super) fn constant(self, terms: &[Term]) -> Option<f64> {
        match terms[self.0 as usize] {
            Term::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The expression's value. What is not a finite number, such as a division by zero, is 0.
    #[inline]
    pub fn value(self, terms: &[Term], variables: &mut impl Variables) -> f64 {
        let value = self.operand(terms, variables);
        if value.abs() <= MAX_VALUE {
            value
        } else {
            bring_into_range(value)
        }
    }

    /// As `evaluate`, but with no call for a plain number, which most operands are.
    #[inline(always)]
    fn operand(self, terms: &[Term], variables: &mut impl Variables) -> f64 {
        match terms[self.0 as usize] {
            Term::Number(number) => number,
            _ => self.evaluate(terms, variables),
        }
    }

    fn evaluate(self, terms: &[Term], variables: &mut impl Variables) -> f64 {
        match terms[self.0 as usize] {
            Term::Number(number) => number,
            Term::Rank => variables.rank(),
            Term::Rand => variables.rand(),
            Term::Parameter(index) => variables.parameter(index),
            Term::Binary(operator, left, right) => {
                variables.count_step();
                let left = left.operand(terms, variables);
                let right = right.operand(terms, variables);
                operator.apply(left, right)
            }
        }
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
