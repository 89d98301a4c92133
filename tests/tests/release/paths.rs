//! Every released path of `firmware-example`, with its signature.
//!
//! cargo-semver-checks cannot follow a re-export into another crate. These functions are never
//! called: the check is that they compile.

#![allow(clippy::type_complexity, clippy::extra_unused_lifetimes, dead_code)]

use std::{
    error::Error,
    fmt::{self, Debug, Display, Write},
    hash::Hash,
    iter::FusedIterator,
    panic::UnwindSafe,
    str::FromStr,
};

use embedded_graphics::{
    mono_font::MonoFont,
    pixelcolor::Rgb888,
    prelude::{DrawTarget, PixelColor},
};
use embedded_hal::{digital::InputPin, i2c::I2c, spi::SpiDevice};
use embedded_storage::nor_flash::NorFlash;
use firmware_example::{
    Board, Contact, Event, EventKind, Filter, HeldKeys, Keypad, Keys, Mode, RawPoint, Reading,
    Rotation, Screen,
    calibration::{
        Calibration, CalibrationError, Calibrator, Fit, FitError, Pointercal, PointercalError,
        Progress, Residuals, Store, StoreError, Tap,
    },
    display::{KeyColors, Theme, View},
    driver::{Ft6x06, Xpt2046, Xpt2046Error},
};
use hexcore::{Hex, Pixel, PixelLayout, Shape};

