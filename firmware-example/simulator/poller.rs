//! From a recording, which lists changes, to the polls that firmware would make.

use anyhow::{Result, ensure};
use firmware_example::{Contact, tape::MAX_CONTACTS};

use crate::input::{Recording, Sample};

const POLL_MS: usize = 5;
/// Samples this close together are the panel's own polls. Repeating one would let a spike
/// outvote the median.
const MAX_SAMPLE_SPACING_MS: u64 = 20;
/// By now every filter has settled, so the rest of a gap can be skipped, however long it is.
const MAX_REPEATS: usize = 8;

/// Calls `poll` with the time and the contacts of each poll in `recording`.
pub(crate) fn poll_all(
    recording: &mut Recording,
    poll: impl FnMut(u64, &[Contact]) -> Result<()>,
) -> Result<()> {
    let mut panel = Panel {
        poll,
        time_ms: 0,
        contacts: Vec::new(),
        changed: Vec::new(),
    };
    let end = loop {
        match recording.next_sample() {
            Ok(Some(sample)) => panel.apply(&sample)?,
            end => break end,
        }
    };
    // A last lift needs time to be confirmed. A last touch gets none that was not recorded.
    panel.poll_until(if panel.contacts.is_empty() {
        u64::MAX
    } else {
        panel.time_ms
    })?;
    end.map(drop)
}

struct Panel<Poll> {
    poll: Poll,
    time_ms: u64,
    contacts: Vec<Contact>,
    /// The ids that no poll has yet seen the latest of.
    changed: Vec<u16>,
}

impl<Poll: FnMut(u64, &[Contact]) -> Result<()>> Panel<Poll> {
    fn apply(&mut self, sample: &Sample) -> Result<()> {
        let &Sample {
            line,
            time_ms,
            id,
            contact,
        } = sample;
        ensure!(
            time_ms >= self.time_ms,
            "line {line}: the time goes back from {} to {time_ms} ms",
            self.time_ms
        );
        if time_ms > self.time_ms
            || self.changed.contains(&id)
            || self.changed.len() == 2 * MAX_CONTACTS
        {
            self.poll_until(time_ms)?;
        }
        self.time_ms = time_ms;
        self.changed.push(id);
        self.contacts.retain(|other| other.id() != id);
        self.contacts.extend(contact);
        self.contacts.sort_by_key(Contact::id);
        ensure!(
            self.contacts.len() <= MAX_CONTACTS,
            "line {line}: more than {MAX_CONTACTS} contacts are down at once"
        );
        Ok(())
    }

    /// Polls the latest changes, and again across the gap to `next_ms` if that is a long one.
    fn poll_until(&mut self, next_ms: u64) -> Result<()> {
        if self.changed.is_empty() {
            return Ok(());
        }
        self.changed.clear();
        let last_ms = if next_ms - self.time_ms > MAX_SAMPLE_SPACING_MS {
            next_ms - 1
        } else {
            self.time_ms
        };
        let mut times = (self.time_ms..=last_ms)
            .step_by(POLL_MS)
            .take(1 + MAX_REPEATS);
        times.try_for_each(|time_ms| (self.poll)(time_ms, &self.contacts))
    }
}
