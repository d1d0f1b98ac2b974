//! A worksheet and its solutions, as two files.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use culica_core::cubar::Turn;

use super::{SolveResult, solve_all};
use crate::app::board::{cubar_scene, cubar_words};
use crate::app::puzzles::{ListedPuzzle, sheet};
use crate::app::words::sentence;
use crate::content::Task;
use crate::locale::{sentences, tr};
use crate::print::{Article, Block, Paper, PrintedBoard, Span, TextStyle, Worksheet, WorksheetPuzzle};
use crate::storage::write_atomically;

/// Where a worksheet's solutions went, and which it lacks.
#[derive(Debug)]
pub struct SavedWorksheet {
    pub solutions: PathBuf,
    /// Another file had the usual name, and was left as it is.
    pub is_renamed: bool,
    /// Each puzzle that was not solved, by its number on the sheet.
    pub unsolved: Vec<(usize, SolveResult)>,
}

/// One of the two files was not written.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("worksheet-not-written", path = self.path.display().to_string(), cause = &self.cause))]
pub struct WorksheetError {
    path: PathBuf,
    cause: String,
}

impl WorksheetError {
    fn new(path: &Path, cause: impl Display) -> WorksheetError {
        WorksheetError { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// The puzzles, numbered from 1.
pub fn worksheet(title: &str, puzzles: &[ListedPuzzle]) -> Worksheet {
    let printed = |(ListedPuzzle { puzzle, .. }, number): (&ListedPuzzle, usize)| {
        let (scene, orientation) = sheet::picture(&puzzle.task);
        let rack = match &puzzle.task {
            Task::CuChess(..) => Vec::new(),
            Task::CuBar(state, _) => state.rack(state.to_move()).pegs().map(cubar_scene::art).collect(),
        };
        let rule = puzzle.task.house_rule().map(sentence).unwrap_or_default();
        WorksheetPuzzle {
            heading: format!("{number}. {goal}", goal = puzzle.task),
            text: format!("{rule}\n{credit}\n{note}", credit = sheet::credit(puzzle), note = puzzle.note),
            board: PrintedBoard { scene, orientation },
            rack,
        }
    };
    Worksheet { title: title.to_owned(), puzzles: puzzles.iter().zip(1..).map(printed).collect() }
}

/// Writes the worksheet to `path`, calls `on_written`, and only then solves the puzzles for the second file.
pub fn save_worksheet(
    path: &Path,
    title: &str,
    puzzles: &[ListedPuzzle],
    paper: Paper,
    hurry: &AtomicBool,
    on_written: impl FnOnce(),
) -> Result<SavedWorksheet, WorksheetError> {
    let pdf = worksheet(title, puzzles).pdf(paper).map_err(|error| WorksheetError::new(path, error))?;
    write_atomically(path, &pdf).map_err(|error| WorksheetError::new(path, error))?;
    on_written();

    let results = solve_all(puzzles, hurry);
    let usual = solutions_path(path, 1);
    let pdf = solutions(title, puzzles, &results).pdf(paper).map_err(|error| WorksheetError::new(&usual, error))?;
    let solutions = write_beside(path, &pdf).map_err(|error| WorksheetError::new(&usual, error))?;
    let unsolved = (1..).zip(results).filter(|(_, result)| !matches!(result, SolveResult::Solved(_))).collect();
    Ok(SavedWorksheet { is_renamed: solutions != usual, solutions, unsolved })
}

fn solutions(title: &str, puzzles: &[ListedPuzzle], results: &[SolveResult]) -> Article {
    let block = |((listed, result), number): ((&ListedPuzzle, &SolveResult), usize)| {
        let heading = tr!("worksheet-heading", number = number, goal = listed.puzzle.task.to_string());
        let mut spans = vec![Span::new(heading, TextStyle::STRONG)];
        if listed.number != number {
            // No-break spaces, so that the note goes to the next line whole.
            let in_app = tr!("worksheet-number-in-app", number = listed.number).replace(' ', "\u{a0}");
            spans.push(Span::new(format!(" {in_app}"), TextStyle::QUIET));
        }
        spans.push(Span::new(format!("\n{}", listed.puzzle.title), TextStyle::QUIET));
        spans.push(Span::new(format!("\n{}", in_words(&listed.puzzle.task, result)), TextStyle::BODY));
        Block::Paragraph { spans, indents: 0 }
    };
    let title = if title.trim().is_empty() {
        tr!("worksheet-solutions").to_owned()
    } else {
        tr!("worksheet-solutions-of", title = title)
    };
    Article { title, blocks: puzzles.iter().zip(results).zip(1..).map(block).collect() }
}

/// A CuBar turn is also spelt out, since those who mark a sheet may not know the notation.
fn in_words(task: &Task, result: &SolveResult) -> String {
    match (task, result) {
        (Task::CuBar(..), SolveResult::Solved(written)) if let Ok(turn) = written.parse::<Turn>() => {
            sentences([sentence(cubar_words::turn_as_advice(&turn)), format!("({written})")])
        }
        _ => result.text().to_owned(),
    }
}

/// Nobody chose this file's name, so it replaces no file: it takes the first name that is free or holds the same bytes.
fn write_beside(worksheet: &Path, pdf: &[u8]) -> io::Result<PathBuf> {
    let mut attempt = 1;
    loop {
        let path = solutions_path(worksheet, attempt);
        let Ok(existing) = fs::symlink_metadata(&path) else {
            return write_atomically(&path, pdf).map(|()| path);
        };
        if existing.is_file() && existing.len() == pdf.len() as u64 && fs::read(&path).is_ok_and(|old| old == pdf) {
            return Ok(path);
        }
        attempt += 1;
    }
}

/// `sheet-solutions.pdf` at the first attempt, then `sheet-solutions-2.pdf`.
fn solutions_path(worksheet: &Path, attempt: usize) -> PathBuf {
    let mut name = worksheet.file_stem().unwrap_or_default().to_owned();
    name.push(if attempt == 1 { "-solutions.pdf".to_owned() } else { format!("-solutions-{attempt}.pdf") });
    worksheet.with_file_name(name)
}
