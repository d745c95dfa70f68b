//! The operators on positions and offsets. Each panics where its checked twin gives `None`.

use core::fmt;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::offset::Offset;
use crate::pos::Pos;

/// Implements an operator and its assigning form, for anything that converts into an offset.
macro_rules! offset_operator {
    ($Type:ty, $sign:literal, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $checked:ident) => {
        impl<O: Into<Offset>> $Op<O> for $Type {
            type Output = Self;

            /// # Panics
            ///
            #[doc = concat!("Where [`", stringify!($checked), "`](Self::", stringify!($checked), ")")]
            /// gives `None`, in release builds too.
            #[inline]
            #[track_caller]
            fn $op(self, offset: O) -> Self {
                let offset = offset.into();
                let Some(result) = self.$checked(offset) else { out_of_range(self, $sign, offset) };
                result
            }
        }

        impl<O: Into<Offset>> $Assign<O> for $Type {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, offset: O) {
                *self = self.$op(offset);
            }
        }
    };
}

offset_operator!(Pos, '+', Add::add, AddAssign::add_assign, checked_add);
offset_operator!(Pos, '-', Sub::sub, SubAssign::sub_assign, checked_sub);
offset_operator!(Offset, '+', Add::add, AddAssign::add_assign, checked_add);
offset_operator!(Offset, '-', Sub::sub, SubAssign::sub_assign, checked_sub);

/// `target - source` is the step from `source` to `target`.
impl Sub for Pos {
    type Output = Offset;

    /// # Panics
    ///
    /// Where [`offset_to`](Self::offset_to) gives `None`, in release builds too.
    #[inline]
    #[track_caller]
    fn sub(self, source: Self) -> Offset {
        let Some(step) = source.offset_to(self) else { out_of_range(self, '-', source) };
        step
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    /// # Panics
    ///
    /// Where [`checked_mul`](Self::checked_mul) gives `None`, in release builds too.
    #[inline]
    #[track_caller]
    fn mul(self, times: isize) -> Self {
        let Some(product) = self.checked_mul(times) else { out_of_range(self, '*', times) };
        product
    }
}

impl Mul<Offset> for isize {
    type Output = Offset;

    #[inline]
    #[track_caller]
    fn mul(self, offset: Offset) -> Offset {
        offset * self
    }
}

impl MulAssign<isize> for Offset {
    #[inline]
    #[track_caller]
    fn mul_assign(&mut self, times: isize) {
        *self = *self * times;
    }
}

impl Neg for Offset {
    type Output = Self;

    /// # Panics
    ///
    /// Where [`checked_neg`](Self::checked_neg) gives `None`, in release builds too.
    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        self * -1
    }
}

#[cold]
#[track_caller]
fn out_of_range(left: impl fmt::Debug, sign: char, right: impl fmt::Debug) -> ! {
    panic!("{left:?} {sign} {right:?} is out of range")
}
