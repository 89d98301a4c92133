//! Maps as bit planes.
