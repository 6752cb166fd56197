//! The keys of the native form that set a rule.

/// Code that reads or writes rules matches on this with no catch-all arm, so that the compiler
/// points to every place that a new rule needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Squares,
    Columns,
    Start,
    Die,
    Overshoot,
    Chain,
    Again,
    Enter,
    Skip,
    OptionalLadders,
}

impl Rule {
    /// In the order in which they are written.
    pub const ALL: [Self; 10] = [
        Self::Squares,
        Self::Columns,
        Self::Start,
        Self::Die,
        Self::Overshoot,
        Self::Chain,
        Self::Again,
        Self::Enter,
        Self::Skip,
        Self::OptionalLadders,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Columns => "columns",
            Self::Start => "start",
            Self::Die => "die",
            Self::Overshoot => "overshoot",
            Self::Chain => "chain",
            Self::Again => "again",
            Self::Enter => "enter",
            Self::Skip => "skip",
            Self::OptionalLadders => "optional_ladders",
        }
    }
}

/// Every key of the native form, for a message.
pub(crate) fn all_keys() -> String {
    format!("{}, jumps, snakes, ladders", Rule::ALL.map(Rule::key).join(", "))
}
