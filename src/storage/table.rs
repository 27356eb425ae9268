//! A value solver's table as a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::checksum::Summed;
use super::damaged;
use super::graph::{Decoder, Encoder};
use super::schema::{PartType, Schema};
use crate::error::quote;
use crate::game::Storable;
use crate::solve::{Known, ValueSolver};
use crate::{Budget, Error, ErrorKind, Player, Result, file, store_size};

const MAGIC: &str = "partizan-table ";
/// The second is the first with comparisons, and is written only if there are any.
const VERSIONS: [&str; 2] = ["1", "1.1"];

/// The keyword for whether a player likes a part at least as much as a value.
const RELATIONS: [(&str, Player, bool); 4] = [
    (">=", Player::Left, true),
    ("<|", Player::Left, false),
    ("<=", Player::Right, true),
    ("|>", Player::Right, false),
];

/// The length of the last line: `end `, sixteen digits and a new line.
const TRAILER: u64 = 21;

pub(crate) trait Input: BufRead + Seek {}

impl<T: BufRead + Seek> Input for T {}

impl ValueSolver {
    /// Writes all that the solver has learnt of the ruleset `G` to a file, even if its budget has ended.
    ///
    /// The file is replaced in one step, so a crash leaves either the old table or the new.
    ///
    /// ```
    /// use partizan::games::Domineering;
    /// use partizan::solve::ValueSolver;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("domineering.table");
    ///
    /// let mut solver = ValueSolver::new();
    /// solver.value(&Domineering::rectangle(4, 4)?)?;
    /// solver.save::<Domineering>(&path)?;
    ///
    /// let restarted = ValueSolver::load::<Domineering>(&path, partizan::Budget::unlimited())?;
    /// assert_eq!(restarted.len(), solver.len());
    /// # Ok::<(), partizan::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the solver also holds positions of another ruleset, if a file at `path` is anything but
    /// a table of `G`, or if writing fails. The file is then as it was.
    pub fn save<G: Storable>(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        save(self, &Schema::of::<G>(), path).map_err(|error| in_file(path, error))
    }

    /// A solver that starts from a [saved](ValueSolver::save) table, and keeps to `budget` from the load on.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidData`] if the file is truncated, damaged, no table, or that of another
    /// ruleset or a later release. Otherwise if reading fails or the budget ends.
    pub fn load<G: Storable>(path: impl AsRef<Path>, budget: Budget) -> Result<ValueSolver> {
        let path = path.as_ref();
        let mut schema = |found: &str| check_ruleset(found, G::RULESET).map(|()| Schema::of::<G>());
        let mut load = || read_table(&mut BufReader::new(File::open(path)?), &mut schema, &budget);
        let mut solver = load().map_err(|error| in_file(path, error))?;
        solver.set_budget(budget);
        Ok(solver)
    }
}

fn save(solver: &ValueSolver, schema: &Schema, path: &Path) -> Result<()> {
    match File::open(path) {
        Ok(old) if old.metadata()?.len() > 0 => {
            check_ruleset(&read_header(&mut BufReader::new(old))?.0, &schema.ruleset)?;
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        _ => {}
    }
    file::replace(path, &|mut file| {
        if write_table(solver, schema, &mut file)? {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the solver also holds positions that are not parts of {}",
            schema.ruleset
        )))
    })
}

