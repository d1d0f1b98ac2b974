//! The commands of `culica-cli`, one file each.
