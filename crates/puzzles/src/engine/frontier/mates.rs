//! Which path ends belong to one path, as one small number.
//!
//! The profile says where the ends are, so here they are only 0, 1, 2 and so on. There are
//! 1 x 3 x 5 x ... ways to pair them off, and a [`Code`] is a number in that mixed radix. Each
//! digit brings in two more ends, x and y. It names the mate of y, whose old mate goes to x:
//!
//! ```text
//! ends   digit      pairs
//! 0 1               0-1
//! 2 3    0 of 3     0-3 1-2
//! 4 5    4 of 5     0-3 1-2 4-5       code 0 + 3 x 4 = 12
//! ```

/// The number of one way to pair off the ends.
pub(super) type Code = u64;

/// The number of codes for each number of pairs.
const CODES: [Code; Mates::MAX_PAIRS + 1] = {
    let mut codes = [1; Mates::MAX_PAIRS + 1];
    let mut pairs = 1;
    while pairs < codes.len() {
        codes[pairs] = codes[pairs - 1] * (2 * pairs as Code - 1);
        pairs += 1;
    }
    codes
};

/// How many ways there are to form so many pairs.
#[inline]
pub(super) fn codes(pairs: usize) -> Code {
    CODES[pairs]
}

/// The mate of each end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mates([u8; Self::PLACES]);

impl Mates {
    pub(super) const MAX_PAIRS: usize = 12;
    /// A power of two, so that a mask stands in for each check of bounds.
    pub(super) const PLACES: usize = 32;

    #[inline]
    pub(super) fn decode(mut code: Code, pairs: usize) -> Self {
        debug_assert!(code < codes(pairs));
        let mut mates = Self::default();
        mates.pair(0, 1);
        // With a fixed bound the loop is unrolled, and the divisions become multiplications.
        for pair in 1..Self::MAX_PAIRS as u8 {
            if usize::from(pair) >= pairs {
                break;
            }
            let (x, y) = (2 * pair, 2 * pair + 1);
            let digit = (code % Code::from(y)) as u8;
            code /= Code::from(y);
            mates.set(x, x);
            mates.pair(x, mates.of(digit));
            mates.pair(y, digit);
        }
        mates
    }

    #[inline]
    pub(super) fn encode(mut self, pairs: usize) -> Code {
        (1..pairs as u8).rev().fold(0, |code, pair| {
            let (x, y) = (2 * pair, 2 * pair + 1);
            let digit = self.of(y);
            self.pair(digit, self.of(x));
            code * Code::from(y) + Code::from(digit)
        })
    }

    #[inline]
    pub(super) fn of(&self, end: u8) -> u8 {
        self.0[usize::from(end) % Self::PLACES]
    }

    #[inline]
    pub(super) fn pair(&mut self, a: u8, b: u8) {
        self.set(a, b);
        self.set(b, a);
    }

    #[inline]
    pub(super) fn set(&mut self, end: u8, mate: u8) {
        self.0[usize::from(end) % Self::PLACES] = mate;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_decodes() {
        assert_eq!(Mates::decode(12, 3).0[..6], [3, 2, 1, 0, 5, 4]);
    }

    #[test]
    fn each_code_is_a_pairing_of_its_own() {
        for pairs in 1..=Mates::MAX_PAIRS {
            for code in (0..codes(pairs)).step_by(1 + (codes(pairs) / 1000) as usize) {
                let mates = Mates::decode(code, pairs);
                for end in 0..2 * pairs as u8 {
                    assert!(mates.of(end) != end && mates.of(mates.of(end)) == end);
                }
                assert_eq!(mates.encode(pairs), code);
            }
        }
    }
}
