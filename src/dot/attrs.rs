//! Attribute lists.

use std::fmt::{self, Display};

use super::escape::{self, Escapes, quote};

/// [Graphviz attributes](https://graphviz.org/doc/info/attrs.html) for a graph, a cluster, a node
/// or an edge. Setting a key again replaces its value.
///
/// Keys and values are text and come out as that text, whatever they hold: quotes, backslashes and
/// `&` are escaped as each attribute needs, a line break stays one, a tab becomes a space, and other control characters
/// become U+FFFD. Only [`set_raw`](Self::set_raw) and [`set_html`](Self::set_html) pass markup on.
///
/// ```
/// use ladderwalk::dot::Attrs;
///
/// let attrs = Attrs::new().label(r"C:\new").set("penwidth", 2);
/// assert_eq!(attrs.to_string(), r#"["label"="C:\\new", "penwidth"="2"]"#);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Attrs {
    entries: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Text(String),
    /// Text whose lines keep their indents, and begin at the left.
    Lines(String),
    Raw(String),
    Html(String),
}

impl Attrs {
    /// No attributes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an attribute to a text.
    pub fn set(self, key: &str, value: impl Display) -> Self {
        self.put(key, Value::Text(value.to_string()))
    }

    /// Sets the label to a text. In a node of shape `record`, `|`, `{` and `<` still mark fields;
    /// [`record`](Self::record) keeps them text.
    pub fn label(self, text: impl Display) -> Self {
        self.set("label", text)
    }

    /// Makes a node a record, with a field for each text. Set `shape` to `Mrecord` afterwards for round corners.
    ///
    /// ```
    /// # use ladderwalk::dot::Attrs;
    /// let record = Attrs::new().record(["a>b", "c"]);
    /// assert_eq!(record.to_string(), r#"["shape"="record", "label"="a\>b|c"]"#);
    /// ```
    pub fn record(self, fields: impl IntoIterator<Item = impl Display>) -> Self {
        let fields: Vec<_> =
            fields.into_iter().map(|text| escape::field(&text.to_string())).collect();
        self.set("shape", "record").set_raw("label", fields.join("|"))
    }

    /// Sets a value in which Graphviz acts on escapes such as `\N` and `\l`, and on entities.
    /// Not for users' text.
    pub fn set_raw(self, key: &str, value: impl Display) -> Self {
        self.put(key, Value::Raw(value.to_string()))
    }

    /// Sets an HTML-like label, written as given between `<` and `>`. Put users' text through
    /// [`escape_html`](Self::escape_html) first.
    ///
    /// ```
    /// # use ladderwalk::dot::Attrs;
    /// let bold = Attrs::new().set_html("label", format!("<B>{}</B>", Attrs::escape_html("a < b")));
    /// assert_eq!(bold.to_string(), r#"["label"=<<B>a &lt; b</B>>]"#);
    /// ```
    pub fn set_html(self, key: &str, markup: impl Display) -> Self {
        self.put(key, Value::Html(markup.to_string()))
    }

    /// Text as it must stand between the tags of an HTML-like label to come out unchanged.
    /// An empty text becomes a space, since Graphviz refuses tags with nothing between.
    pub fn escape_html(text: impl Display) -> String {
        escape::html(&text.to_string())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// [`set`](Self::set), in place.
    pub(crate) fn put_text(&mut self, key: &str, value: impl Display) {
        *self = std::mem::take(self).set(key, value);
    }

    pub(crate) fn put_unless_set(&mut self, key: &str, value: impl Display) {
        if !self.has(key) {
            self.put_text(key, value);
        }
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.0 == key)
    }

    /// The value of an attribute, if that is plain text.
    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.entries.iter().find_map(|(known, value)| match value {
            Value::Text(text) | Value::Lines(text) if known == key => Some(&text[..]),
            _ => None,
        })
    }

    /// The value of an attribute as it was given, be it text or markup.
    pub(crate) fn written(&self, key: &str) -> Option<&str> {
        let (Value::Text(text) | Value::Lines(text) | Value::Raw(text) | Value::Html(text)) =
            &self.entries.iter().find(|entry| entry.0 == key)?.1;
        Some(text)
    }

    /// The label as it must stand in a cell of an HTML-like label.
    pub(super) fn label_as_html(&self) -> Option<String> {
        Some(match self.label_value()? {
            Value::Html(markup) => markup.clone(),
            Value::Text(text) | Value::Lines(text) => escape::html(text),
            Value::Raw(text) => escape::html(
                &[r"\n", r"\l", r"\r"]
                    .iter()
                    .fold(text.clone(), |text, end| text.replace(end, "\n")),
            ),
        })
    }

    /// Has the lines of a plain label begin at the left, so that a board that is drawn in text keeps its shape.
    pub(crate) fn with_lines_at_left(self) -> Self {
        let Some(label) = self.plain_label().map(str::to_owned) else { return self };
        self.put("label", Value::Lines(label))
    }

    pub(super) fn make_label_a_tooltip(&mut self) {
        if let Some(label) = self.plain_label().map(|label| label.trim().to_owned()) {
            self.put_unless_set("tooltip", label);
        }
        self.remove(&["label"]);
    }

    pub(crate) fn remove(&mut self, keys: &[&str]) {
        self.entries.retain(|entry| !keys.contains(&&entry.0[..]));
    }

    /// Adds a line under the label, or beside it if the label is markup.
    pub(super) fn note(self, note: String) -> Self {
        if let Some(text) = self.plain_label() {
            let label = format!("{text}\n{note}");
            return self.label(label);
        }
        match self.label_value() {
            Some(Value::Raw(_) | Value::Html(_)) => self.set("xlabel", note),
            _ => self.label(note),
        }
    }

    fn label_value(&self) -> Option<&Value> {
        self.entries.iter().find(|entry| entry.0 == "label").map(|entry| &entry.1)
    }

    /// The label, if it is plain text and not empty.
    pub(crate) fn plain_label(&self) -> Option<&str> {
        self.text("label").filter(|text| !text.is_empty())
    }

    /// Puts spaces at both ends of each line of a plain label.
    pub(crate) fn with_padded_label(self) -> Self {
        let Some(label) = self.plain_label() else { return self };
        let padded = format!("  {}  ", label.replace("\r\n", "\n").replace(['\n', '\r'], "  \n  "));
        self.label(padded)
    }

    /// These attributes with `others` set over them.
    pub(crate) fn merge(self, others: &Self) -> Self {
        others.entries.iter().fold(self, |attrs, (key, value)| attrs.put(key, value.clone()))
    }

    fn put(mut self, key: &str, value: Value) -> Self {
        match self.entries.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1 = value,
            None => self.entries.push((key.to_owned(), value)),
        }
        self
    }
}

/// The list in DOT syntax, brackets included.
impl Display for Attrs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (place, (key, value)) in self.entries.iter().enumerate() {
            f.write_str(if place == 0 { "" } else { ", " })?;
            quote(f, key, Escapes::Hidden)?;
            f.write_str("=")?;
            match value {
                Value::Text(text) => quote(f, text, Escapes::of_attribute(key))?,
                Value::Lines(text) => quote(f, &escape::lines(text), Escapes::Kept)?,
                Value::Raw(text) => quote(f, text, Escapes::Kept)?,
                Value::Html(markup) => write!(f, "<{markup}>")?,
            }
        }
        f.write_str("]")
    }
}
