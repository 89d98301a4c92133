//! Routes on bit planes.

use anyhow::Result;

use crate::Row;

#[rustfmt::skip]
pub(crate) fn measure() -> Result<Vec<Row>> {
    Ok(vec![
    ])
}
