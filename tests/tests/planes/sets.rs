//! Both kinds of set against plain sets.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use hexcore::{BitSet, Direction, Hex, MapError, Shape, maps::Order, planes::Mask};
use hexcore_tests::{hex, random};

use crate::{AnySet, Set, any_bit_set, any_mask, cells, each_set, junk};

macro_rules! on_both_kinds {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn bit_set() {
                super::$test(crate::any_bit_set);
            }

            #[test]
            fn mask() {
                super::$test(crate::any_mask);
            }
        }
    )*};
}

on_both_kinds!(combine, compare, grow_and_shrink, refuse_bad_input);

fn combine<O: Order>(any: AnySet<O>) {
    each_set(5, any, |rng, shape, set| {
        let (other, cell) = (any(rng, shape, 50), random::member(rng, shape));
        let (own, theirs, one) = (cells(&set), cells(&other), BTreeSet::from([cell]));
        let gives = |expected: BTreeSet<Hex>, change: &dyn Fn(&mut Set<O>)| {
            let mut changed = set.clone();
            change(&mut changed);
            assert_eq!(changed == set, expected == own);
            assert_eq!(cells(&changed), expected);
        };
        gives(&own | &theirs, &|set| set.union_with(&other).unwrap());
        gives(&own & &theirs, &|set| set.intersect_with(&other).unwrap());
        gives(&own - &theirs, &|set| set.difference_with(&other).unwrap());
        gives(&own ^ &theirs, &|set| {
            set.symmetric_difference_with(&other).unwrap()
        });
        gives(&BTreeSet::from_iter(shape) - &own, &Set::invert);
        gives(theirs.clone(), &|set| {
            set.fill_with(|hex| theirs.contains(&hex))
        });
        let had = own.contains(&cell);
        gives(&own | &one, &|set| assert_ne!(set.insert(cell), had));
        gives(&own - &one, &|set| assert_eq!(set.remove(cell), had));
    });
}

fn compare<O: Order>(any: AnySet<O>) {
    let mut outcomes = BTreeSet::new();
    each_set(11, any, |rng, shape, set| {
        let own = cells(&set);
        for shape in [shape, Shape::hexagon(3)] {
            let (mut other, inside, outside) = (Set::new_vec(shape), rng.bool(), rng.bool());
            other.fill_with(|cell| match own.contains(&cell) {
                true => inside ^ (rng.u8(..50) == 0),
                false => outside,
            });
            let theirs = cells(&other);
            let expected = (own.is_subset(&theirs), own.is_disjoint(&theirs));
            assert_eq!((set.is_subset(&other), set.is_disjoint(&other)), expected);
            outcomes.insert(expected);
        }
    });
    assert_eq!(outcomes.len(), 4);
}

fn grow_and_shrink<O: Order>(any: AnySet<O>) {
    each_set(7, any, |rng, shape, set| {
        let count = |cell| {
            let around = Direction::ALL.map(|way| shape.neighbor(cell, way));
            let around = around.into_iter().flatten().chain([cell]);
            around.filter(|&cell| set.contains(cell)).count()
        };
        let at_least = |least| shape.iter().filter(|&cell| count(cell) >= least).collect();
        let mut result = any(rng, shape, 50);
        set.grow_into(&mut result).unwrap();
        assert_eq!(cells(&result), at_least(1), "{shape:?}");
        set.shrink_into(&mut result).unwrap();
        assert_eq!(cells(&result), at_least(7), "{shape:?}");
    });
}

fn refuse_bad_input<O: Order>(any: AnySet<O>) {
    let (rng, outside) = (&mut Rng::with_seed(9), hex(2, 2));
    let [mut set, mut other] = [2, 1].map(|radius| any(rng, Shape::hexagon(radius), 50));
    let before = [set.clone(), other.clone()];
    assert_eq!(set.try_insert(outside), Err(MapError::OffMap(outside)));
    assert!(!set.remove(outside) && !set.contains(outside));
    let results = [
        set.union_with(&other),
        other.grow_into(&mut set),
        set.copy_from(&other),
        set.copy_into(&mut other),
    ];
    assert_eq!(results, [Err(MapError::Mismatch); 4]);
    assert_eq!([set, other], before);
}

#[test]
fn masks_go_to_bit_sets_and_back() {
    each_set(6, any_mask, |rng, shape, mask| {
        let (mut set, mut copy) = (any_bit_set(rng, shape, 50), any_mask(rng, shape, 50));
        copy.copy_from(&set).unwrap();
        assert_eq!(cells(&copy), cells(&set));
        mask.copy_into(&mut set).unwrap();
        assert_eq!(cells(&mask), cells(&set));
    });
}

#[test]
fn try_new_keeps_the_members_and_takes_exactly_the_words_needed() {
    each_set(4, any_mask, |rng, shape, mask| {
        let set = any_bit_set(rng, shape, 50);
        assert_eq!(BitSet::try_new(shape, set.as_words()).unwrap(), set);
        assert_eq!(
            Mask::try_new(shape, mask.as_words().to_vec()).unwrap(),
            mask
        );
        let full = Mask::try_new(shape, vec![u32::MAX; Mask::needed(shape)]).unwrap();
        assert_eq!(cells(&full).len(), shape.len());
        for words in [|needed| needed - 1, |needed| needed + 1] as [fn(usize) -> usize; 2] {
            assert!(BitSet::try_new(shape, junk(words(BitSet::needed(shape)))).is_err());
            assert!(Mask::try_new(shape, junk(words(Mask::needed(shape)))).is_err());
        }
    });
}

#[test]
fn masks_list_members_in_order_and_bit_sets_by_index_from_both_ends() {
    each_set(24, any_mask, |_, _, mask| assert!(mask.iter().is_sorted()));
    each_set(25, any_bit_set, |rng, shape, set| {
        let mut expected = shape.iter().filter(|&cell| set.contains(cell));
        let mut members = set.iter();
        for _ in 0..set.len() + 4 {
            match rng.bool() {
                true => assert_eq!(members.next(), expected.next()),
                false => assert_eq!(members.next_back(), expected.next_back()),
            }
        }
    });
}

#[test]
fn equal_sets_hash_alike_whatever_their_spare_bits() {
    let set = |words| BitSet::from_array(Shape::hexagon(1), words);
    let known = HashSet::from([set([0b101, 0]), set([0, 0])]);
    assert!(known.contains(&set([0xFFFF_FF85, 9])) && known.contains(&set([0x80, 0])));
    assert!(!known.contains(&set([0b100, 0])));
}

#[test]
fn inverting_a_large_mask_flips_its_cells_and_no_other_bit() {
    let rng = &mut Rng::with_seed(7);
    for round in 0..90 {
        let (long, thin) = (rng.u32(200..2_500), rng.u32(1..40));
        // A long, thin shape is folded. The first five forms can be such.
        let (columns, rows, forms) = match round % 3 {
            0 => (rng.u32(1..170), rng.u32(1..170), 8),
            1 => (long, thin, 5),
            _ => (thin, long, 5),
        };
        for shape in random::every_form(columns, rows).into_iter().take(forms) {
            let mask = any_mask(rng, shape, 50);
            let (mut inverted, mut expected) = (mask.clone(), Mask::new_vec(shape));
            inverted.invert();
            expected.extend(shape.iter().filter(|&cell| !mask.contains(cell)));
            assert_eq!(inverted.as_words(), expected.as_words(), "{shape:?}");
        }
    }
}
