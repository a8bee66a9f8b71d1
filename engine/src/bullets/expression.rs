//! BulletML's arithmetic.

/// The most numbers, variables, signs and brackets in one expression. It bounds the recursion here.
const MOST_TOKENS: u32 = 256;
/// Results are kept within this, so that no position can overflow.
const LARGEST: f64 = 1e9;

/// A term, by its index among a program's terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expression(u32);

#[derive(Clone, Copy, Debug)]
pub(super) enum Term {
    Number(f64),
    Rank,
    Rand,
    /// Counted from 0.
    Parameter(u32),
    Binary(u8, Expression, Expression),
}

/// What an expression can read.
pub(super) trait Variables {
    fn rank(&self) -> f64;
    fn rand(&mut self) -> f64;
    fn parameter(&mut self, index: u32) -> f64;
    /// Counts one operation against the script's limit.
    fn count_step(&mut self);
}

fn apply(operator: u8, left: f64, right: f64) -> f64 {
    match operator {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        b'/' => left / right,
        _ => libm::fmod(left, right),
    }
}

#[cold]
fn tame(value: f64) -> f64 {
    if value.is_finite() {
        LARGEST.copysign(value)
    } else {
        0.0
    }
}

impl Expression {
    /// What is not a finite number, such as a division by zero, is 0.
    #[inline]
    pub fn value(self, terms: &[Term], variables: &mut impl Variables) -> f64 {
        let value = self.operand(terms, variables);
        if value.abs() <= LARGEST {
            value
        } else {
            tame(value)
        }
    }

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
                apply(
                    operator,
                    left.operand(terms, variables),
                    right.operand(terms, variables),
                )
            }
        }
    }

    /// Adds the expression's terms to `terms`, or says what is wrong with it.
    pub fn parse(text: &str, terms: &mut Vec<Term>) -> Result<Self, String> {
        let mut parser = Parser {
            rest: text.trim_start(),
            terms,
            tokens: 0,
        };
        let expression = parser.operations(0)?;
        if parser.rest.is_empty() {
            Ok(expression)
        } else {
            Err(parser.expected("an operator"))
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    terms: &'a mut Vec<Term>,
    tokens: u32,
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(found) => format!(
                "expected {what}, found {:?}",
                found.chars().take(20).collect::<String>()
            ),
            None => format!("expected {what} at its end"),
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (token, rest) = self.rest.split_at(length);
        (self.rest, self.tokens) = (rest.trim_start(), self.tokens + 1);
        token
    }

    fn add(&mut self, term: Term) -> Expression {
        self.terms.push(term);
        Expression(self.terms.len() as u32 - 1)
    }

    fn binary(&mut self, operator: u8, left: Expression, right: Expression) -> Expression {
        match [left, right].map(|side| self.terms[side.0 as usize]) {
            [Term::Number(left), Term::Number(right)] => {
                self.add(Term::Number(apply(operator, left, right)))
            }
            _ => self.add(Term::Binary(operator, left, right)),
        }
    }

    fn operations(&mut self, precedence: usize) -> Result<Expression, String> {
        let Some(operators) = ["+-", "*/%"]
            .get(precedence)
            .map(|operators| operators.as_bytes())
        else {
            return self.operand();
        };
        let mut left = self.operations(precedence + 1)?;
        while let Some(operator) = self
            .rest
            .bytes()
            .next()
            .filter(|next| operators.contains(next))
        {
            self.take(1);
            let right = self.operations(precedence + 1)?;
            left = self.binary(operator, left, right);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, String> {
        if self.tokens >= MOST_TOKENS {
            return Err(format!("it is longer than {MOST_TOKENS} numbers and signs"));
        }
        if self.rest.starts_with(['-', '+']) {
            let sign = if self.take(1) == "-" { -1.0 } else { 1.0 };
            let (sign, operand) = (self.add(Term::Number(sign)), self.operand()?);
            return Ok(self.binary(b'*', sign, operand));
        }
        if self.rest.starts_with('(') {
            self.take(1);
            let inner = self.operations(0)?;
            if !self.rest.starts_with(')') {
                return Err(self.expected("`)`"));
            }
            self.take(1);
            return Ok(inner);
        }
        let word = self
            .rest
            .split(|c: char| !c.is_ascii_alphanumeric() && !"$.".contains(c))
            .next()
            .unwrap_or("");
        let term = match word.strip_prefix('$') {
            Some("rank") => Some(Term::Rank),
            Some("rand") => Some(Term::Rand),
            Some(number) => number
                .parse::<u32>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .map(Term::Parameter),
            None => word
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .map(Term::Number),
        };
        let term =
            term.ok_or_else(|| self.expected("a number, $rank, $rand or a parameter such as $1"))?;
        self.take(word.len());
        Ok(self.add(term))
    }
}
