//! The syntax of board files, as a parsing expression grammar (Ford, 2004): of the choices between
//! slashes, the first that fits is taken. So that time is linear, no choice is tried again once a
//! literal has begun, and what looks ahead for a sign looks only so far.

use std::collections::HashSet;
use std::iter::once;

use super::source::Source;
use super::statement::{Making, Statement, Statement::*, is_numeral, words};
use super::value::{Shape, Value};
use crate::formats::error::{END, Problem, ReadError, unexpected};
use crate::formats::limits::MAX_DEPTH;
use crate::formats::vocabulary::{self, adds, is_name_of_interest, kind, plain};

peg::parser!(pub(super) grammar rules(source: &Source<'input>) for str {
    // ---- Words and strings
    rule when(holds: bool) = {? holds.then_some(()).ok_or("") }
    rule digit() = ['0'..='9']
    rule alphabetic() = [c if c.is_alphabetic()]
    rule letter() = [c if c.is_alphanumeric() || c == '_']
    rule line_end() = "\n" / ![_]
    // A byte that was not UTF-8 is a blank, unless it is the sign of a plain cell's -1.
    rule minus() = ['-' | '−' | '–'] / "\u{fffd}" &("1" !(letter() / "\u{fffd}" / "."))
    rule blank() = [c if c.is_whitespace() && c != '\n'] / &"\u{fffd}" !minus() [_]
    rule _ = blank()*
    rule __ = (blank() / "\n")*
    rule sign() = ("+" / minus()) &digit()
    // A number or a name. A slip such as `4b` is one word, so that it is refused whole.
    rule word() = (digits() / sign() digits() / letter()) (letter() / ['.' | '+'] digits())*
    rule digits() = ['0'..='9']+ (['e' | 'E'] sign())?
    rule quote() = ['"' | '\'' | '‘'..='”']
    rule numeral() = quote()? sign()? digit()
    rule string()
        = "\"\"\"" (!"\"\"\"" [_])* "\""*<3,5>
        / "'''" (!"'''" [_])* "'"*<3,5>
        / "\"" ("\\" [^'\n'] / [^'"' | '\n'])* "\""
        / "'" [^'\'' | '\n']* "'"
        / quote() (!quote() [^'\n'])* quote()
    // A quote that is left open runs to the end of its line, and an escaped one opens nothing.
    rule quoted() = string() / "\"" [^'\n']*
    rule other() = "\\" ['"' | '\\'] / [_]
    rule quoted_list() = quote() _ &['[' | '{'] (list_part()* [']' | '}'])+ _ quote()
    rule list_part() = digit() / minus() / blank() / ['[' | '{' | ',' | ';' | '\n']

    // ---- The cells of a table
    rule delimiter() = [',' | ';' | '\t' | '|']
    rule quoted_cell() = "\"" ("\"\"" / [^'"'])* "\"" " "* &(delimiter() / line_end() / ['#' | '/'])
    rule whole_cell() = quoted_cell() / !"\"" (!delimiter() [^'\n'])*
    /// Fits if every quote that opens a cell in the first CSV record also closes it.
    #[no_eof]
    pub rule closes_quotes() = whole_cell() ** delimiter() line_end()
    /// The words of a cell, unless it is a comment. A mark that is no separator counts as one,
    /// and a dash that touches a word, as in `4-25`, is no sign.
    pub rule cell() -> Vec<&'input str>
        = odd:$(odd_number() / failed_formula() [_]*) ![_] { vec![odd] }
        / "#" !digit() [_]+ { Vec::new() }
        / separator()* all:(word:cell_word() quote()? minus()? separator()* { word })* { all }
    rule cell_word() -> &'input str = in_quotes() / $(word() / [_])
    rule in_quotes() -> &'input str = quote() it:$((!quote() [^' ' | ',' | '\n'])+) quote() { it }
    rule separator() = " " / !(digit() / sign() / "[" _ "[" / in_quotes())
        (blank() / quote() / [c if "\n,;:|=-–—>→()[]`*".contains(c)])
    // `1,000`, or an accountant's `20-` or `(20.00)`, must be refused and not tidied up.
    rule odd_number() = digit()+ ",0" digit()*<2> / amount() "-" / "(" amount() ")"
    rule amount() = digit()+ (['.' | ','] "0"+)?
    rule failed_formula() = "#N/A" / "#NAME?"
        / "#" ("REF" / "VALUE" / "DIV/0" / "NUM" / "NULL" / "SPILL" / "CALC" / "ERROR") "!"

    // ---- What is asked of a text before it is parsed
    /// Finds every comment and Markdown fence. In a `table`, a `#` can also head a column or number
    /// a thing: `#,From,To`, `Ladder #1`.
    pub rule comments(table: bool, found: &mut dyn FnMut(&'input str))
        = (text:$(fence()) { found(text) })? cell_start(table)
          (text:$(comment()) { found(text) } / no_comment(table))*
    rule comment() = !failed_formula() ("#" / "//") [^'\n']* / "/*" (!"*/" [_])* "*/" / "\n" fence()
    rule fence() = " "* ['`' | '~']*<3,> [^'\n' | '0'..='9']* ['3' | '5']? " "* &line_end()
    rule cell_start(table: bool) = " "* (when(table) "#" [',' | ';'] / quoted_cell())?
    rule no_comment(table: bool) = digit()+ / (delimiter() / "\n") cell_start(table) / "/*" [_]*
        / alphabetic()+ (when(table) " "* "#" (digit() / &delimiter()))?
        / (['=' | ':'] " "* / &"\"") quoted() / other()
    /// Whether a text has, outside its strings and cells, a mark that only code has, or is TOML.
    #[no_eof]
    pub rule is_code() -> bool = found:$(up_to_code() code_mark() / toml())? { found.is_some() }
    rule up_to_code() = (['0'..='9' | ' ' | ',' | '\n'] !"\"" / !code_mark() no_code())*
    rule no_code()
        = word() quote()? / (delimiter() / "\n") (!code_mark() quoted_cell())? / quoted() / other()
    rule code_mark() = "{" / "[" __ !alphabetic() / ['(' | '='] __ "(" / "." adding()
        / "=" __ ("[" / "\"\"\"" / "'''" / quoted_list()) / adding() word() _ ","
        / &quoted_list() quote() _ opening() __ opening()
    rule adding() = name:$(word()) _ "(" _ when(adds(name))
    // TOML may have only tables or dotted keys to show for it. `[snakes]` heads rows too, and so
    // does a title that no other heading follows.
    rule toml() = __ !title() (!toml_mark() toml_line())* &toml_mark() toml_line()* ![_]
    rule toml_line() = (heading() / [^'=' | '\n']* "=" !">" [^'\n']*) __
    rule toml_mark() = it:$(heading()) when(kind(&plain(it)).is_none()) / !numeral() key() _ "."
    rule title() = "[" it:$(key()) "]" ([^'\n'] / "\n" _ !("[" / toml_mark()))* ![_]
        when(vocabulary::rule(it).is_none() && !vocabulary::names_something_else(it, false))

    // ---- Literals
    rule opening() -> char = "[" { ']' } / "{" { '}' } / "(" { ')' }
    rule colon() = ":" !":" / "-->" / "->" / "=>" / "–>" / "→"
    rule comma() = !sign() __ ([',' | ';'] __)?
    // A fault is noted and takes the rest of the text, so that nothing is tried again.
    rule fail(error: ReadError) -> Value<'input>
        = rest:$([_]*) { _ = source.fault.set(error); source.word(rest) }
    rule refuse(expected: &'static str) -> Value<'input>
        = found:$([_] [^'\n']*) rest:fail(unexpected(source.line(found), expected, found)) { rest }
    rule scalar() -> Value<'input> = text:$(word() / string()) { source.word(text) }
    rule value(depth: usize) -> Value<'input>
        = constructor()? value:brackets(depth + 1) { value }
        / &quoted_list() quote() _ value:brackets(depth + 1) _ quote()? { value }
        / scalar()
        / &[',' | ';'] rest:refuse("a value between two commas") { rest }
        / refuse("a number or a bracket")
    // `vec!`, `np.array`, `new HashMap<K, V>`, `new int[][]`, `map[int]int`.
    rule constructor() = &alphabetic() text:$((type_part() _)*<1,16>) &opening()
        when(text.starts_with("new ") || !is_name_of_interest(text))
    rule type_part() = &alphabetic() word() / "<" (!digit() word() / [',' | ' ' | '<'])*<,20> ">"+
        / "[" alphabetic()* "]" &(alphabetic() / _ ['[' | '{']) / ['!' | '.'] / "::"
    rule brackets(depth: usize) -> Value<'input>
        = when(depth > MAX_DEPTH) open:$(opening())
          rest:fail(Problem::TooDeep.at(source.line(open))) { rest }
        / start:position!() close:opening() __ shape:contents(depth) closing(close, start)
          end:position!() { without_call(source.value(&source.text[start..end], shape)) }
    rule closing(close: char, start: usize) = [c if c == close]
        / ![_] fail(unexpected(source.line(&source.text[start..]), "a closing bracket", END))
        / refuse("more like those before, or the bracket that closes them")
    // The first choice only spares time and memory in a long list of pairs.
    rule contents(depth: usize) -> Shape<'input>
        = &digit() a:scalar() "," _ &digit() b:scalar() &[']' | ')'] { Shape::List([a, b].into()) }
        / all:(key:scalar() __ (colon() / "=") __ value:value(depth) comma() { [key, value] })+
          { Shape::Map(all.into()) }
        / all:(![']' | '}' | ')'] item:value(depth) comma() { item })* { Shape::List(all.into()) }
    // Outside brackets a number may run on: `1,2,2,5`, `1:0.3,2:0.7`, `2024-03-01 09:30`.
    rule assigned() -> Value<'input>
        = text:$((&digit() word()) ++ ([',' | ':' | '-' | ' ']+)) { source.word(text) } / value(0)
    // Flat lists or maps that follow one another are the rows of one list.
    rule values() -> Value<'input>
        = start:position!() first:assigned() rest:row(&first)* end:position!() as_const()? {
            if rest.is_empty() { return first }
            source.value(&source.text[start..end], Shape::List(once(first).chain(rest).collect()))
        }
    rule row(first: &Value) -> Value<'input> = when(!first.is_word())
        when(first.is_flat() || first.items().is_empty()) gap() !heading() row:brackets(1) { row }
    rule as_const() = _ ("as " / "satisfies ") [^'0'..='9' | ';' | '\n']*

    // ---- TOML's tables, each of which is a map
    rule key() = (letter() / "-")+ / string()
    rule path() -> Value<'input> = it:$((!numeral() key()) **<1,8> (_ "." _)) { source.word(it) }
    rule heading() = ("[[" _ path() _ "]]" / "[" _ path() _ "]") _ (";" / line_end())
    rule entry() -> [Value<'input>; 2]
        = key:$(path() / key()) _ "=" __ value:assigned() { [source.word(key), value] }
    rule table() -> Value<'input> = start:position!() all:(gap() it:entry() { it })* end:position!()
        { source.value(&source.text[start..end], Shape::Map(all.into())) }

    // ---- Statements
    /// The statements of a text that sets cells in these `arrays`.
    pub rule code(arrays: &HashSet<&str>) -> Vec<Statement<'input>>
        = gap() all:(statement:statement(arrays) gap() { statement })* { all }
    rule gap() = (__ [';' | ',' | '`' | '$'])* __
    rule statement(arrays: &HashSet<&str>) -> Statement<'input>
        = (word() ".")*<,8> head:scalar() _ "[" __ &numeral() index:scalar() __ "]"
          _ "=" __ &numeral() value:scalar() { Sets(head, [index, value]) }
        / head:path() _ "." _ entry:entry() { Sets(head, entry) }
        / &heading() "[[" _ head:path() _ "]]" table:table() { Gains(head, table) }
        / &heading() "[" _ head:path() _ "]" table:table() { Is(head, table) }
        / &(opening() / quoted_list()) value:values() { Is(Value::word(value.line, ""), value) }
        / text:$(explanation() / when(!arrays.is_empty()) for_loop()) { Remark(source.word(text)) }
        / when(!arrays.is_empty()) text:$(clause_part()*<1,200>) &(";" / line_end())
          {? Ok(Makes(source.word(text), Making::read(text, arrays).ok_or("")?)) }
        / head:declaration() "+=" __ value:values() { Gains(head, value) }
        / head:declaration() "=" !">" __ value:values() { Is(head, value) }
        / head:label() call(&head) value:values() { Gains(head, value) }
        / head:label() before_value(&head) value:values() { Is(head, value) }
        / head:label() colon()? { Remark(head) }
        / rest:refuse("a name, or numbers inside brackets or after a name and `=`") { Remark(rest) }
    // The prose under a judge's sample runs up to the next line that has data.
    rule explanation()
        = ['E' | 'e'] "xplanation:" [^'\n']* ("\n" [^'\n' | '[' | '{' | '=']* &line_end())*
    rule for_loop() = "for" !letter() [^'\n' | '{' | ')']* ")"? _ ['{' | ':']? / "}"
    // What makes an array does not go on to the next line, and has no entry and no cell to set.
    rule clause_part() = !(['{' | '[' | ',' | '='] _ line_end() / "{" _ word() _ colon())
        !("]" _ "=" _ ['1'..='9']) (['(' | '['] [^')' | ']' | '\n']*<,80> / [^';' | '\n'])
    // The words before `=`. Their numbers are sizes or labels: `int board[6][6]`, `Level 2: board`.
    rule declaration() -> Value<'input>
        = !numeral() text:$((_ declared())*<1,40>) _ { source.word(text) }
    rule declared() = !digit() word() / (";" _)? word() _ [']' | '>' | ')' | ':']
        / !"+=" [^'0'..='9' | '=' | '{' | ';' | '\n']
    // Any other words. A year in a title is harmless; more numbers might be a jump or a rule.
    rule label() -> Value<'input>
        = !numeral() &(letter() / string()) text:$(plain()+ (word() plain()*)?) !digit()
          when(!words(text).any(is_numeral) || !words(text).any(is_name_of_interest))
          { source.word(text) }
    rule plain() = !(digit() / colon() / opening() / method()) (word() / "::" / [^'=' | ';' | '\n'])
    // A method such as `put` ends a label, and one such as `addSnake` is part of it.
    rule method() = "." &adding() name:$(word()) _ when(!is_name_of_interest(name))
    rule call(head: &Value) = method() / &"(" when(is_name_of_interest(&head.text))
    rule before_value(head: &Value) = colon() (literal_ahead() / _ !(line_end() / ";"))
        / when(is_name_of_interest(&head.text))
          (literal_ahead() / colon() __ &(constructor() !("[" word() "]" _ "=")))
    rule literal_ahead() = __ &opening() !heading()
});

/// What the parentheses of a call hold, as in `Map([[4, 25]])`.
fn without_call(value: Value) -> Value {
    let is_call = value.text.starts_with('(') && value.items().len() == 1 && !value.is_flat();
    match value.shape {
        Shape::List(items) if is_call => items.into_vec().remove(0),
        _ => value,
    }
}
