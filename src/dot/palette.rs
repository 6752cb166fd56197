//! The font and the colours that all pictures share. The colours stay distinct for colour-blind
//! readers and in greyscale.

/// One name: a Graphviz with no font library, as in a browser, knows the widths of only a few fonts.
pub const FONT: &str = "Helvetica";
pub const FIXED_WIDTH_FONT: &str = "Courier";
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

/// From cream to green, for a `share` from 0 to 1. Dark text can be read on all of it.
pub fn heat(share: f64) -> String {
    blend(&[[251, 248, 240], [112, 178, 124]], share)
}

/// From dark blue through green to yellow. It grows lighter all the way.
pub fn distance(share: f64) -> String {
    blend(&[[48, 28, 110], [42, 98, 160], [30, 152, 140], [112, 198, 90], [232, 214, 50]], share)
}

fn blend(stops: &[[u8; 3]], share: f64) -> String {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f64;
    let (low, high) = (stops[place.floor() as usize], stops[place.ceil() as usize]);
    let channel = |at: usize| {
        (f64::from(low[at]) + (f64::from(high[at]) - f64::from(low[at])) * place.fract()).round()
            as u8
    };
    format!("#{:02X}{:02X}{:02X}", channel(0), channel(1), channel(2))
}
