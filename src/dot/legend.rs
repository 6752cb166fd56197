//! The legend of the highlights that have names.

use super::Attrs;
use super::palette::FONT;

/// Adds a row for each colour and its name to the label of a graph.
pub(super) fn add_legend<'n>(
    attrs: Attrs,
    entries: impl Iterator<Item = (&'n str, &'n str)>,
) -> Attrs {
    let row = |(colour, name)| {
        let swatch = format!(
            r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0"><TR><TD BGCOLOR="{colour}" WIDTH="26" HEIGHT="4"></TD></TR></TABLE>"#
        );
        format!(
            r#"<TR><TD WIDTH="30" CELLPADDING="7">{swatch}</TD><TD ALIGN="LEFT" BALIGN="LEFT">{}</TD></TR>"#,
            Attrs::escape_html(name)
        )
    };
    let rows: String = entries.map(row).collect();
    if rows.is_empty() {
        return attrs;
    }
    let table =
        |rows: &str| format!(r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">{rows}</TABLE>"#);
    let above = attrs
        .label_as_html()
        .map_or(String::new(), |label| format!(r#"<TR><TD COLSPAN="3">{label}</TD></TR>"#));
    let centred = format!(
        r#"<TR><TD HEIGHT="8"></TD></TR>{above}<TR><TD></TD><TD>{}</TD><TD></TD></TR>"#,
        table(&rows)
    );
    let mut attrs = attrs.set_html("label", table(&centred));
    attrs.put_unless_set("fontname", FONT);
    attrs
}
