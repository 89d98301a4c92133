//! Fixed answers that hexcore and hexcore-simd must give on every target.
//!
//! A *worked* case checks values that follow from the geometry, and returns a bit for each one
//! that is wrong. A *sweep* returns a digest of the answers to seeded inputs. The digests record
//! what the library gives on a host, where the oracle tests check it, so a changed digest means
//! that some user's results have changed. All of it fits in 256K of flash and 16K of RAM.
#![no_std]

mod batches;
mod coordinates;
mod layouts;
mod search;
mod sight;
mod storage;
mod sweep;
mod wargame;

/// One check. It passes when `run()` equals `expected`.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// What to report when it fails.
    pub name: &'static str,
    /// The right answer.
    pub expected: u64,
    /// Works out this target's answer.
    pub run: fn() -> u64,
}

macro_rules! cases {
    ($($module:ident::$function:ident => $expected:expr,)*) => {
        &[$(Case {
            name: concat!(stringify!($module), "::", stringify!($function)),
            expected: $expected,
            run: $module::$function,
        }),*]
    };
}

const NONE_WRONG: u64 = 0;

// The batch functions must give the digests of their scalar twins.
const PICKS: u64 = 0xB9C6_B70E_89B0_5E6F;
const PIXEL_PICKS: u64 = 0x4442_2DB5_2895_466B;
const CONTAINMENT: u64 = 0xE28F_DAC2_6565_D8DB;
const FIRST_HITS: u64 = 0x42D3_8E36_C3EC_18A8;
const COUNTS: u64 = 0x8472_E5F0_07AB_BEEF;

/// The whole suite.
pub const CASES: &[Case] = cases! {
    coordinates::worked => NONE_WRONG,
    coordinates::arithmetic => 0xF774_D036_0480_7CA0,
    coordinates::walks => 0xBEF7_2ABB_20AA_02B8,
    layouts::worked_hexagons => NONE_WRONG,
    layouts::worked_floats => NONE_WRONG,
    layouts::worked_pixels => NONE_WRONG,
    layouts::float_geometry => 0xAC14_8FAD_1203_D8C8,
    layouts::pixel_geometry => 0x3259_E55E_2A79_21F2,
    storage::worked => NONE_WRONG,
    storage::shapes => 0x5848_BFB4_83E8_41D1,
    storage::containers => 0x5C7C_8FAC_6766_F706,
    sight::worked => NONE_WRONG,
    sight::lines => 0xFE99_FD2D_DAD7_E8E5,
    sight::fields_of_view => 0x823F_A477_82A7_2AA8,
    search::worked => NONE_WRONG,
    search::routes_and_ranges => 0x2FE1_F23C_7855_CA7A,
    search::regions => 0xEF34_5E45_D1C0_BE0A,
    wargame::worked => NONE_WRONG,
    wargame::labels => 0xE429_813F_2EF6_0FC5,
    wargame::zones => 0xD208_8E43_E5E2_6F8E,
    batches::picks_scalar => PICKS,
    batches::picks_x8 => PICKS,
    batches::picks_slice => PICKS,
    batches::pixel_picks_scalar => PIXEL_PICKS,
    batches::pixel_picks_slice => PIXEL_PICKS,
    batches::containment_scalar => CONTAINMENT,
    batches::containment_x8 => CONTAINMENT,
    batches::containment_slice => CONTAINMENT,
    batches::first_hits_scalar => FIRST_HITS,
    batches::first_hits_x8 => FIRST_HITS,
    batches::first_hits_slice => FIRST_HITS,
    batches::counts_scalar => COUNTS,
    batches::counts_slice => COUNTS,
};

#[test]
fn every_case_passes_on_the_host() {
    extern crate std;
    let failures: std::vec::Vec<_> = CASES
        .iter()
        .map(|case| (case, (case.run)()))
        .filter(|(case, got)| *got != case.expected)
        .map(|(case, got)| std::format!("{} gave {got:#x}, not {:#x}", case.name, case.expected))
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
