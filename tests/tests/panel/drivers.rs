//! The drivers, byte for byte.

use embedded_hal::{i2c, spi};
use embedded_hal_mock::eh1::{
    MockError,
    digital::{Mock as Pin, State, Transaction as Level},
    i2c::{Mock as I2c, Transaction as I2cStep},
    spi::{Mock as Spi, Transaction as SpiStep},
};
use hexcore_touch::{
    Contact, RawPoint, Reading,
    driver::{Ft6x06, Xpt2046, Xpt2046Error},
};

const COMMANDS: [u8; 15] = [0xD1, 0, 0, 0x91, 0, 0, 0xB1, 0, 0, 0xC1, 0, 0, 0x90, 0, 0];

/// A [`Reading`] that outlives its driver.
#[derive(Debug, PartialEq)]
enum Seen {
    Touch(Vec<Contact>),
    NoTouch,
    NoNews,
}

impl From<Reading<'_>> for Seen {
    fn from(reading: Reading<'_>) -> Self {
        match reading {
            Reading::Touch(contacts) => Self::Touch(contacts.to_vec()),
            Reading::NoTouch => Self::NoTouch,
            Reading::NoNews => Self::NoNews,
        }
    }
}

fn contact(id: u16, x: i32, y: i32) -> Contact {
    Contact::new(id, RawPoint::new(x, y))
}

fn transaction(step: SpiStep<u8>) -> [SpiStep<u8>; 3] {
    [
        SpiStep::transaction_start(),
        step,
        SpiStep::transaction_end(),
    ]
}

/// One poll with the pen down, which is at `pen_after` when the controller has sent `reply`.
fn xpt2046(reply: [u8; 15], pen_after: State, plate_ohms: u16) -> Seen {
    let spi = Spi::new(&transaction(SpiStep::transfer_in_place(
        COMMANDS.into(),
        reply.into(),
    )));
    let pen = Pin::new(&[Level::get(State::Low), Level::get(pen_after)]);
    let mut driver = Xpt2046::new(spi, pen).with_plate_resistance(plate_ohms);
    let seen = driver.read().unwrap().into();
    let (mut spi, mut pen) = driver.release();
    spi.done();
    pen.done();
    seen
}

fn wire([x, y, z1, z2]: [u16; 4]) -> [u8; 15] {
    [x, y, z1, z2, y]
        .map(|value| [0, (value / 32) as u8, (value % 32 * 8) as u8])
        .as_flattened()
        .try_into()
        .unwrap()
}

#[test]
fn xpt2046_reads_a_frame_in_one_transaction() {
    // x = 2048, y = 0x4D2, z1 = 500 and z2 = 3000 are 1 kΩ. The unused bits are all set.
    let reply = [
        0xFF, 0xC0, 0x07, 0xFF, 0xA6, 0x97, 0xFF, 0x8F, 0xA7, 0xFF, 0xDD, 0xC7, 0xFF, 0xFF, 0xFF,
    ];
    assert_eq!(
        xpt2046(reply, State::Low, 400),
        Seen::Touch(vec![contact(0, 2048, 1234).with_pressure(1000)])
    );
}

#[test]
fn xpt2046_pressure_is_the_conductance_of_the_touch() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let (x, z1, plate) = (
            random.u16(200..4095),
            random.u16(1..4000),
            random.u16(100..1000),
        );
        let z2 = random.u16(z1 + 64..=4095);
        let ohms = f64::from(plate) * f64::from(x) / 4096.0 * (f64::from(z2) / f64::from(z1) - 1.0);
        let expected = (1e6 / ohms).min(65535.0);
        let Seen::Touch(contacts) = xpt2046(wire([x, 9, z1, z2]), State::Low, plate) else {
            panic!("no touch")
        };
        assert!((f64::from(contacts[0].pressure()) - expected).abs() <= 1.0 + expected / 100.0);
    }
}

#[test]
fn xpt2046_gives_no_news_for_values_that_are_no_sample() {
    let values = [
        [2000, 2000, 0, 3000],
        [0, 2000, 500, 900],
        [4095, 2000, 500, 900],
        [2000, 0, 500, 900],
        [2000, 2000, 900, 500],
    ];
    for reply in values.map(wire).into_iter().chain([[0; 15], [0xFF; 15]]) {
        assert_eq!(xpt2046(reply, State::Low, 400), Seen::NoNews, "{reply:?}");
    }
}

#[test]
fn xpt2046_drops_a_frame_during_which_the_pen_lifted() {
    assert_eq!(
        xpt2046(wire([2000, 2000, 500, 900]), State::High, 400),
        Seen::NoTouch
    );
}

#[test]
fn xpt2046_arms_penirq_and_then_leaves_the_bus_alone() {
    let mut spi = Spi::new(&transaction(SpiStep::write_vec(vec![0x90, 0, 0])));
    let fault = MockError::Io(std::io::ErrorKind::NotConnected);
    let mut pen = Pin::new(&[
        Level::get(State::High),
        Level::get(State::Low).with_error(fault.clone()),
    ]);
    let mut driver = Xpt2046::new(&mut spi, &mut pen);
    driver.init().unwrap();
    assert_eq!(driver.read(), Ok(Reading::NoTouch));
    assert_eq!(driver.read(), Err(Xpt2046Error::Pen(fault)));
    spi.done();
    pen.done();
}

