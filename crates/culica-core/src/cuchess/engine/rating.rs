//! Strength between the levels: a rating is a mix of the two levels on either side of it.

use super::LEVELS;

/// The rating of the top level. The first level's is 0.
pub const MAX_RATING: u16 = 2800;

/// From matches between neighbouring levels.
const LEVEL_RATINGS: [u16; LEVELS as usize] = [0, 330, 620, 940, 1280, 1550, 1870, 2170, 2470, MAX_RATING];

/// The rating of a level, or of the nearest one. The scale is Elo's, and is no rating of people.
///
/// ```
/// use culica_core::cuchess::engine::{LEVELS, MAX_RATING, rating_of_level};
///
/// assert_eq!((rating_of_level(1), rating_of_level(LEVELS)), (0, MAX_RATING));
/// ```
pub fn rating_of_level(level: u8) -> u16 {
    LEVEL_RATINGS[usize::from(level.clamp(1, LEVELS)) - 1]
}

/// The level that is nearest to a rating.
#[doc(hidden)]
pub fn level_of_rating(rating: u16) -> u8 {
    (1..=LEVELS).min_by_key(|&level| rating_of_level(level).abs_diff(rating)).unwrap_or(LEVELS)
}

/// The level that plays one move for a rating. The nearer a level is, the more values of `random` choose it.
pub(super) fn level_for_move(rating: u16, random: u64) -> u8 {
    let below = LEVEL_RATINGS.partition_point(|&level| level <= rating) as u8;
    let gap = rating_of_level(below + 1) - rating_of_level(below);
    let steps_up = gap > 0 && random % u64::from(gap) < u64::from(rating - rating_of_level(below));
    below + u8::from(steps_up)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_s_rating_is_that_level_and_one_between_is_a_mix() {
        for level in 1..=LEVELS {
            assert!((0..400).all(|random| level_for_move(rating_of_level(level), random) == level));
            assert_eq!(level_of_rating(rating_of_level(level) + 100), level);
        }
        let levels: Vec<u8> = (0..300).map(|random| level_for_move(2270, random)).collect();
        assert_eq!([8, 9].map(|level| levels.iter().filter(|&&chosen| chosen == level).count()), [200, 100]);
        assert_eq!(level_for_move(u16::MAX, 7), LEVELS);
    }
}
