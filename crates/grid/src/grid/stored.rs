//! The serde form of a `Grid`.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Grid;
use crate::limit::checked_area;
use crate::size::Size;

/// Each cell has to be read, and this many take about a second at worst.
const MAX_ZERO_SIZED_CELLS: usize = 1 << 28;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Stored<Cells> {
    rows: usize,
    cols: usize,
    cells: Cells,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Size { rows, cols } = self.size;
        Stored { rows, cols, cells: self.as_slice() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Memory follows the cells that arrive, never the size that is claimed.
        let Stored { rows, cols, cells } = if size_of::<T>() == 0 {
            let fields = &["rows", "cols", "cells"];
            deserializer.deserialize_struct("Grid", fields, ZeroSizedGrid(PhantomData))?
        } else {
            Stored::<Vec<T>>::deserialize(deserializer)?
        };
        Self::from_vec((rows, cols), cells).map_err(D::Error::custom)
    }
}

/// Reads a grid of a type such as `()`. Its cells may take no input at all, so a few bytes could
/// claim enough of them to keep the reader busy for years.
struct ZeroSizedGrid<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ZeroSizedGrid<T> {
    type Value = Stored<Vec<T>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Grid")
    }

    /// A format that names the fields spells out the cells too.
    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let missing = A::Error::missing_field;
        let rows = fields.next_element()?.ok_or_else(|| missing("rows"))?;
        let cols = fields.next_element()?.ok_or_else(|| missing("cols"))?;
        let area = checked_area(Size::new(rows, cols), MAX_ZERO_SIZED_CELLS);
        let cells = CellsUpTo(area.map_err(A::Error::custom)?, PhantomData);
        let cells = fields.next_element_seed(cells)?.ok_or_else(|| missing("cells"))?;
        Ok(Stored { rows, cols, cells })
    }
}

/// Reads a list of cells, and refuses it as soon as it has more than this many.
struct CellsUpTo<T>(usize, PhantomData<T>);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for CellsUpTo<T> {
    type Value = Vec<T>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<T>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for CellsUpTo<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cells", self.0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut cells = Vec::new();
        while let Some(cell) = list.next_element()? {
            if cells.len() == self.0 {
                return Err(A::Error::invalid_length(self.0 + 1, &self));
            }
            cells.push(cell);
        }
        Ok(cells)
    }
}
