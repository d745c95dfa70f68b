//! Extended Position Description: a position with operations, as test suites have them.

mod error;
mod syntax;

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

pub use error::EpdError;
use syntax::{Operand, Unread, check_one_line, check_opcode};

use crate::excerpt::excerpt;
use crate::{FenError, Move, Position, Setup};

/// The opcodes whose operands are moves from the position: avoid, best, predicted and supplied.
const CHOICES: [&str; 4] = ["am", "bm", "pm", "sm"];
/// Those whose operands are moves one after another: the predicted and the supplied variation.
const VARIATIONS: [&str; 2] = ["pv", "sv"];
/// Those that stand for FEN's last two fields.
const COUNTERS: [&str; 2] = ["hmvc", "fmvn"];

/// One line of EPD: FEN's first four fields, then operations such as `bm Ra8#;` and `id "one";`.
///
/// Any opcode is kept. The moves of `am`, `bm`, `pm`, `sm`, `pv` and `sv` must be legal, and `hmvc`
/// and `fmvn` set the position's counters. A whole FEN is read too, and the last semicolon may be
/// missing. `Display` writes the operations in ASCII order, as the standard asks.
///
/// ```
/// use chess_core::Epd;
///
/// let mut problem: Epd = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - id \"one\"; bm Ra8#;".parse()?;
/// assert_eq!(problem.operand("id"), Some("one"));
/// assert_eq!(problem.moves("bm"), ["a1a8".parse()?]);
///
/// problem.set("dm", [1])?;
/// assert_eq!(problem.to_string(), "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; dm 1; id \"one\";");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Epd {
    position: Position,
    operations: BTreeMap<String, Operation>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Operation {
    operands: Vec<Operand>,
    /// One for each operand if the opcode takes moves, or else none.
    moves: Vec<Move>,
}

impl Epd {
    /// Reads a record whose position is in another dialect of FEN, by the reader given.
    ///
    /// ```
    /// use chess_core::{Epd, Position};
    ///
    /// let text = "1r4kr/8/8/8/8/8/8/1R4KR w KQkq - bm O-O;";
    /// assert_eq!(Epd::parse_with(text, Position::from_x_fen)?.moves("bm"), ["g1h1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An [`EpdError`] that names the field or the operation at fault.
    pub fn parse_with(
        text: &str,
        read_fen: impl FnOnce(&str) -> Result<Position, FenError>,
    ) -> Result<Self, EpdError> {
        let mut unread = Unread(text.trim_start_matches('\u{feff}').trim());
        check_one_line(unread.0)?;
        let (fen, counters_in_fen) = unread.fen();
        let mut epd = Self { position: read_fen(fen)?, operations: BTreeMap::new() };
        while let Some((opcode, operands)) = unread.operation()? {
            if epd.operations.contains_key(opcode) {
                return Err(EpdError::RepeatedOpcode(excerpt(opcode)));
            }
            let before = counters(&epd.position);
            epd.insert(opcode, operands)?;
            if before[..counters_in_fen] != counters(&epd.position)[..counters_in_fen] {
                return Err(EpdError::Counter(opcode.into()));
            }
        }
        Ok(epd.with_its_counters())
    }

    /// The position.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The opcodes that it has, in ASCII order.
    pub fn opcodes(&self) -> impl Iterator<Item = &str> {
        self.operations.keys().map(String::as_str)
    }

