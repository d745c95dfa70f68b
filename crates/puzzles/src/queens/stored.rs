//! The serde forms of a puzzle.
//!
//! A puzzle with classic queens keeps the first form. Text formats name their fields, so they
//! simply gain those of the variant. A format such as postcard cannot tell whether more follows, so
//! there an n of 2^64 - 1 announces a later form.
//!
//! ```text
//! classic    n  given  blocked  fundamental  seed
//! text       n  given  blocked  fundamental  seed  toroidal  leaper  symmetric
//! binary     2^64 - 1  Second { n  given  blocked  fundamental  seed  toroidal  leaper  symmetric }
//! ```

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use grid::Pos;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::Queens;
use super::rules::Variant;
use crate::geometry::{Leaper, Turn};

const NAME: &str = "Queens";
const LATER_FORM: u64 = u64::MAX;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LaterQueensForm<'a> {
    Second(SecondQueensForm<'a>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Queens")]
struct SecondQueensForm<'a> {
    n: usize,
    given: Cow<'a, BTreeSet<Pos>>,
    blocked: Cow<'a, BTreeSet<Pos>>,
    fundamental: bool,
    seed: Option<u64>,
    toroidal: bool,
    leaper: Option<Leaper>,
    symmetric: Option<Turn>,
}

/// Any form that has field names.
#[derive(Deserialize)]
// A condition that this release does not know must not be dropped in silence.
#[serde(deny_unknown_fields)]
struct NamedFields {
    n: u64,
    #[serde(default)]
    given: BTreeSet<Pos>,
    #[serde(default)]
    blocked: BTreeSet<Pos>,
    #[serde(default)]
    fundamental: bool,
    seed: Option<u64>,
    #[serde(default)]
    toroidal: bool,
    leaper: Option<Leaper>,
    symmetric: Option<Turn>,
    later: Option<LaterQueensForm<'static>>,
}

/// What follows n in the first form.
#[derive(Deserialize)]
struct FirstFormTail {
    #[serde(default)]
    given: BTreeSet<Pos>,
    #[serde(default)]
    blocked: BTreeSet<Pos>,
    #[serde(default)]
    fundamental: bool,
    seed: Option<u64>,
}

impl Serialize for Queens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { n, ref given, ref blocked, fundamental, seed, variant } = self;
        let is_text = serializer.is_human_readable();
        if variant == Variant::CLASSIC && (is_text || n as u64 != LATER_FORM) {
            let mut fields = serializer.serialize_struct(NAME, 5)?;
            fields.serialize_field("n", &n)?;
            fields.serialize_field("given", given)?;
            fields.serialize_field("blocked", blocked)?;
            fields.serialize_field("fundamental", &fundamental)?;
            fields.serialize_field("seed", &seed)?;
            return fields.end();
        }
        let Variant { is_toroidal: toroidal, leaper, turn: symmetric } = variant;
        let (given, blocked) = (Cow::Borrowed(given), Cow::Borrowed(blocked));
        let second =
            SecondQueensForm { n, given, blocked, fundamental, seed, toroidal, leaper, symmetric };
        if is_text {
            return second.serialize(serializer);
        }
        let mut fields = serializer.serialize_struct(NAME, 2)?;
        fields.serialize_field("n", &LATER_FORM)?;
        fields.serialize_field("later", &LaterQueensForm::Second(second))?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Queens {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const FIELDS: &[&str] = &[
            "n",
            "given",
            "blocked",
            "fundamental",
            "seed",
            "toroidal",
            "leaper",
            "symmetric",
            "later",
        ];
        deserializer.deserialize_struct(NAME, FIELDS, QueensVisitor)
    }
}

impl From<LaterQueensForm<'_>> for Queens {
    fn from(LaterQueensForm::Second(form): LaterQueensForm) -> Self {
        let SecondQueensForm { n, fundamental, seed, toroidal, leaper, symmetric, .. } = form;
        let (given, blocked) = (form.given.into_owned(), form.blocked.into_owned());
        let variant = Variant { is_toroidal: toroidal, leaper, turn: symmetric };
        Self { n, given, blocked, fundamental, seed, variant }
    }
}

struct QueensVisitor;

impl<'de> Visitor<'de> for QueensVisitor {
    type Value = Queens;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {NAME}")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Queens, A::Error> {
        let NamedFields {
            n,
            given,
            blocked,
            fundamental,
            seed,
            toroidal,
            leaper,
            symmetric,
            later,
        } = NamedFields::deserialize(MapAccessDeserializer::new(fields))?;
        let variant = Variant { is_toroidal: toroidal, leaper, turn: symmetric };
        let puzzle = Queens { n: 0, given, blocked, fundamental, seed, variant };
        match later {
            None => Ok(Queens { n: n.try_into().map_err(A::Error::custom)?, ..puzzle }),
            Some(later) if n == LATER_FORM && puzzle == Queens::new(0) => Ok(later.into()),
            Some(_) => Err(A::Error::custom("a puzzle is stored in two forms at once")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Queens, A::Error> {
        let n: u64 = fields.next_element()?.ok_or_else(|| A::Error::missing_field("n"))?;
        if n == LATER_FORM {
            let later: Option<LaterQueensForm> = fields.next_element()?;
            return later.map(Queens::from).ok_or_else(|| A::Error::missing_field("later"));
        }
        let FirstFormTail { given, blocked, fundamental, seed } =
            FirstFormTail::deserialize(SeqAccessDeserializer::new(fields))?;
        let n = n.try_into().map_err(A::Error::custom)?;
        Ok(Queens { given, blocked, fundamental, seed, ..Queens::new(n) })
    }
}
