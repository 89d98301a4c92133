//! Exact, allocation-free hex grids for microcontrollers and games.