fn keypad<'a>() {
    let _: Filter = Filter::RESISTIVE;
    let _: Filter = Filter::CAPACITIVE;
    let _: fn(Filter, u16, u16) -> Filter = Filter::with_pressure;
    let _: fn(Filter, u8) -> Filter = Filter::with_settling;
    let _: fn(Filter, bool) -> Filter = Filter::with_median;
    let _: fn(Filter, u16) -> Filter = Filter::with_lift_delay;
    let _: fn(Filter, u16) -> Filter = Filter::with_timeout;
    let _: fn(Filter, u8) -> Filter = Filter::with_margin;
    let _: fn(&'a Filter, &Contact) -> bool = Filter::starts;
    let _: fn(PixelLayout, Screen) -> Board = Board::new;
    let _: fn(Board, Shape) -> Board = Board::with_shape;
    let _: fn(Board, u8) -> Board = Board::with_gap;
    let _: fn(&'a Board) -> &PixelLayout = Board::layout;
    let _: fn(&'a Board) -> Screen = Board::screen;
    let _: fn(&'a Board) -> u8 = Board::gap;
    let _: fn(&'a Board, Pixel) -> Option<Hex> = Board::key_at;
    let _: fn(&'a Board) -> Keys<'a> = Board::keys;
    let _: fn(&'a Event) -> u32 = Event::time_ms;
    let _: fn(&'a Event) -> EventKind = Event::kind;
    let _: fn(&'a Event) -> u16 = Event::contact;
    let _: fn(&'a Event) -> Hex = Event::key;
    let _: fn(&'a Board, Filter) -> Keypad<'a, 3, 5> = Keypad::new;
    let _: fn(Keypad<'a, 3, 5>, Mode) -> Keypad<'a, 3, 5> = Keypad::with_mode;
    let _: fn(Keypad<'a, 3, 5>, Calibration) -> Keypad<'a, 3, 5> = Keypad::with_calibration;
    let _: fn(&'a mut Keypad<'a, 3, 5>, u32, Reading<'a>) = Keypad::update;
    let _: fn(&'a mut Keypad<'a, 3, 5>) -> Option<Event> = Keypad::next_event;
    let _: fn(&'a mut Keypad<'a, 3, 5>, u32) = Keypad::cancel_all;
    let _: fn(&'a mut Keypad<'a, 3, 5>, u32, Calibration) = Keypad::set_calibration;
    let _: fn(&'a mut Keypad<'a, 3, 5>, u32, &'a Board) = Keypad::set_board;
    let _: fn(&'a Keypad<'a, 3, 5>) -> Calibration = Keypad::calibration;
    let _: fn(&'a Keypad<'a, 3, 5>) -> &'a Board = Keypad::board;
    let _: fn(&'a Keypad<'a, 3, 5>) -> HeldKeys<'a> = Keypad::held_keys;
    let _: fn(&'a Keypad<'a, 3, 5>) -> u32 = Keypad::dropped_presses;
    let _: fn(i32, i32) -> RawPoint = RawPoint::new;
    let _: fn(u16, RawPoint) -> Contact = Contact::new;
    let _: fn(Contact, u16) -> Contact = Contact::with_pressure;
    let _: fn(&'a Contact) -> u16 = Contact::id;
    let _: fn(&'a Contact) -> RawPoint = Contact::position;
    let _: fn(&'a Contact) -> u16 = Contact::pressure;
    let _: [Rotation; 4] = Rotation::ALL;
    let _: fn(u16, u16) -> Screen = Screen::new;
    let _: fn(Screen, Rotation) -> Screen = Screen::with_rotation;
    let _: fn(Screen) -> u16 = Screen::width;
    let _: fn(Screen) -> u16 = Screen::height;
    let _: fn(Screen) -> Rotation = Screen::rotation;
    let _: fn(Screen) -> Pixel = Screen::center;
    let _: fn(Screen, Pixel) -> bool = Screen::contains;
    let _: fn(Screen, Pixel) -> Pixel = Screen::rotate;
    let _: fn(Screen, Pixel) -> Pixel = Screen::unrotate;
}

fn calibration<'a, Flash: NorFlash + 'a>() {
    let _: fn([f32; 2], Pixel) -> Tap = Tap::new;
    let _: fn(&'a Tap) -> [f32; 2] = Tap::raw;
    let _: fn(&'a Tap) -> Pixel = Tap::target;
    let _: fn(&'a [Tap]) -> Result<Fit<'a>, FitError> = Fit::solve;
    let _: fn(Screen) -> f32 = Fit::default_limit;
    let _: fn(&'a Fit<'a>) -> Residuals<'a> = Fit::residuals;
    let _: fn(&'a Fit<'a>) -> f32 = Fit::worst_residual;
    let _: fn(&'a Fit<'a>, f32) -> Result<Calibration, FitError> = Fit::accept;
    let _: fn(Screen, Filter) -> Calibrator<5> = Calibrator::new;
    let _: fn(Screen, Filter, [Pixel; 5]) -> Calibrator<5> = Calibrator::with_targets;
    let _: fn(Calibrator<5>, f32) -> Calibrator<5> = Calibrator::with_limit;
    let _: fn(Calibrator<5>, u32) -> Calibrator<5> = Calibrator::with_patience;
    let _: fn(&'a Calibrator<5>) -> &[Tap] = Calibrator::taps;
    let _: fn(&'a mut Calibrator<5>, u32, Reading<'a>) -> Progress = Calibrator::update;
    let _: Calibration = Calibration::IDENTITY;
    let _: fn([i32; 7]) -> Calibration = Calibration::new;
    let _: fn([i32; 7]) -> Result<Calibration, CalibrationError> = Calibration::try_new;
    let _: fn(&'a Calibration) -> [i32; 7] = Calibration::coefficients;
    let _: fn(&'a Calibration, RawPoint) -> Option<Pixel> = Calibration::apply;
    let _: fn(Calibration, Option<Screen>) -> Pointercal = Pointercal::new;
    let _: fn(&[u8]) -> Result<Pointercal, PointercalError> = Pointercal::parse;
    let _: fn(&'a Pointercal) -> Calibration = Pointercal::calibration;
    let _: fn(&'a Pointercal) -> Option<Screen> = Pointercal::screen;
    let _: fn(Flash, u32) -> Store<Flash> = Store::new;
    let _: fn(&'a mut Store<Flash>) -> Result<Option<Calibration>, StoreError<Flash::Error>> =
        Store::load;
    let _: fn(&'a mut Store<Flash>, Calibration) -> Result<(), StoreError<Flash::Error>> =
        Store::save;
    let _: fn(Store<Flash>) -> Flash = Store::release;
}

fn display<'a, Color: PixelColor + From<Rgb888> + 'a, D: DrawTarget<Color = Color>>() {
    let _: fn(Color, KeyColors<Color>, KeyColors<Color>) -> Theme<Color> = Theme::new;
    let _: fn() -> Theme<Color> = Theme::dark;
    let _: fn(Color, Color, Color) -> KeyColors<Color> = KeyColors::new;
    let _: fn(Theme<Color>) -> View<Color, 3> = View::new;
    let _: fn(View<Color, 3>, fn(Hex, &mut dyn Write) -> fmt::Result) -> View<Color, 3> =
        View::with_labels;
    let _: fn(View<Color, 3>, &'static MonoFont<'static>) -> View<Color, 3> = View::with_font;
    let _: fn(&'a mut View<Color, 3>, &Board, &mut D) -> Result<(), D::Error> = View::draw;
    let _: fn(&'a mut View<Color, 3>, &Board, [Hex; 1], &mut D) -> Result<(), D::Error> =
        View::refresh;
    let _: fn(&'a View<Color, 3>, &Board, Hex, bool, &mut D) -> Result<(), D::Error> =
        View::draw_key;
    let _: fn(&'a View<Color, 3>, Pixel, &mut D) -> Result<(), D::Error> = View::draw_target;
}

fn driver<'a, Bus: I2c + 'a, Spi: SpiDevice + 'a, Pen: InputPin + 'a>() {
    let _: fn(Bus) -> Ft6x06<Bus> = Ft6x06::new;
    let _: fn(&'a mut Ft6x06<Bus>) -> Result<Reading<'a>, Bus::Error> = Ft6x06::read;
    let _: fn(Ft6x06<Bus>) -> Bus = Ft6x06::release;
    let _: fn(Spi, Pen) -> Xpt2046<Spi, Pen> = Xpt2046::new;
    let _: fn(Xpt2046<Spi, Pen>, u16) -> Xpt2046<Spi, Pen> = Xpt2046::with_plate_resistance;
    let _: fn(&'a mut Xpt2046<Spi, Pen>) -> Result<(), Xpt2046Error<Spi::Error, Pen::Error>> =
        Xpt2046::init;
    let _: fn(
        &'a mut Xpt2046<Spi, Pen>,
    ) -> Result<Reading<'a>, Xpt2046Error<Spi::Error, Pen::Error>> = Xpt2046::read;
    let _: fn(Xpt2046<Spi, Pen>) -> (Spi, Pen) = Xpt2046::release;
}

fn default_parameters<'a>(
    keypad: Keypad<'a>,
    view: View<Rgb888>,
    calibrator: Calibrator,
) -> (Keypad<'a, 2, 8>, View<Rgb888, 2>, Calibrator<5>) {
    (keypad, view, calibrator)
}

/// These have no wildcard, so a new variant or field breaks them as it would a user's program.
fn exhaustive(
    kind: EventKind,
    reading: Reading<'_>,
    rotation: Rotation,
    progress: Progress,
    raw: RawPoint,
) {
    let (EventKind::Press | EventKind::Release | EventKind::Cancel) = kind;
    let (Reading::Touch(_) | Reading::NoTouch | Reading::NoNews) = reading;
    let (Rotation::None | Rotation::Clockwise | Rotation::UpsideDown | Rotation::Counterclockwise) =
        rotation;
    let (Progress::Waiting | Progress::Target(_) | Progress::Finished(_)) = progress;
    let RawPoint { x: _, y: _ } = raw;
}

fn variants() {
    _ = [Mode::Latch, Mode::Glide, Mode::Commit];
    _ = [
        FitError::TooFewTaps { found: 0 },
        FitError::Collinear,
        FitError::Clustered,
        FitError::OutOfRange,
        FitError::Residual {
            worst: 0.0,
            limit: 0.0,
        },
        FitError::Abandoned,
    ];
    _ = [CalibrationError::ZeroDivisor, CalibrationError::Singular]
        .map(PointercalError::Calibration);
    _ = [
        PointercalError::Empty,
        PointercalError::NotAnInteger { field: 0 },
        PointercalError::FieldCount { found: 0 },
        PointercalError::ScreenSize,
        PointercalError::Rotation,
    ];
    _ = [
        StoreError::Flash(()),
        StoreError::Offset,
        StoreError::Verify,
    ];
    _ = [Xpt2046Error::Spi(()), Xpt2046Error::Pen(())];
}

macro_rules! implement {
    ($($($type:ty),+ => ($($bounds:tt)+);)*) => {$({
        fn check<T: Debug + Send + Sync + Unpin + UnwindSafe + $($bounds)+>() {}
        $(check::<$type>();)+
    })*};
}

fn traits() {
    implement! {
        Board, Calibration, Contact, Filter, Screen => (Copy + Eq + Hash);
        Mode, RawPoint, Rotation => (Copy + Eq + Hash + Default);
        Event, EventKind => (Copy + Eq + Hash + Display);
        Pointercal => (Copy + Eq + Hash + Display + FromStr<Err = PointercalError>);
        Reading<'_>, Theme<Rgb888>, KeyColors<Rgb888> => (Copy + Eq);
        Tap, Progress => (Copy + PartialEq);
        Fit<'_> => (Copy);
        Keypad<'_>, Calibrator => (Clone);
        Store<()>, Ft6x06<()>, Xpt2046<(), ()> => (Sized);
        Keys<'_>, HeldKeys<'_> => (Clone + FusedIterator<Item = Hex>);
        Residuals<'_> => (Clone + FusedIterator<Item = f32> + ExactSizeIterator);
        FitError => (Copy + PartialEq + Error);
        CalibrationError, PointercalError, StoreError<()>, Xpt2046Error<(), ()> => (Copy + Eq + Hash + Error);
    }
    fn check<T: Clone + Debug + Unpin>() {}
    check::<View<Rgb888>>();
}
