//! Batch hexagon tests and point-to-cell picking for hexcore.
