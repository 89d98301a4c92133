//! Whole products on `hexcore-touch`.
