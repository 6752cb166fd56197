//! The font and the colours that all pictures share. The colours stay distinct for colour-blind
//! readers and in greyscale.

/// One name: a Graphviz with no font library, as in a browser, knows the widths of only a few fonts.
pub const FONT: &str = "Helvetica";
pub const INK: &str = "#1A1A1A";
pub const SOFT_INK: &str = "#55503F";
pub const FAINT: &str = "#A8A390";
pub const CREAM: &str = "#FBF8F0";
pub const SAND: &str = "#E9E2CF";
pub const YELLOW: &str = "#F9EC7A";
pub const BLUE: &str = "#0072B2";
pub const PALE_BLUE: &str = "#CFE6F4";
pub const ORANGE: &str = "#D55E00";
pub const PALE_ORANGE: &str = "#F8DCC4";

/// Okabe and Ito's colours, for one highlight after another.
pub const HIGHLIGHTS: [&str; 6] = [ORANGE, BLUE, "#009E73", "#CC79A7", "#E69F00", "#56B4E9"];