fn in_file(path: &Path, error: Error) -> Error {
    Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn check_ruleset(found: &str, expected: &str) -> Result<()> {
    match found == expected {
        true => Ok(()),
        false => Err(damaged(format!(
            "this is a table of {}, not of `{expected}`",
            quote(found)
        ))),
    }
}

/// Keeps a text to one line.
fn escape(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\n', "%0A")
        .replace('\r', "%0D")
}

fn unescape(text: &str) -> String {
    text.replace("%0D", "\r")
        .replace("%0A", "\n")
        .replace("%25", "%")
}

/// Writes the entries whose types are in `schema`, and says whether those were all.
pub(crate) fn write_table(
    solver: &ValueSolver,
    schema: &Schema,
    out: &mut dyn Write,
) -> Result<bool> {
    let mut out = BufWriter::with_capacity(1 << 16, Summed::new(out));
    let version = VERSIONS[usize::from(solver.has_comparisons())];
    writeln!(out, "{MAGIC}{version}\nruleset {}", escape(&schema.ruleset))?;
    let (mut encoder, mut current, mut is_whole) = (Encoder::default(), None, true);
    solver.try_for_each(&mut |part, known| {
        let Some(index) = schema.type_of(part, current) else {
            is_whole = false;
            return Ok(());
        };
        let part_type = &schema.types[index];
        if current.replace(index) != Some(index) {
            writeln!(out, "type {}", escape(&part_type.name))?;
        }
        let text = escape(&part_type.codec.write(part).expect("a part of its type"));
        let (keyword, value) = match known {
            Known::Value(value) => ("is", value),
            Known::Nimber(bits) => return Ok(writeln!(out, "nim {bits:x} {text}")?),
            Known::Comparison {
                player,
                bound,
                holds,
            } => {
                let relation = RELATIONS.iter().find(|it| (it.1, it.2) == (player, holds));
                (relation.expect("there are four").0, bound)
            }
        };
        let reference = encoder.encode(value, |node| writeln!(out, "node {node}"))?;
        Ok(writeln!(out, "{keyword} {reference} {text}")?)
    })?;
    let summed = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    writeln!(summed.inner, "end {:016x}", summed.sum)?;
    Ok(is_whole)
}

/// Checks the first two lines, and gives the ruleset and their length.
fn read_header(file: &mut dyn BufRead) -> Result<(String, u64)> {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    let length = file.take(64).read_until(b'\n', &mut first)?
        + file.take(1 << 12).read_until(b'\n', &mut second)?;
    let (first, second) = (
        String::from_utf8_lossy(&first),
        String::from_utf8_lossy(&second),
    );
    let version = first
        .strip_prefix(MAGIC)
        .ok_or_else(|| damaged("this is not a solver's table"))?;
    match (
        version.trim_end(),
        second
            .strip_prefix("ruleset ")
            .and_then(|name| name.strip_suffix('\n'))
            .map(unescape),
    ) {
        (known, Some(name)) if VERSIONS.contains(&known) => Ok((name, length as u64)),
        // The first line may have been cut, too.
        (start, None) if VERSIONS[1].starts_with(start) => Err(damaged("the table is truncated")),
        (later, _) => Err(damaged(format!(
            "the table has format version {}, and this release reads versions {}",
            quote(later),
            VERSIONS.join(" and ")
        ))),
    }
}

/// Checks the checksum, and gives the length of what it covers.
fn verify(file: &mut dyn Input) -> Result<u64> {
    let length = file.seek(SeekFrom::End(0))?.saturating_sub(TRAILER);
    file.rewind()?;
    let (mut summed, mut trailer) = (Summed::new(io::sink()), Vec::new());
    io::copy(&mut file.take(length), &mut summed)?;
    file.read_to_end(&mut trailer)?;
    if !trailer.starts_with(b"end ") {
        Err(damaged("the table is truncated"))
    } else if trailer != format!("end {:016x}\n", summed.sum).as_bytes() {
        Err(damaged("the table is damaged: its checksum is wrong"))
    } else {
        Ok(length)
    }
}

/// Reads a table, by the schema that `schema_of` gives for the ruleset that it names.
pub(crate) fn read_table(
    file: &mut dyn Input,
    schema_of: &mut dyn FnMut(&str) -> Result<Schema>,
    budget: &Budget,
) -> Result<ValueSolver> {
    let (ruleset, start) = read_header(file)?;
    let schema = schema_of(&ruleset)?;
    let end = verify(file)?;
    file.seek(SeekFrom::Start(start))?;
    let (mut solver, mut decoder) = (ValueSolver::new(), Decoder::default());
    let mut current: Vec<&PartType> = Vec::new();
    for (number, line) in (3..).zip(file.take(end.saturating_sub(start)).lines()) {
        if number % 1024 == 0 {
            budget.report(solver.len() as u64, solver.size() + store_size())?;
        }
        let line = line.map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => damaged("the line is not UTF-8").at_line(number),
            _ => error.into(),
        })?;
        let mut read_line = || {
            let unknown = || damaged(format!("{} is not a line of a table", quote(&line)));
            let (keyword, rest) = line.split_once(' ').ok_or_else(unknown)?;
            let (known, text) = match (keyword, rest.split_once(' ')) {
                ("node", _) => return decoder.add_node(rest, budget),
                ("type", _) => {
                    let name = unescape(rest);
                    current = schema.types.iter().filter(|one| one.name == name).collect();
                    return current.first().map(drop).ok_or_else(|| {
                        damaged(format!("{ruleset} has no parts of type {}", quote(rest)))
                    });
                }
                ("is", Some((reference, part))) => (Known::Value(decoder.value(reference)?), part),
                ("nim", Some((bits, part))) => (
                    Known::Nimber(u64::from_str_radix(bits, 16).map_err(|_| unknown())?),
                    part,
                ),
                (_, Some((reference, part))) => {
                    let relation = RELATIONS.iter().find(|it| it.0 == keyword);
                    let &(_, player, holds) = relation.ok_or_else(unknown)?;
                    let bound = decoder.value(reference)?;
                    (
                        Known::Comparison {
                            player,
                            bound,
                            holds,
                        },
                        part,
                    )
                }
                _ => return Err(unknown()),
            };
            let text = unescape(text);
            let (first, others) = current.split_first().ok_or_else(unknown)?;
            let part = others
                .iter()
                .rev()
                .find_map(|one| one.codec.read(&text).ok());
            let part = part.map_or_else(|| first.codec.read(&text), Ok);
            let part =
                part.map_err(|error| damaged(format!("in {}, {}", quote(&text), error.message())))?;
            solver.remember(part.get(), known);
            Ok(())
        };
        read_line().map_err(|error| {
            if error.kind() == ErrorKind::InvalidData {
                error.at_line(number)
            } else {
                error
            }
        })?;
    }
    Ok(solver)
}
