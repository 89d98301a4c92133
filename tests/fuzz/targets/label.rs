//! Any text in any format: no panic, and what is read is written and read again as the same.
#![no_main]

use hexcore::{
    OffsetKind,
    wargame::{LabelFormat, Numbering, Slant},
};

type Axis = (u8, i32, bool);

fn numbering((symbols, start, descending): Axis) -> Numbering {
    let numbering = match symbols {
        0..100 => Numbering::digits(symbols % 40),
        100..180 => Numbering::LETTERS,
        _ => Numbering::REPEATED_LETTERS,
    };
    let numbering = numbering.starting_at(start);
    if descending {
        numbering.descending()
    } else {
        numbering
    }
}

libfuzzer_sys::fuzz_target!(|input: (Axis, Axis, Option<char>, [u8; 3], &str)| {
    let (columns, rows, separator, choices, text) = input;
    let [stagger, order, slant] = choices.map(usize::from);
    let staggers = [
        OffsetKind::OddR,
        OffsetKind::EvenR,
        OffsetKind::OddQ,
        OffsetKind::EvenQ,
    ];
    let format = LabelFormat::DEFAULT
        .with_columns(numbering(columns))
        .with_rows(numbering(rows))
        .with_stagger(staggers[stagger % 4]);
    let format = separator.map_or(format, |separator| format.with_separator(separator));
    let format = [format, format.row_first()][order % 2];
    let format = [
        format,
        format.oblique(Slant::Rising),
        format.oblique(Slant::Falling),
    ][slant % 3];

    if let Ok(hex) = format.parse(text)
        && let Ok(label) = format.label(hex)
    {
        assert_eq!(format.parse(&label), Ok(hex));
    }
    if let Ok(edge) = format.parse_hexside(text)
        && let Ok(label) = format.hexside_label(edge)
    {
        assert_eq!(format.parse_hexside(&label), Ok(edge));
    }
});
