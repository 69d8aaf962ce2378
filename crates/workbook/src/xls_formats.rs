//! The number formats and hidden rows of an .xls file, which calamine does not give. The records are those of MS-XLS.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read};

const FORMULA: usize = 0x0006;
const BOUND_SHEET: usize = 0x0085;
const MUL_RK: usize = 0x00BD;
const XF: usize = 0x00E0;
const NUMBER: usize = 0x0203;
const ROW: usize = 0x0208;
const RK: usize = 0x027E;
const FORMAT: usize = 0x041E;
const ROW_IS_HIDDEN: usize = 0x20;

#[derive(Default)]
pub struct XlsFormats {
    codes: HashMap<usize, String>,
    /// For each style, its key in `codes`.
    styles: Vec<usize>,
    /// The style of each number, by sheet, row and column.
    cells: HashMap<(usize, usize, usize), usize>,
    hiding_sheets: HashSet<usize>,
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

impl XlsFormats {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
        let mut stream = Vec::new();
        file.open_stream("Workbook")
            .or_else(|_| file.open_stream("Book"))
            .ok()?
            .read_to_end(&mut stream)
            .ok()?;
        let mut formats =
            Self { codes: [(9, "0%".to_owned()), (10, "0.00%".to_owned())].into(), ..Self::default() };
        let mut starts = HashMap::new();
        let mut sheet = 0;
        let mut at = 0;
        while let Some(record) = word(&stream, at + 2).and_then(|length| stream.get(at + 4..at + 4 + length))
        {
            sheet = starts.get(&at).copied().unwrap_or(sheet);
            match word(&stream, at)? {
                BOUND_SHEET => _ = starts.insert(word(record, 0)? | word(record, 2)? << 16, starts.len()),
                kind => _ = formats.take(kind, record, sheet),
            }
            at += 4 + record.len();
        }
        Some(formats)
    }

    /// `None` for a record that is too short.
    fn take(&mut self, kind: usize, record: &[u8], sheet: usize) -> Option<()> {
        let first = word(record, 0)?;
        let second = word(record, 2)?;
        match kind {
            FORMAT => {
                // Its signs are ASCII, in one byte each or in two. Excel 95 has a shorter head.
                let text = record.get(if second + 5 <= record.len() { 5 } else { 3 }..)?;
                self.codes.insert(
                    first,
                    text.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect(),
                );
            }
            XF => self.styles.push(second),
            NUMBER | RK | FORMULA => _ = self.cells.insert((sheet, first, second), word(record, 4)?),
            MUL_RK => {
                for (column, cell) in (second..).zip(record[4..].as_chunks::<6>().0) {
                    self.cells.insert((sheet, first, column), word(cell, 0)?);
                }
            }
            ROW if word(record, 12)? & ROW_IS_HIDDEN != 0 => _ = self.hiding_sheets.insert(sheet),
            _ => {}
        }
        Some(())
    }

    /// Empty for a cell without a format of its own.
    pub fn code(&self, sheet: usize, row: usize, column: usize) -> &str {
        let code = || self.codes.get(self.styles.get(*self.cells.get(&(sheet, row, column))?)?);
        code().map_or("", String::as_str)
    }

    pub fn hides_rows(&self, sheet: usize) -> bool {
        self.hiding_sheets.contains(&sheet)
    }
}
