//! A touch keypad of hex cells, as firmware and as a host simulator.
