//! The board's UART and SPI port.

/// A memory-mapped register of the mps2-an386.
#[derive(Clone, Copy)]
struct Register(usize);

impl Register {
    fn read(self) -> u32 {
        // SAFETY: the address is one of the board's registers, which no Rust object overlaps.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    fn write(self, value: u32) {
        // SAFETY: as for `read`.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }
}

/// UART0, a CMSDK APB UART.
pub(super) struct Uart;

impl Uart {
    const DATA: Register = Register(0x4000_4000);
    const STATE: Register = Register(0x4000_4004);
    const CONTROL: Register = Register(0x4000_4008);
    const BAUD_DIVIDER: Register = Register(0x4000_4010);
    // The same bits mean "enabled" in CONTROL and "full" in STATE.
    const TRANSMIT: u32 = 1 << 0;
    const RECEIVE: u32 = 1 << 1;

    pub(super) fn enable() -> Self {
        Self::BAUD_DIVIDER.write(16);
        Self::CONTROL.write(Self::TRANSMIT | Self::RECEIVE);
        Self
    }

    pub(super) fn read(&mut self) -> u8 {
        while Self::STATE.read() & Self::RECEIVE == 0 {}
        Self::DATA.read() as u8
    }

    pub(super) fn write(&mut self, byte: u8) {
        while Self::STATE.read() & Self::TRANSMIT != 0 {}
        Self::DATA.write(byte.into());
    }
}

/// The PL022 SPI port to which QEMU attaches the ADS7846.
pub(super) struct Pl022;

impl Pl022 {
    const FORMAT: Register = Register(0x4002_7000);
    const CONTROL: Register = Register(0x4002_7004);
    const DATA: Register = Register(0x4002_7008);
    const STATUS: Register = Register(0x4002_700C);
    const PRESCALER: Register = Register(0x4002_7010);
    const SIXTEEN_BIT_WORDS: u32 = 15;
    const ENABLED: u32 = 1 << 1;
    const RECEIVED: u32 = 1 << 2;

    pub(super) fn enable() -> Self {
        Self::FORMAT.write(Self::SIXTEEN_BIT_WORDS);
        Self::PRESCALER.write(2);
        Self::CONTROL.write(Self::ENABLED);
        Self
    }

    pub(super) fn exchange(&mut self, word: u16) -> u16 {
        Self::DATA.write(word.into());
        while Self::STATUS.read() & Self::RECEIVED == 0 {}
        Self::DATA.read() as u16
    }
}
