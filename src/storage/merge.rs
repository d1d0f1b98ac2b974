//! A three-way merge of JSON values, by which two windows keep each other's changes.

use serde_json::{Map, Value};

/// `theirs`, with the changes that lead from `base` to `mine`.
///
/// Where both changed one value, `mine` wins, or with `keeps_highest` the greater of two counts.
pub(super) fn merge(base: &Value, mine: &Value, theirs: &Value, keeps_highest: bool) -> Value {
    match (mine, theirs) {
        _ if mine == base => theirs.clone(),
        (Value::Object(own), Value::Object(other)) => {
            let mut merged = Map::new();
            for key in own.keys().chain(other.keys().filter(|key| !own.contains_key(*key))) {
                let value = merge(&base[key], &mine[key], &theirs[key], keeps_highest);
                if !value.is_null() || own.get(key) == Some(&value) {
                    merged.insert(key.clone(), value);
                }
            }
            Value::Object(merged)
        }
        // A list of texts is a set of names or ids.
        (Value::Array(own), Value::Array(other)) if own.iter().chain(other).all(Value::is_string) => {
            let [before, own, other] = [base, mine, theirs].map(texts);
            let kept = other.iter().filter(|text| own.contains(*text) || !before.contains(*text));
            kept.chain(own.difference(&before).filter(|text| !other.contains(*text))).copied().collect()
        }
        (Value::Array(own), Value::Array(other)) if own.len() == other.len() => {
            (0..own.len()).map(|index| merge(&base[index], &own[index], &other[index], keeps_highest)).collect()
        }
        _ if keeps_highest
            && theirs != base
            && mine.as_u64().zip(theirs.as_u64()).is_some_and(|(own, other)| other > own) =>
        {
            theirs.clone()
        }
        _ => mine.clone(),
    }
}

fn texts(list: &Value) -> std::collections::BTreeSet<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn both_sides_changes_are_kept() {
        let base = json!({"theme": "dark", "muted": false, "gone": 1, "names": ["a", "b"], "seats": [{"level": 1}]});
        let mine = json!({"theme": "light", "muted": false, "names": ["a", "c"], "seats": [{"level": null}]});
        let theirs = json!({"theme": "dark", "muted": true, "gone": 1, "new": 2, "names": ["a", "b", "d"], "seats": [{"level": 1, "hat": 3}]});
        let merged = json!({"theme": "light", "muted": true, "new": 2, "names": ["a", "d", "c"], "seats": [{"level": null, "hat": 3}]});
        assert_eq!(merge(&base, &mine, &theirs, false), merged);
    }

    #[test]
    fn of_two_new_counts_the_highest_can_be_kept() {
        let (base, mine, theirs) =
            (json!({"streak": 5}), json!({"stars": 1, "streak": 0}), json!({"stars": 3, "streak": 5}));
        assert_eq!(merge(&base, &mine, &theirs, true), json!({"stars": 3, "streak": 0}));
        assert_eq!(merge(&base, &mine, &theirs, false), mine);
    }
}
