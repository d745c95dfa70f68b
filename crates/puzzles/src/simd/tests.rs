//! Every operation of every back end that this CPU has, against scalar arithmetic.

use std::array;

use super::*;
use crate::random::Random;

struct CheckEverything;

impl Task for CheckEverything {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let random = &mut Random::new(1);
        for round in 0..300 {
            check_arithmetic(simd, random);
            check_partitions(simd, random, round % 40);
            check_look_ups(simd, random);
        }
    }
}

fn unload<S: Simd>(vector: S::Vector) -> Vec<u64> {
    let mut words = vec![0; S::LANES];
    vector.store(&mut words);
    words
}

/// Sparse, so that two of them are often apart.
fn sparse_words(random: &mut Random, len: usize) -> Vec<u64> {
    (0..len).map(|_| random.bits() & random.bits() & random.bits()).collect()
}

fn check_arithmetic<S: Simd>(simd: S, random: &mut Random) {
    let [a, b, c] = [(); 3].map(|()| sparse_words(random, S::LANES));
    let [x, y, z] = [&a, &b, &c].map(|words| Loader::new(simd, words).load(0));
    let check = |vector, rule: &dyn Fn(u64, u64, u64) -> u64| {
        let expected: Vec<u64> = (0..S::LANES).map(|i| rule(a[i], b[i], c[i])).collect();
        assert_eq!(unload::<S>(vector), expected);
    };
    let bits = random.below(64) as u32;
    check(simd.splat(a[0]), &|_, _, _| a[0]);
    check(x.and(y), &|a, b, _| a & b);
    check(x.or(y), &|a, b, _| a | b);
    check(x.xor(y), &|a, b, _| a ^ b);
    check(x.without(y), &|a, b, _| a & !b);
    check(x.add(y), &|a, b, _| a.wrapping_add(b));
    check(x.shift_left(bits), &|a, _, _| a << bits);
    check(x.shift_right(bits), &|a, _, _| a >> bits);
    let mut one_bit = vec![0; S::LANES];
    one_bit[random.below(S::LANES)] = 1 << bits;
    assert!(x.xor(x).is_zero() && !simd.load(&one_bit).is_zero());
    let low_bits = simd.splat(0x7FFF_7FFF_7FFF_7FFF);
    check(simd.multiply_quarters(x.and(low_bits), y.and(low_bits)), &|a, b, _| {
        let product =
            |quarter: u64| (a >> (16 * quarter) & 0x7FFF) * (b >> (16 * quarter) & 0x7FFF);
        (0..4).map(|quarter| product(quarter) << (quarter / 2 * 32)).sum()
    });
    check(x.full_add(y, z).0, &|a, b, c| a ^ b ^ c);
    check(x.full_add(y, z).1, &|a, b, c| a & b | a & c | b & c);

    let mut room = AlignedWords::default();
    room.try_grow(2 * S::LANES).unwrap();
    let mut packer = Packer::new(simd, &mut room);
    packer.push_if_apart(z, x, y);
    packer.pad(7, 1);
    let len = packer.position();
    let mut expected: Vec<u64> =
        (0..S::LANES).filter(|&i| a[i] & b[i] == 0).map(|i| c[i]).collect();
    expected.resize(S::LANES, 7);
    assert_eq!(room[..len], expected);
}

fn check_partitions<S: Simd>(simd: S, random: &mut Random, len: usize) {
    let (mut list, bit): (Vec<u64>, _) =
        ((0..len).map(|_| random.bits()).collect(), 1 << random.below(64));
    let (with, without): (Vec<u64>, Vec<u64>) = list.iter().partition(|&word| word & bit != 0);
    let mut out = vec![0; len];
    let copied = copy_without(simd, &list, bit, &mut out);
    assert_eq!(out[..copied], without);
    let taken = take_with(simd, &mut list, bit, &mut out);
    assert_eq!((&out[..taken], &list[..len - taken]), (&with[..], &without[..]));
}

fn check_look_ups<S: Simd>(simd: S, random: &mut Random) {
    let table: ByteTable<S::Vector> = array::from_fn(|value| simd.splat(value as u64));
    let (words, mut keys) = ([(); MAX_LANES].map(|()| random.bits()), Keys::ZERO);
    keys.set(simd, &words);
    for (place, word) in words.into_iter().enumerate() {
        for (byte, value) in word.to_le_bytes().into_iter().enumerate() {
            assert_eq!(unload::<S>(keys.look_up(place, byte, &table))[0], u64::from(value));
        }
    }
}

#[test]
fn vectors_agree_with_scalars() {
    for cpu in Backend::ALL.iter().filter_map(|&backend| Cpu::detect(backend)) {
        cpu.run(CheckEverything);
    }
}

#[test]
#[should_panic = "self.len <= self.last"]
fn a_packer_does_not_write_past_its_room() {
    let (simd, mut room) = (portable::Portable, [0; 7]);
    let mut packer = Packer::new(simd, &mut room);
    packer.pad(0, 1);
    packer.pad(0, 1);
}
