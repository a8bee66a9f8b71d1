//! Reads an expression's text by recursive descent, and works out the parts that are constant.
//!
//! ```text
//! sum     = product, { ("+" | "-"), product }
//! product = operand, { ("*" | "/" | "%"), operand }
//! operand = ("+" | "-"), operand | "(", sum, ")" | number | "$rank" | "$rand" | "$1" | "$2" …
//! ```

use super::expression::{Expression, Operator, Term, Variable};

/// The most numbers, variables, signs and brackets in one expression. It bounds the recursion, both
/// here and when the expression is evaluated.
const MAX_TOKENS: u32 = 256;

/// An error quotes at most this many characters of what it found.
const MAX_QUOTED: usize = 20;

/// What was read, or in words what is wrong with the text.
type Parsed = Result<Expression, String>;

/// Adds an expression's terms to `terms`.
pub(super) fn parse_expression(text: &str, terms: &mut Vec<Term>) -> Parsed {
    let mut parser = Parser {
        rest: text.trim_start(),
        terms,
        tokens: 0,
    };
    let expression = parser.sum()?;
    if !parser.rest.is_empty() {
        return Err(parser.expected("an operator"));
    }
    Ok(expression)
}

struct Parser<'a> {
    /// The text that has not been read. It never starts with a space.
    rest: &'a str,
    terms: &'a mut Vec<Term>,
    tokens: u32,
}

impl Parser<'_> {
    fn sum(&mut self) -> Parsed {
        let mut left = self.product()?;
        loop {
            let operator = if self.take('+') {
                Operator::Add
            } else if self.take('-') {
                Operator::Subtract
            } else {
                return Ok(left);
            };
            let right = self.product()?;
            left = self.binary(operator, left, right);
        }
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.operand()?;
        loop {
            let operator = if self.take('*') {
                Operator::Multiply
            } else if self.take('/') {
                Operator::Divide
            } else if self.take('%') {
                Operator::Remainder
            } else {
                return Ok(left);
            };
            let right = self.operand()?;
            left = self.binary(operator, left, right);
        }
    }

    fn operand(&mut self) -> Parsed {
        if self.tokens >= MAX_TOKENS {
            return Err(format!("it is longer than {MAX_TOKENS} numbers and signs"));
        }
        if self.take('-') {
            return self.signed_operand(-1.0);
        }
        if self.take('+') {
            return self.signed_operand(1.0);
        }
        if self.take('(') {
            let inner = self.sum()?;
            if !self.take(')') {
                return Err(self.expected("`)`"));
            }
            return Ok(inner);
        }

        let length = self.rest.find(ends_a_word).unwrap_or(self.rest.len());
        let Some(term) = term_of(&self.rest[..length]) else {
            return Err(self.expected("a number, $rank, $rand or a parameter such as $1"));
        };
        self.skip_token(length);
        Ok(Expression::add(term, self.terms))
    }

    fn signed_operand(&mut self, sign: f64) -> Parsed {
        let sign = Expression::add(Term::Number(sign), self.terms);
        let operand = self.operand()?;
        Ok(self.binary(Operator::Multiply, sign, operand))
    }

    fn binary(&mut self, operator: Operator, left: Expression, right: Expression) -> Expression {
        let term = Term::joining(left, operator, right, self.terms);
        Expression::add(term, self.terms)
    }

    /// Skips this sign if it comes next, and returns whether it did.
    fn take(&mut self, sign: char) -> bool {
        let is_next = self.rest.starts_with(sign);
        if is_next {
            self.skip_token(sign.len_utf8());
        }
        is_next
    }

    fn skip_token(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start();
        self.tokens += 1;
    }

    fn expected(&self, what: &str) -> String {
        let Some(word) = self.rest.split_whitespace().next() else {
            return format!("expected {what} at its end");
        };
        let found: String = word.chars().take(MAX_QUOTED).collect();
        format!("expected {what}, found {found:?}")
    }
}

fn ends_a_word(character: char) -> bool {
    !(character.is_ascii_alphanumeric() || character == '$' || character == '.')
}

/// The number or the variable that a word stands for.
fn term_of(word: &str) -> Option<Term> {
    match word.strip_prefix('$') {
        Some("rank") => Some(Term::variable(Variable::Rank)),
        Some("rand") => Some(Term::variable(Variable::Rand)),
        Some(digits) => {
            let number: u32 = digits.parse().ok()?;
            Some(Term::variable(Variable::Parameter(number.checked_sub(1)?)))
        }
        None => {
            let number: f64 = word.parse().ok()?;
            number.is_finite().then_some(Term::Number(number))
        }
    }
}
