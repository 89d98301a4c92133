//! Oracles, emulator runs and benchmarks for hexcore.