    /// The operands of `opcode` without their quotes, or `None` if there is no such operation.
    #[must_use]
    pub fn operands(&self, opcode: &str) -> Option<impl Iterator<Item = &str> + use<'_>> {
        Some(self.operations.get(opcode)?.operands.iter().map(|operand| operand.text.as_str()))
    }

    /// The first operand of `opcode`, which for most is the only one.
    #[must_use]
    pub fn operand(&self, opcode: &str) -> Option<&str> {
        self.operands(opcode)?.next()
    }

    /// The moves of `am`, `bm`, `pm`, `sm`, `pv` or `sv`. There are none for any other opcode, or
    /// for one that the record lacks.
    #[must_use]
    pub fn moves(&self, opcode: &str) -> &[Move] {
        self.operations.get(opcode).map_or(&[], |operation| &operation.moves)
    }

    /// Adds an operation, or replaces it. Moves may be [`Move`]s or text, and are written in SAN.
    ///
    /// # Errors
    ///
    /// If the opcode is not one, or an operand has a line break or does not suit it. The record is
    /// then as it was.
    pub fn set(
        &mut self,
        opcode: &str,
        operands: impl IntoIterator<Item: fmt::Display>,
    ) -> Result<(), EpdError> {
        check_opcode(opcode)?;
        let mut texts: Vec<String> = operands.into_iter().map(|item| item.to_string()).collect();
        texts.iter().try_for_each(|text| check_one_line(text))?;
        let mut sans = Vec::new();
        self.walk_moves(opcode, texts.iter(), |at, mv| sans.extend(at.to_san(mv)))?;
        if CHOICES.contains(&opcode) {
            sans.sort_unstable();
        }
        if !sans.is_empty() {
            texts = sans;
        }
        self.insert(opcode, texts.iter().map(|text| Operand::new(opcode, text)).collect())
    }

    /// Takes an operation out, and says whether it was there. A counter goes back to its default.
    pub fn remove(&mut self, opcode: &str) -> bool {
        if COUNTERS.contains(&opcode) {
            self.set_counter(opcode, 0);
        }
        self.operations.remove(opcode).is_some()
    }

    fn insert(&mut self, opcode: &str, operands: Vec<Operand>) -> Result<(), EpdError> {
        let mut moves = Vec::new();
        let texts = operands.iter().map(|operand| &operand.text);
        self.walk_moves(opcode, texts, |_, mv| moves.push(mv))?;
        if COUNTERS.contains(&opcode) {
            let number = if let [only] = &operands[..] { only.text.parse().ok() } else { None };
            self.set_counter(opcode, number.ok_or_else(|| EpdError::Counter(opcode.into()))?);
        }
        self.operations.insert(opcode.into(), Operation { operands, moves });
        Ok(())
    }

    /// If `opcode` takes moves, reads each of `texts` as one, and shows it with its position.
    fn walk_moves<'a>(
        &self,
        opcode: &str,
        texts: impl Iterator<Item = &'a String>,
        mut visit: impl FnMut(&Position, Move),
    ) -> Result<(), EpdError> {
        let is_variation = VARIATIONS.contains(&opcode);
        if !is_variation && !CHOICES.contains(&opcode) {
            return Ok(());
        }
        let mut position = self.position.clone();
        for text in texts {
            // Some suites put commas between their best moves.
            let mv = position.parse_san(text.trim_end_matches(',')).map_err(|reason| {
                EpdError::Move { opcode: opcode.into(), text: excerpt(text), reason }
            })?;
            visit(&position, mv);
            if is_variation {
                position.play_unchecked(mv);
            }
        }
        Ok(())
    }

    fn set_counter(&mut self, opcode: &str, number: u32) {
        let setup = Setup::from(&self.position);
        let setup = if opcode == "hmvc" {
            setup.halfmove_clock(number)
        } else {
            setup.fullmove_number(number)
        };
        // No test of a position looks at its counters.
        if let Ok(position) = setup.validate() {
            self.position = position;
        }
    }

    /// Adds an operation for each counter that would otherwise be lost in writing.
    fn with_its_counters(mut self) -> Self {
        let counters = COUNTERS.into_iter().zip(counters(&self.position)).zip([0, 1]);
        for ((opcode, number), _) in counters.filter(|&((_, number), default)| number != default) {
            let operands = alloc::vec![Operand::new(opcode, &number.to_string())];
            self.operations
                .entry(opcode.into())
                .or_insert(Operation { operands, moves: Vec::new() });
        }
        self
    }
}

const fn counters(position: &Position) -> [u32; 2] {
    [position.halfmove_clock(), position.fullmove_number()]
}

/// A record of the position, with `hmvc` and `fmvn` unless they are 0 and 1.
impl From<Position> for Epd {
    fn from(position: Position) -> Self {
        Self { position, operations: BTreeMap::new() }.with_its_counters()
    }
}

/// Reads one line, with its position as [`Position::from_fen`] reads it.
impl FromStr for Epd {
    type Err = EpdError;

    fn from_str(text: &str) -> Result<Self, EpdError> {
        Self::parse_with(text, Position::from_fen)
    }
}

impl fmt::Display for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.position.to_fen().rsplitn(3, ' ').last().unwrap_or_default())?;
        for (opcode, operation) in &self.operations {
            write!(f, " {opcode}")?;
            operation.operands.iter().try_for_each(|operand| write!(f, " {operand}"))?;
            f.write_str(";")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Epd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Epd").field(&self.to_string()).finish()
    }
}
