//! The states after a sweep's first vertices, kept for other graphs that begin in the same way.

use super::group::{PADDING, StateGroup};
use super::layer::Layer;
use super::profile::{Profile, ProfileLayout};
use crate::control::{BudgetedVec, MemoryBudget, Pacer};
use crate::error::Stop;

/// A copy of one layer of a sweep for a cycle.
#[derive(Debug)]
pub(crate) struct HeadStart {
    pub(super) swept: usize,
    layout: ProfileLayout,
    /// Packed groups, and their padding.
    groups: BudgetedVec<u8>,
}

impl HeadStart {
    pub(super) fn new(
        swept: usize,
        layer: &Layer,
        layout: &ProfileLayout,
        memory: &MemoryBudget,
    ) -> Result<Self, Stop> {
        let mut groups = memory.vec();
        groups.reserve(layer.bytes() as usize + PADDING)?;
        layer.copy_to(&mut groups)?;
        groups.extend_from_slice(&[0; PADDING])?;
        Ok(Self { swept, layout: layout.clone(), groups })
    }

    /// The same states in another layout, for a stage that leaves `key` untouched.
    pub(super) fn layer(
        &self,
        layout: &ProfileLayout,
        key: Profile,
        pacer: &mut Pacer,
    ) -> Result<Layer, Stop> {
        let layer = Layer::new(self.groups.len() as u64, key, pacer)?;
        let mut buffer = pacer.memory().vec();
        for group in StateGroup::all(&self.groups) {
            pacer.spend(1)?;
            let profile = layout.adopt(group.profile, &self.layout);
            let packed = group.repack(profile, &self.groups, &mut buffer)?;
            layer.add(profile, packed, pacer.memory())?;
        }
        Ok(layer)
    }
}
