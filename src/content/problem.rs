//! One problem as a line of text, to be copied and pasted: `POSITION; helpmate in 2`.

use std::fmt;

use culica_core::cubar::HouseRules;

use super::{Goal, Task};
use crate::record::{self, AnySetup, Error, LIMIT_RULE};

/// A position with its goal, as it is written. Nothing in it has been checked.
#[derive(Clone, Debug)]
pub struct ProblemText {
    pub setup: AnySetup,
    pub rules: HouseRules,
    pub goal: Goal,
}

impl ProblemText {
    /// None unless the text is a position, a semicolon and a goal.
    pub fn read(text: &str) -> Option<ProblemText> {
        let text = text.trim().trim_matches(['"', '“', '”', '`']);
        let (position, goal, rule) = match text.trim_end_matches(';').split(';').collect::<Vec<_>>()[..] {
            [position, goal] => (position, goal, false),
            [position, goal, rule] if rule.trim().eq_ignore_ascii_case(LIMIT_RULE) => (position, goal, true),
            _ => return None,
        };
        let (words, line) = goal.split_once(':').unwrap_or((goal, ""));
        Some(ProblemText {
            goal: Goal::read(words, line.trim())?,
            setup: record::read_setup(position).ok()?,
            rules: HouseRules { limit_counts_any_colour: rule, ..HouseRules::default() },
        })
    }

    pub fn task(&self) -> Result<Task, Error> {
        Task::new(&self.setup, self.rules, &self.goal)
    }
}

impl From<&Task> for ProblemText {
    fn from(task: &Task) -> ProblemText {
        let (setup, rules) = match task {
            Task::CuChess(position, _) => (AnySetup::CuChess(Box::new(position.to_setup())), HouseRules::default()),
            Task::CuBar(state, _) => (AnySetup::CuBar(state.to_setup()), state.rules()),
        };
        ProblemText { setup, rules, goal: task.goal() }
    }
}

impl fmt::Display for ProblemText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.setup {
            AnySetup::CuChess(setup) => write!(f, "{setup}; {}", self.goal)?,
            AnySetup::CuBar(setup) => write!(f, "{setup}; {}", self.goal)?,
        }
        if let Goal::Line(line) = &self.goal {
            write!(f, ": {line}")?;
        }
        if self.rules.limit_counts_any_colour {
            write!(f, "; {LIMIT_RULE}")?;
        }
        Ok(())
    }
}
