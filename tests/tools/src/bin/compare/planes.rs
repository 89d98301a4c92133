use crate::table::Table;

pub(crate) fn compare(_: &mut Table) {}