/// Fails every transfer, and keeps what is written.
struct BrokenSpi(Vec<u8>);

impl spi::ErrorType for BrokenSpi {
    type Error = spi::ErrorKind;
}

impl spi::SpiDevice for BrokenSpi {
    fn transaction(
        &mut self,
        operations: &mut [spi::Operation<'_, u8>],
    ) -> Result<(), Self::Error> {
        let [spi::Operation::Write(bytes)] = operations else {
            return Err(spi::ErrorKind::Overrun);
        };
        self.0.extend(*bytes);
        Ok(())
    }
}

#[test]
fn xpt2046_reports_a_bus_fault_and_rearms_penirq() {
    let mut driver = Xpt2046::new(BrokenSpi(Vec::new()), Pin::new(&[Level::get(State::Low)]));
    assert_eq!(
        driver.read(),
        Err(Xpt2046Error::Spi(spi::ErrorKind::Overrun))
    );
    let (spi, mut pen) = driver.release();
    assert_eq!(spi.0, [0x90, 0, 0]);
    pen.done();
}

fn ft6x06(count: u8, first: [u8; 6], second: [u8; 6]) -> Seen {
    let reply = [&[count][..], &first, &second].concat();
    let mut driver = Ft6x06::new(I2c::new(&[I2cStep::write_read(0x38, vec![0x02], reply)]));
    let seen = driver.read().unwrap().into();
    driver.release().done();
    seen
}

const UNUSED: [u8; 6] = [0xFF; 6];
const FIRST: [u8; 6] = [0x01, 0x2C, 0x00, 0xC8, 0, 0];
const SECOND: [u8; 6] = [0x80, 0x0A, 0x11, 0x01, 9, 9];

#[test]
fn ft6x06_reads_one_and_two_contacts_in_one_burst() {
    assert_eq!(ft6x06(0, FIRST, SECOND), Seen::NoTouch);
    assert_eq!(
        ft6x06(1, FIRST, UNUSED),
        Seen::Touch(vec![contact(0, 300, 200)])
    );
    assert_eq!(
        ft6x06(0xA2, FIRST, SECOND),
        Seen::Touch(vec![contact(0, 300, 200), contact(1, 10, 257)])
    );
}

#[test]
fn ft6x06_ignores_the_position_of_a_lift_and_keeps_the_other_id() {
    let lift_at_700_3 = [0x42, 0xBC, 0x00, 0x03, 0, 0];
    assert_eq!(ft6x06(1, lift_at_700_3, UNUSED), Seen::NoTouch);
    assert_eq!(
        ft6x06(2, lift_at_700_3, SECOND),
        Seen::Touch(vec![contact(1, 10, 257)])
    );
    assert_eq!(
        ft6x06(1, SECOND, UNUSED),
        Seen::Touch(vec![contact(1, 10, 257)])
    );
}

#[test]
fn ft6x06_gives_no_contact_for_a_stuck_bus_or_a_blank_record() {
    assert_eq!(ft6x06(0xFF, UNUSED, UNUSED), Seen::NoNews);
    assert_eq!(ft6x06(0, [0; 6], [0; 6]), Seen::NoTouch);
    assert_eq!(ft6x06(1, [0; 6], [0; 6]), Seen::NoNews);
    assert_eq!(
        ft6x06(1, [0x80, 9, 0xF0, 9, 0, 0], UNUSED),
        Seen::NoNews,
        "id 15"
    );
    assert_eq!(
        ft6x06(1, [0xC0, 9, 0x00, 9, 0, 0], UNUSED),
        Seen::NoNews,
        "no event"
    );
}

#[test]
fn ft6x06_reports_a_bus_fault() {
    let step = I2cStep::write_read(0x38, vec![0x02], vec![0; 13]).with_error(i2c::ErrorKind::Bus);
    let mut driver = Ft6x06::new(I2c::new(&[step]));
    assert_eq!(driver.read(), Err(i2c::ErrorKind::Bus));
    driver.release().done();
}

#[test]
fn any_bytes_give_contacts_of_twelve_bits_or_none() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut byte = || [0, 1, 0xFF, random.u8(..), random.u8(..)][random.usize(..5)];
    let mut contacts = Vec::new();
    for _ in 0..20_000 {
        let resistive = xpt2046([(); 15].map(|()| byte()), State::Low, byte().into());
        let capacitive = ft6x06(byte(), [(); 6].map(|()| byte()), [(); 6].map(|()| byte()));
        for seen in [resistive, capacitive] {
            if let Seen::Touch(found) = seen {
                contacts.extend(found.iter().map(Contact::position));
            }
        }
    }
    assert!(contacts.len() > 5_000);
    assert!(
        contacts
            .iter()
            .all(|point| (0..4096).contains(&(point.x | point.y)))
    );
}
