//! Bytes to text, and text to the parser of its format.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::draft::Draft;
use super::error::{Problem, ReadError};
use super::limits::MAX_BYTES;
use super::{Format, GraphFile, syntax};

/// Reads a [`GraphFile`] with options.
///
/// ```
/// use ladderwalk::graph_file::Reader;
///
/// let table = b"linia;dokad;skad\n7;Z\xfcrich;Bern\n";
/// let reader = Reader::new().encoding("windows-1252").ends("skad", "dokad").undirected();
/// let file = reader.read("trains.csv", &table[..])?;
/// assert_eq!(file.name(file.node("Zürich")?), "Zürich");
/// # Ok::<(), ladderwalk::graph_file::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    encoding: Option<String>,
    ends: Option<[String; 2]>,
    is_undirected: bool,
}

impl Reader {
    /// A reader with no option set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format. Otherwise it is told from how the text begins.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Decodes by a label of the Encoding Standard, such as `windows-1252`. Otherwise the text is UTF-8, or what
    /// its byte-order mark, DOT's `charset` or XML's declaration says.
    pub fn encoding(self, label: &str) -> Self {
        Self { encoding: Some(label.to_owned()), ..self }
    }

    /// Names the two columns of a table that hold the ends of its edges.
    pub fn ends(self, from: &str, to: &str) -> Self {
        Self { ends: Some([from, to].map(String::from)), ..self }
    }

    /// Lets every edge lead both ways.
    pub fn undirected(self) -> Self {
        Self { is_undirected: true, ..self }
    }

    /// Reads the file at a path.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<GraphFile, ReadError> {
        let name = path.as_ref().to_string_lossy();
        let file =
            File::open(&path).map_err(|error| Problem::Io(error.to_string()).at(&name, None))?;
        if file.metadata().is_ok_and(|about| about.len() > MAX_BYTES as u64) {
            return Err(Problem::TooLarge.at(&name, None));
        }
        self.read(&name, file)
    }

    /// Reads from any source, such as a slice of bytes. Errors give it the `name`.
    pub fn read(&self, name: &str, source: impl Read) -> Result<GraphFile, ReadError> {
        let mut bytes = Vec::new();
        match source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Ok(..=MAX_BYTES) => self.read_bytes(name, &bytes),
            Ok(_) => Err(Problem::TooLarge.at(name, None)),
            Err(error) => Err(Problem::Io(error.to_string()).at(name, None)),
        }
    }

    fn read_bytes(&self, name: &str, bytes: &[u8]) -> Result<GraphFile, ReadError> {
        let by_label = |label: &String| {
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| Problem::UnknownEncoding(label.clone()).at(name, None))
        };
        let given = self.encoding.as_ref().map(by_label).transpose()?;
        let mut parsed = self.parse(name, bytes, given.unwrap_or(UTF_8))?;
        // DOT and XML name their encodings inside the text, which must then be decoded again.
        let declared = parsed.draft.declared_encoding.filter(|&declared| declared != UTF_8);
        if let Some(declared) = declared.filter(|_| given.is_none() && !bytes.is_ascii()) {
            parsed = self.parse(name, bytes, declared)?;
        }
        let Parsed { format, mut draft, misfit } = parsed;
        if let Some((encoding, (spoilt, line))) = misfit.zip(draft.spoilt_name.take()) {
            return Err(
                Problem::BadByte { name: spoilt, encoding: encoding.name() }.at(name, Some(line))
            );
        }
        let is_drawn_directed = draft.edges.iter().any(|edge| edge.is_one_way);
        if self.is_undirected {
            draft.edges.iter_mut().for_each(|edge| edge.is_one_way = false);
        }
        Ok(GraphFile::new(name, format, draft, is_drawn_directed))
    }

    fn parse(
        &self,
        name: &str,
        bytes: &[u8],
        encoding: &'static Encoding,
    ) -> Result<Parsed, ReadError> {
        let (mut text, used, has_bad_bytes) = encoding.decode(bytes);
        if text.contains('\r') {
            text = Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"));
        }
        // 0x1A ends files from DOS.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let mut draft = Draft::new(bytes.len());
        match syntax::parse(name, text, self.format, self.ends.as_ref(), &mut draft) {
            Ok(format) => Ok(Parsed { format, draft, misfit: has_bad_bytes.then_some(used) }),
            Err(problem) => Err(problem.at(name, Some(draft.line).filter(|&line| line > 0))),
        }
    }
}

struct Parsed {
    format: Format,
    draft: Draft,
    /// The encoding, if some bytes did not fit it.
    misfit: Option<&'static Encoding>,
}

impl GraphFile {
    /// Reads the file at a path, in any of the five formats. A [`Reader`] has options.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Reader::new().open(path)
    }
}

/// Reads a text, in any of the five formats.
impl std::str::FromStr for GraphFile {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().encoding("utf-8").read("", text.as_bytes())
    }
}
