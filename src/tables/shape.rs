//! Tells which way round a table is printed, and reads it as a list of results for each source.

use super::coverage::cover;
use super::grid::{Grid, Row};
use super::{Cell, Dice, Faces, Flaw, name_key, quoted, step_in};

/// The kinds of a layer, and `any`.
const MAX_SOURCES: usize = 256;
const MAX_RESULTS: usize = 3000;

/// One source, and its results with the faces that give them.
pub type Line = (Cell, Vec<(Faces, Cell)>);
type Reading = Result<Vec<Line>, Vec<Flaw>>;

/// The grid seen with one of its edges as the sources.
struct View<'a> {
    corner: &'a Cell,
    sources: Vec<&'a Cell>,
    others: Vec<&'a Cell>,
    cell: Box<dyn Fn(usize, usize) -> Option<&'a Cell> + 'a>,
}

pub fn read(grid: &Grid) -> Reading {
    let strays = grid.strays().take(Flaw::MOST).map(|cell| {
        cell.flaw(format!("{} has no heading above it", quoted(&cell.text)))
            .with_remedy("add the heading; a cell that holds a comma needs quotes: \"2 to 3, 12\"")
    });
    all_sound(strays.collect())?;
    let Some(dice) = &grid.corner.dice else { return look_up(grid) };
    let labels = labels(grid)?;
    let (corner, headings) = (&grid.corner.cell, grid.headings.iter().collect::<Vec<_>>());
    let at = |row: usize, column: usize| grid.rows[row].under(&grid.headings[column]);
    let rows =
        View { corner, sources: labels.clone(), others: headings.clone(), cell: Box::new(at) };
    let flipped = Box::new(move |column, row| at(row, column));
    let columns = View { corner, sources: headings, others: labels, cell: flipped };

    let is_covered = |edge: &[&Cell]| cover(edge, dice, None, corner).is_ok();
    if is_covered(&columns.others) {
        return columns.ranges_on_edge(dice);
    }
    let by_rows = match rows.ranges_in_cells(dice) {
        Ok(lines) => return Ok(lines),
        Err(flaws) => flaws,
    };
    let by_columns = match columns.ranges_in_cells(dice) {
        Ok(lines) => return Ok(lines),
        Err(flaws) => flaws,
    };
    // No reading is sound so far. Report on the one that was most likely meant.
    let body = share_of_ranges(grid.rows.iter().flat_map(Row::cells), dice);
    let [side, top] = [&columns, &rows].map(|v| share_of_ranges(v.others.iter().copied(), dice));
    if is_covered(&rows.others) || top > side.max(body) {
        rows.ranges_on_edge(dice)
    } else if side >= body.max(1) {
        columns.ranges_on_edge(dice)
    } else if by_columns.len() * rows.sources.len() < by_rows.len() * columns.sources.len() {
        Err(by_columns)
    } else {
        Err(by_rows)
    }
}

impl View<'_> {
    /// `others` are results, and each source's cells are ranges.
    fn ranges_in_cells(&self, dice: &Dice) -> Reading {
        self.lines(|source, heading| {
            let filled = self.others.iter().enumerate();
            let (ranges, results): (Vec<_>, Vec<_>) = filled
                .filter_map(|(other, &result)| Some(((self.cell)(source, other)?, result)))
                .unzip();
            let faces = cover(&ranges, dice, Some(heading), self.corner)?;
            let entries = faces.into_iter().zip(results).filter(|(faces, _)| !faces.is_empty());
            Ok(entries.map(|(faces, result)| (faces, result.clone())).collect())
        })
    }

    /// `others` are ranges, and each source's cells are results.
    fn ranges_on_edge(&self, dice: &Dice) -> Reading {
        let ranges = cover(&self.others, dice, None, self.corner)?;
        self.lines(|source, heading| {
            let (mut entries, mut flaws) = (Vec::new(), Vec::new());
            for (other, faces) in ranges.iter().enumerate().filter(|range| !range.1.is_empty()) {
                let cell = (self.cell)(source, other).or_else(|| self.merged(other));
                match cell.filter(|cell| !name_key(&cell.text).is_empty()) {
                    Some(result) => entries.push((faces.clone(), result.clone())),
                    None => {
                        let from = quoted(&heading.text);
                        let gap = format!("gap: {dice} has no result for {faces} from {from}");
                        let remedy = "fill the cell: `same` keeps the source's kind, and in a \
                                      layer of your own, `None` is nothing here";
                        flaws.push(self.others[other].flaw(gap).with_remedy(remedy));
                    }
                }
            }
            all_sound(flaws).map(|()| entries)
        })
    }

    /// "Same as the last hex", merged across every source, is saved in the first one's cell.
    fn merged(&self, other: usize) -> Option<&Cell> {
        let alone = (1..self.sources.len()).all(|source| (self.cell)(source, other).is_none());
        (self.cell)(0, other).filter(|cell| alone && step_in(&cell.text).is_some())
    }

    fn lines(
        &self,
        entries: impl Fn(usize, &Cell) -> Result<Vec<(Faces, Cell)>, Vec<Flaw>>,
    ) -> Reading {
        within_limits(&self.sources)?;
        if let Some(cell) = self.others.get(MAX_RESULTS) {
            return Err(vec![cell.flaw("a table has at most 3,000 results a source")]);
        }
        let (mut lines, mut flaws) = (Vec::new(), Vec::new());
        for (source, &heading) in self.sources.iter().enumerate() {
            match entries(source, heading) {
                Ok(entries) => lines.push((heading.clone(), entries)),
                Err(found) => flaws.extend(found),
            }
            if flaws.len() >= Flaw::MOST {
                break;
            }
        }
        all_sound(flaws).map(|()| lines)
    }
}

