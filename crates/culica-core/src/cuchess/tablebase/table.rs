//! The table of one ending, and its bytes in a file.

use std::io::{self, Read};
use std::sync::atomic::AtomicBool;

use super::layout::Layout;
use super::placement::Placement;
use super::value::Entry;
use super::{Material, Tablebases, Value, retrograde};
use crate::cuchess::solver::Stopped;

/// Its number must change whenever the layout, the entries or the rules do, so that older files are built again.
const SIGNATURE: &str = "Culica ending 1";

/// The value of every position of one ending.
pub struct Tablebase {
    pub(super) layout: Layout,
    pub(super) entries: Vec<Entry>,
}

impl Tablebase {
    pub(super) fn build(
        material: Material,
        successors: &Tablebases,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Tablebase, Stopped> {
        let layout = Layout::new(material);
        Ok(Tablebase { layout, entries: retrograde::solve(layout, successors, stop, progress)? })
    }

    pub fn material(&self) -> Material {
        self.layout.material
    }

    /// A line of text that names the format and the ending, then the entries, then their CRC-32 in little-endian order.
    pub fn to_bytes(&self) -> Vec<u8> {
        let checksum = crc32fast::hash(&self.entries).to_le_bytes();
        [first_line(self.material()).as_bytes(), &self.entries, &checksum].concat()
    }

    /// Reads what [`Tablebase::to_bytes`] wrote for this material, and refuses anything else.
    pub fn read(material: Material, mut reader: impl Read) -> io::Result<Tablebase> {
        let layout = Layout::new(material);
        let expected_line = first_line(material);
        let mut line = vec![0; expected_line.len()];
        let mut entries = vec![0; layout.entry_count()];
        let mut checksum = [0; 4];
        for part in [&mut line[..], &mut entries, &mut checksum] {
            reader.read_exact(part)?;
        }
        let is_at_end = reader.read(&mut [0])? == 0;
        if line != expected_line.as_bytes() || !is_at_end || checksum != crc32fast::hash(&entries).to_le_bytes() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(Tablebase { layout, entries })
    }

    /// The value of a normalised placement of this material; none if it is not legal.
    #[inline(always)]
    pub(super) fn value(&self, placement: &Placement) -> Option<Value> {
        Value::from_entry(self.entries[self.layout.entry_index(placement)])
    }
}

fn first_line(material: Material) -> String {
    format!("{SIGNATURE} {material}\n")
}
