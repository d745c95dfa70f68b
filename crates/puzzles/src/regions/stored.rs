//! The serde forms of a region puzzle.
//!
//! The first form is the grid alone, and a puzzle with no conditions keeps it. Text formats name
//! their fields, so they simply gain two. A format such as postcard cannot tell whether more
//! follows, so there an empty grid, which no puzzle has, announces a later form.
//!
//! ```text
//! no conditions    regions
//! text             regions  given  blocked
//! binary           0x0      Second { regions  given  blocked }
//! ```

use std::collections::BTreeSet;
use std::fmt;

use grid::{Grid, Pos};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::puzzle::RegionQueens;

const NAME: &str = "RegionQueens";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LaterRegionsForm {
    Second { regions: Grid<u8>, given: BTreeSet<Pos>, blocked: BTreeSet<Pos> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedRegions {
    regions: Grid<u8>,
    #[serde(default)]
    given: BTreeSet<Pos>,
    #[serde(default)]
    blocked: BTreeSet<Pos>,
    later: Option<LaterRegionsForm>,
}

impl Serialize for RegionQueens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields;
        if self.given.is_empty() && self.blocked.is_empty() {
            fields = serializer.serialize_struct(NAME, 1)?;
            fields.serialize_field("regions", &self.regions)?;
        } else if serializer.is_human_readable() {
            fields = serializer.serialize_struct(NAME, 3)?;
            fields.serialize_field("regions", &self.regions)?;
            fields.serialize_field("given", &self.given)?;
            fields.serialize_field("blocked", &self.blocked)?;
        } else {
            let Self { regions, given, blocked } = self.clone();
            fields = serializer.serialize_struct(NAME, 2)?;
            fields.serialize_field("regions", &Grid::filled((0, 0), 0_u8))?;
            fields
                .serialize_field("later", &LaterRegionsForm::Second { regions, given, blocked })?;
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for RegionQueens {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = &["regions", "later", "given", "blocked"];
        let UncheckedRegions { regions, given, blocked, later } =
            deserializer.deserialize_struct(NAME, fields, RegionsVisitor)?;
        let (regions, given, blocked) = match later {
            None => (regions, given, blocked),
            Some(_) if !(regions.is_empty() && given.is_empty() && blocked.is_empty()) => {
                return Err(D::Error::custom("a region puzzle is stored in two forms at once"));
            }
            Some(LaterRegionsForm::Second { regions, given, blocked }) => (regions, given, blocked),
        };
        Ok(Self { given, blocked, ..Self::new(&regions).map_err(D::Error::custom)? })
    }
}

struct RegionsVisitor;

impl<'de> Visitor<'de> for RegionsVisitor {
    type Value = UncheckedRegions;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {NAME}")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        UncheckedRegions::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let regions: Grid<u8> =
            fields.next_element()?.ok_or_else(|| A::Error::missing_field("regions"))?;
        let later = if regions.is_empty() { fields.next_element()? } else { None };
        Ok(UncheckedRegions { regions, given: BTreeSet::new(), blocked: BTreeSet::new(), later })
    }
}