/// With no dice: two columns, or two rows, of sources and their results.
fn look_up(grid: &Grid) -> Reading {
    let corner = &grid.corner.cell;
    let is_range =
        |cell: &Cell| Faces::parse(&cell.text, &Dice::die(100)).is_ok_and(|it| !it.is_empty());
    let mut cells = grid.rows.iter().flat_map(|row| row.label.iter().chain(row.cells()));
    let has_spans = cells.any(|cell| is_range(cell) && cell.text.parse::<i32>().is_err());
    let pairs: Vec<_> = match (grid.headings.as_slice(), grid.rows.as_slice()) {
        ([heading], rows) if !has_spans => {
            labels(grid)?.into_iter().zip(rows.iter().map(|row| row.under(heading))).collect()
        }
        (headings, [row]) if !has_spans => {
            headings.iter().map(|heading| (heading, row.under(heading))).collect()
        }
        _ => {
            let flaw = corner.flaw(format!("{} is not dice", quoted(&corner.text)));
            let remedy = "the corner cell names the dice: d12, 2d6, d8+d12, d%. \
                          A look-up, with no dice, has just two columns";
            return Err(vec![flaw.with_remedy(remedy)]);
        }
    };
    within_limits(&pairs.iter().map(|pair| pair.0).collect::<Vec<_>>())?;
    let blanks = pairs.iter().filter(|pair| pair.1.is_none()).map(|(source, _)| {
        let flaw = source.flaw(format!("gap: {} has no result", quoted(&source.text)));
        flaw.with_remedy("fill the cell beside it")
    });
    all_sound(blanks.collect())?;
    let line = |(source, result): (&Cell, Option<&Cell>)| {
        Some((source.clone(), vec![(Faces::from(0..=0), result?.clone())]))
    };
    Ok(pairs.into_iter().filter_map(line).collect())
}

fn labels(grid: &Grid) -> Result<Vec<&Cell>, Vec<Flaw>> {
    let unlabelled = grid.rows.iter().filter(|row| row.label.is_none()).take(Flaw::MOST);
    let flaws = unlabelled.filter_map(|row| row.cells().first()).map(|cell| {
        cell.flaw("this row's first cell is empty").with_remedy("give it a name or a range")
    });
    all_sound(flaws.collect())?;
    Ok(grid.rows.iter().filter_map(|row| row.label.as_ref()).collect())
}

fn within_limits(sources: &[&Cell]) -> Result<(), Vec<Flaw>> {
    let excess = sources.get(MAX_SOURCES);
    all_sound(excess.map(|cell| cell.flaw("a layer has at most 255 kinds")).into_iter().collect())
}

/// In thousandths.
fn share_of_ranges<'a>(cells: impl Iterator<Item = &'a Cell>, dice: &Dice) -> usize {
    let (ranges, all) = cells.fold((0, 0), |(ranges, all), cell| {
        (ranges + usize::from(Faces::parse(&cell.text, dice).is_ok()), all + 1)
    });
    (ranges * 1000).checked_div(all).unwrap_or(0)
}

fn all_sound(flaws: Vec<Flaw>) -> Result<(), Vec<Flaw>> {
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}
